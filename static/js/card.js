// Draws a build as a PNG card. It is loaded only when one is asked for.

/**
 * The name and its subtitle; each stat and its value; each slot and its item; each choice and its
 * picks; and each sprite of the figure with its rarity, "inactive" or nothing.
 * @typedef {[string, string][]} Pairs
 * @typedef {[heading: Pairs, stats: Pairs, gear: Pairs, choices: Pairs, layers: Pairs]} Card
 */

const WIDTH = 1200;
const LEAST_HEIGHT = 630;
const LEFT = 450;
const ROOM = WIDTH - LEFT - 60;
/** Where the gear begins, and the height of a small line. */
const [GEAR_TOP, LINE] = [415, 29];
const LABEL_ROOM = 190;
/** Of one choice, so that a thousand picks still make a card that a canvas can hold. */
const MOST_LINES = 12;
const [GOLD, INK, MUTED] = ["#d9ab55", "#f6ecd8", "#bfae94"];

/**
 * @param {Card} card
 * @returns {Promise<Blob>}
 */
export async function drawCard([[[name, subtitle]], stats, gear, choices, layers]) {
  const canvas = document.createElement("canvas");
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  // More than four slots go in two columns, and the card grows to hold them and the choices.
  const [columns, slotHeight] = gear.length > 4 ? [2, LINE] : [1, 42];
  const rows = Math.ceil(gear.length / columns);
  pen.font = "19px Georgia, serif";
  const choiceLines = choices.flatMap(([label, picks]) => wrap(pen, picks, ROOM - LABEL_ROOM).map((line, index) => [index ? "" : label, line]));
  const choicesTop = GEAR_TOP + rows * slotHeight + 16;
  const height = Math.max(LEAST_HEIGHT, choicesTop + choiceLines.length * LINE + (choices.length ? 50 : 30));
  Object.assign(canvas, { width: WIDTH, height });

  const glow = pen.createRadialGradient(230, 320, 0, 230, 320, 420);
  glow.addColorStop(0, "#6b4c2c");
  glow.addColorStop(1, "#1a120e");
  pen.fillStyle = glow;
  pen.fillRect(0, 0, WIDTH, height);
  pen.strokeStyle = GOLD;
  pen.lineWidth = 3;
  pen.strokeRect(16, 16, WIDTH - 32, height - 32);
  pen.drawImage(await drawFigure(layers), 50, 45, 360, 540);

  /** @type {(text: string, x: number, y: number, size: number, colour: string, room: number) => void} */
  const write = (text, x, y, size, colour, room) => {
    pen.fillStyle = colour;
    pen.font = `${size}px Georgia, serif`;
    // Long text shrinks to half its size, and is narrowed from there.
    pen.font = `${size * Math.max(0.5, Math.min(1, room / pen.measureText(text).width))}px Georgia, serif`;
    pen.fillText(text, x, y, room);
  };
  write(name, LEFT, 115, 58, GOLD, ROOM);
  write(subtitle, LEFT, 162, 30, INK, ROOM);
  // The first four stats in one row, and five more smaller beneath.
  [stats.slice(0, 4), stats.slice(4, 9)].forEach((row, below) => {
    const [width, y] = [ROOM / row.length, 220 + below * 95];
    row.forEach(([label, value], index) => {
      write(label, LEFT + index * width, y, 21, MUTED, width - 16);
      write(value, LEFT + index * width, y + (below ? 36 : 48), below ? 30 : 46, label === "DPS" ? GOLD : INK, width - 16);
    });
  });
  gear.forEach(([slot, item], index) => {
    const [x, y] = [LEFT + (Math.floor(index / rows) * ROOM) / columns, GEAR_TOP + (index % rows) * slotHeight];
    write(slot, x, y, columns > 1 ? 18 : 22, MUTED, 100);
    write(item, x + 110, y, columns > 1 ? 19 : 24, INK, ROOM / columns - 120);
  });
  choiceLines.forEach(([label, line], index) => {
    write(label, LEFT, choicesTop + index * LINE, 18, MUTED, LABEL_ROOM - 10);
    write(line, LEFT + LABEL_ROOM, choicesTop + index * LINE, 19, INK, ROOM - LABEL_ROOM);
  });
  write("Panoply", WIDTH - 140, height - 40, 24, GOLD, 100);

  return new Promise((resolve, reject) => canvas.toBlob((png) => (png ? resolve(png) : reject())));
}

/**
 * Breaks a list into lines after its commas.
 * @param {CanvasRenderingContext2D} pen
 * @param {string} list
 * @param {number} room
 */
function wrap(pen, list, room) {
  const lines = [""];
  for (const entry of list.split(/(?<=, )/)) {
    const longer = lines[lines.length - 1] + entry;
    if (longer === entry || pen.measureText(longer).width <= room) lines[lines.length - 1] = longer;
    else lines.push(entry);
  }
  return lines.length > MOST_LINES ? [...lines.slice(0, MOST_LINES - 1), "and more"] : lines;
}

/**
 * An SVG drawn as an image can load no other file, so the sprites are copied into it.
 * @param {Pairs} layers
 */
export async function drawFigure(layers) {
  const sprites = document.getElementById("figures")?.outerHTML;
  const colours = getComputedStyle(document.documentElement);
  const uses = layers.map(([sprite, look]) => {
    const style = look === "inactive" ? "opacity:.35" : look && `--trim:${colours.getPropertyValue(`--${look}-trim`)}`;
    return `<use href="#${sprite}" style="${style}"/>`;
  });
  const hair = layers.some(([sprite]) => sprite.startsWith("head-")) ? "none" : "inline";
  const root = `xmlns="http://www.w3.org/2000/svg" width="240" height="360" style="--hair:${hair}"`;
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(`<svg ${root}><defs>${sprites}</defs>${uses.join("")}</svg>`)}`;
  await image.decode();
  return image;
}
