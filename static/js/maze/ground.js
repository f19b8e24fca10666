// The tiles in view, kept from frame to frame. Drawing each anew would be most of a frame's work.

/**
 * A little larger than the view, and it wraps around at its edges. So as the camera moves, only
 * the tiles that come into view are drawn, each over one that has left it.
 */
export class Ground {
  #canvas = document.createElement("canvas");
  #pen = /** @type {CanvasRenderingContext2D} */ (this.#canvas.getContext("2d", { alpha: false }));
  /** @type {HTMLCanvasElement[]} */
  #shown = [];
  #tile = 0;
  #columns = 0;
  #rows = 0;

  /**
   * @param {{ width: number, height: number }} view In the screen's own pixels, as is `tile`.
   * @param {number} tile
   */
  fit(view, tile) {
    const [columns, rows] = [view.width, view.height].map((length) => Math.ceil(length / tile) + 1);
    if (tile === this.#tile && columns === this.#columns && rows === this.#rows) return;
    [this.#tile, this.#columns, this.#rows, this.#shown] = [tile, columns, rows, Array(columns * rows)];
    Object.assign(this.#canvas, { width: columns * tile, height: rows * tile });
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {HTMLCanvasElement} sprite
   */
  set(x, y, sprite) {
    const column = x % this.#columns;
    const row = y % this.#rows;
    if (this.#shown[row * this.#columns + column] === sprite) return;
    this.#shown[row * this.#columns + column] = sprite;
    this.#pen.drawImage(sprite, column * this.#tile, row * this.#tile);
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {{ x: number, y: number }} origin Where the maze's top left corner is; never positive.
   */
  copyTo(pen, origin) {
    const { width, height } = this.#canvas;
    for (let y = origin.y % height; y < pen.canvas.height; y += height) {
      for (let x = origin.x % width; x < pen.canvas.width; x += width) pen.drawImage(this.#canvas, x, y);
    }
  }
}
