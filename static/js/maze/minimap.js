// The whole maze at a pixel a tile, for when it has outgrown the view.
import { RED, TILES, markOf, tileOf } from "./scene.js";

/** Pixels as a little-endian number holds them: alpha, blue, green, red. */
const [WALL, FLOOR, WALKED, BURNT] = [0xff56748f, 0xff0b0e15, 0xffa5b34f, 0xff2a3cf0];
/** @type {Record<number, string>} */
const DOTS = { [TILES.coin]: "#f3c34f", [TILES.portal]: "#c79bff", [TILES.trophy]: "#ffe27a" };

export class Minimap {
  canvas = Object.assign(document.createElement("canvas"), { className: "maze-map", hidden: true });
  #pen = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
  #image = new ImageData(1, 1);

  /** @param {import("./scene.js").Scene} scene */
  draw({ side, cells, hero }) {
    if (this.#image.width !== side) {
      this.#image = new ImageData(side, side);
      this.canvas.width = this.canvas.height = side;
    }
    const pixels = new Uint32Array(this.#image.data.buffer);
    const things = [];
    for (let at = 0; at < cells.length; at++) {
      const tile = tileOf(cells[at]);
      const mark = markOf(cells[at]);
      pixels[at] = tile === TILES.wall ? WALL : mark === RED ? BURNT : mark ? WALKED : FLOOR;
      if (tile >= TILES.trophy && tile <= TILES.portal) things.push(at);
    }
    this.#pen.putImageData(this.#image, 0, 0);
    for (const at of things) {
      const tile = tileOf(cells[at]);
      this.#dot(at % side, Math.floor(at / side), DOTS[tile], tile === TILES.coin ? 0 : 1);
    }
    this.#dot(Math.round(hero.x), Math.round(hero.y), "#fff", 1);
    // It makes way for a hero in its corner.
    if (Math.abs(hero.x / side - 0.5) > 0.15) this.canvas.classList.toggle("left", hero.x > side / 2);
  }

  /** @type {(x: number, y: number, colour: string, radius: number) => void} */
  #dot = (x, y, colour, radius) => {
    this.#pen.fillStyle = colour;
    this.#pen.fillRect(x - radius, y - radius, 2 * radius + 1, 2 * radius + 1);
  };
}
