// The part of a tree that is in view.
import { boxAround } from "./shape.js";

/** @typedef {import("./shape.js").Point} Point */
/** @typedef {import("./shape.js").Box} Box */

/** Pixels to a unit: the most, the most that fitting goes to, and the least at which names can be read. */
const [CLOSEST, CLOSEST_FIT, READABLE] = [140, 80, 44];

export class Camera {
  /** The tree's point at the middle of the view. */
  x = 0;
  y = 0;
  scale = 1;
  width = 1;
  height = 1;
  #bounds;

  /** @param {Point[]} points */
  constructor(points) {
    this.#bounds = boxAround(points);
  }

  /** @param {Point} pixel */
  toTree({ x, y }) {
    return { x: this.x + (x - this.width / 2) / this.scale, y: this.y + (y - this.height / 2) / this.scale };
  }

  /** @param {Point} point */
  toView({ x, y }) {
    return { x: this.width / 2 + (x - this.x) * this.scale, y: this.height / 2 + (y - this.y) * this.scale };
  }

  /** @param {Point} pixels */
  pan({ x, y }) {
    const { left, top, right, bottom } = this.#bounds;
    this.x = Math.min(right, Math.max(left, this.x - x / this.scale));
    this.y = Math.min(bottom, Math.max(top, this.y - y / this.scale));
  }

  /**
   * @param {number} factor
   * @param {Point} pixel What stays where it is.
   */
  zoom(factor, pixel = { x: this.width / 2, y: this.height / 2 }) {
    const held = this.toTree(pixel);
    this.scale = Math.min(CLOSEST, Math.max(0.8 * this.#scaleFor(this.#bounds), this.scale * factor));
    const moved = this.toView(held);
    this.pan({ x: pixel.x - moved.x, y: pixel.y - moved.y });
  }

  fit(box = this.#bounds) {
    this.scale = this.#scaleFor(box);
    this.x = (box.left + box.right) / 2;
    this.y = (box.top + box.bottom) / 2;
  }

  /**
   * The whole tree if its nodes are then large enough to press, and else the part around some points.
   * @param {Point[]} points
   */
  open(points) {
    this.fit();
    if (this.scale >= READABLE * 0.6 || points.length === 0) return;
    this.fit(boxAround(points));
    this.scale = Math.min(this.scale, READABLE);
  }

  /**
   * Moves to a point that is out of view or too small to read. Returns whether it did.
   * @param {Point} point
   */
  reveal(point) {
    const { x, y } = this.toView(point);
    const isInView = Math.min(x, y, this.width - x, this.height - y) > 40;
    if (isInView && this.scale >= READABLE * 0.6) return false;
    Object.assign(this, { x: point.x, y: point.y, scale: Math.max(this.scale, READABLE) });
    return true;
  }

  /** @param {Box} box */
  #scaleFor({ left, top, right, bottom }) {
    return Math.min(CLOSEST_FIT, this.width / (right - left), this.height / (bottom - top));
  }
}
