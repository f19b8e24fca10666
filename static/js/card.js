// Draws a build as a PNG card. It is loaded only when one is asked for.

/**
 * The name and its subtitle; each stat and its value; each slot and its item; and each sprite of
 * the figure with its rarity, "inactive" or nothing.
 * @typedef {[string, string][]} Pairs
 * @typedef {[heading: Pairs, stats: Pairs, gear: Pairs, layers: Pairs]} Card
 */

const WIDTH = 1200;
const HEIGHT = 630;
const LEFT = 450;
const ROOM = WIDTH - LEFT - 60;
const [GOLD, INK, MUTED] = ["#d9ab55", "#f6ecd8", "#bfae94"];

/**
 * @param {Card} card
 * @returns {Promise<Blob>}
 */
export async function drawCard([[[name, subtitle]], stats, gear, layers]) {
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const glow = pen.createRadialGradient(230, 320, 0, 230, 320, 420);
  glow.addColorStop(0, "#6b4c2c");
  glow.addColorStop(1, "#1a120e");
  pen.fillStyle = glow;
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  pen.strokeStyle = GOLD;
  pen.lineWidth = 3;
  pen.strokeRect(16, 16, WIDTH - 32, HEIGHT - 32);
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
  // More than four slots go in two columns, of six at most.
  const [rows, columns, height] = gear.length > 4 ? [6, 2, 29] : [4, 1, 42];
  gear.slice(0, rows * columns).forEach(([slot, item], index) => {
    const [x, y] = [LEFT + (Math.floor(index / rows) * ROOM) / columns, 415 + (index % rows) * height];
    write(slot, x, y, columns > 1 ? 18 : 22, MUTED, 100);
    write(item, x + 110, y, columns > 1 ? 19 : 24, INK, ROOM / columns - 120);
  });
  write("Panoply", WIDTH - 140, HEIGHT - 40, 24, GOLD, 100);

  return new Promise((resolve, reject) => canvas.toBlob((png) => (png ? resolve(png) : reject())));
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
