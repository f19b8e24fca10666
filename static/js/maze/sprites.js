// Turns the vector art into bitmaps of exactly a tile's size on this screen.
import { drawFigure } from "../card.js";
import { ANGLES, RED, TILES, isWarming, markOf, tileOf } from "./scene.js";

const COLOURS = ["--floor", "--wall", "--wall-face", "--steps"];
const SIZE = 48;
const GAP = 8;

/**
 * @typedef {{ sheet: HTMLImageElement, names: string[], figures: (HTMLImageElement | undefined)[] }} Art
 * @param {CSSStyleDeclaration} style Has the colours of the theme.
 * @param {[string, string][][]} figures The layers of the hero, and of the ghost.
 * @returns {Promise<Art>}
 */
export async function loadArt(style, figures) {
  const colours = COLOURS.map((name) => `${name}:${style.getPropertyValue(name)}`).join(";");
  const symbols = await (await fetch("art/maze.svg")).text();
  const names = [...symbols.matchAll(/<symbol id="(.+?)"/g)].map((match) => match[1]);
  const uses = names.map((name, at) => `<use href="#${name}" x="${at * (SIZE + GAP)}" width="${SIZE}" height="${SIZE}"/>`);
  const root = `xmlns="http://www.w3.org/2000/svg" width="${names.length * (SIZE + GAP)}" height="${SIZE}" style="${colours}"`;
  const sheet = new Image();
  sheet.src = `data:image/svg+xml,${encodeURIComponent(`<svg ${root}><defs>${symbols}</defs>${uses.join("")}</svg>`)}`;
  await sheet.decode();
  return { sheet, names, figures: await Promise.all(figures.map((layers) => (layers.length ? drawFigure(layers) : undefined))) };
}

/** Each bitmap is made when it is first wanted. */
export class Sprites {
  /** @type {Map<string | number, HTMLCanvasElement>} */
  #made = new Map();

  /**
   * @param {Art} art
   * @param {number} tile In the screen's own pixels.
   */
  constructor(art, tile) {
    this.art = art;
    this.tile = tile;
  }

  /** @param {string} name */
  thing(name) {
    return this.#made.get(name) ?? this.#make(name, this.tile, (pen) => this.#stamp(pen, name));
  }

  /**
   * All of a tile that stands still, in one opaque bitmap.
   * @param {number} cell
   * @param {boolean} isAtEdge For a wall, whether its face shows. For floor, whether a wall shades it.
   * @param {boolean} flickers
   */
  ground(cell, isAtEdge, flickers) {
    const key = cell * 4 + Number(isAtEdge) * 2 + Number(flickers && markOf(cell) === RED);
    return this.#made.get(key) ?? this.#makeGround(key, cell, isAtEdge, flickers);
  }

  /**
   * @param {number} key
   * @param {number} cell
   * @param {boolean} isAtEdge
   * @param {boolean} flickers
   */
  #makeGround(key, cell, isAtEdge, flickers) {
    const [tile, mark] = [tileOf(cell), markOf(cell)];
    return this.#make(key, this.tile, (pen) => {
      if (tile === TILES.wall) return this.#stamp(pen, isAtEdge ? "wall" : "wall-top");
      this.#stamp(pen, "floor");
      if (tile === TILES.rubble) this.#stamp(pen, "rubble");
      if (mark === RED) return this.#stamp(pen, flickers ? "red-flicker" : "red");
      if (mark) this.#stamp(pen, isWarming(cell) ? "warm" : "walked");
      if (isAtEdge) this.#stamp(pen, "shade");
      if (tile === TILES.start) return this.#stamp(pen, "start");
      if (mark && !isWarming(cell)) this.#stamp(pen, "steps", ANGLES[mark - 1]);
    });
  }

  /**
   * A portrait in a ring.
   * @param {number} who 0 for the hero, 1 for the ghost.
   */
  token(who) {
    const paint = (/** @type {CanvasRenderingContext2D} */ pen) => {
      const [figure, ring] = [this.art.figures[who], new Path2D()];
      ring.arc(24, 24, 21, 0, 2 * Math.PI);
      pen.fillStyle = who ? "#bfe6ff" : "#fbefd0";
      pen.fill(ring);
      pen.save();
      pen.clip(ring);
      if (figure) pen.drawImage(figure, 65, 24, 110, 110, 1, 1, 46, 46);
      pen.restore();
      Object.assign(pen, { strokeStyle: "#2a150e", lineWidth: 5 }).stroke(ring);
      Object.assign(pen, { strokeStyle: who ? "#8fe3ff" : "#f3c34f", lineWidth: 2.5 }).stroke(ring);
    };
    return this.#made.get(`token ${who}`) ?? this.#make(`token ${who}`, Math.round(this.tile * 1.25), paint);
  }

  /**
   * @param {string | number} key
   * @param {number} size
   * @param {(pen: CanvasRenderingContext2D) => void} paint Draws on a square of `SIZE`.
   */
  #make(key, size, paint) {
    const canvas = Object.assign(document.createElement("canvas"), { width: size, height: size });
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    pen.scale(size / SIZE, size / SIZE);
    paint(pen);
    this.#made.set(key, canvas);
    return canvas;
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {string} name
   */
  #stamp(pen, name, angle = 0) {
    pen.save();
    pen.translate(SIZE / 2, SIZE / 2);
    pen.rotate(angle);
    pen.drawImage(this.art.sheet, this.art.names.indexOf(name) * (SIZE + GAP), 0, SIZE, SIZE, -SIZE / 2, -SIZE / 2, SIZE, SIZE);
    pen.restore();
  }
}
