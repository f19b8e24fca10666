// Draws a tree on two canvases. The lower has what no pick changes, so a pick redraws little.

/** @typedef {import("./shape.js").Tree} Tree */
/** @typedef {import("./shape.js").TreeNode} TreeNode */
/** @typedef {import("./camera.js").Camera} Camera */
/**
 * `marks` has a letter for each node: t for taken, i for taken but inactive, o for open, b for barred.
 * @typedef {{ marks: string, found: number[], path: number[], falling: number[], current: number | undefined }} Highlights
 */

/** The scales, in pixels to a unit, from which these are drawn. */
const FROM = { rings: 14, icons: 30, notableNames: 40, allNames: 100 };
const SHORT_NAME = 20;
const COLOURS = /** @type {const} */ (["ink", "muted", "edge", "line", "raised", "sunken", "accent", "on-accent", "gain", "loss", "rare"]);

/** @type {Map<string, Path2D>} */
const icons = new Map();

/** @param {string} id */
function icon(id) {
  const outlines = () => [...document.querySelectorAll(`#${id} path`)].map((path) => `M0 0${path.getAttribute("d")}`).join("");
  if (!icons.has(id)) icons.set(id, new Path2D(outlines()));
  return /** @type {Path2D} */ (icons.get(id));
}

export class Painter {
  #tree;
  #camera;
  #colours;
  /** @type {CanvasRenderingContext2D} */
  #pen;

  /**
   * @param {Tree} tree
   * @param {Camera} camera
   * @param {HTMLCanvasElement} canvas
   */
  constructor(tree, camera, canvas) {
    this.#tree = tree;
    this.#camera = camera;
    this.#pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    const style = getComputedStyle(canvas);
    this.#colours = Object.fromEntries(COLOURS.map((name) => [name, style.getPropertyValue(`--${name}`)]));
  }

  drawTree() {
    const { scale } = this.#camera;
    const { edge, raised, muted } = this.#colours;
    this.#clear();
    this.#lines(this.#tree.links, edge, 1 / devicePixelRatio);
    const nodes = this.#tree.nodes.filter((node) => this.#isInView(node, node));
    if (scale < FROM.rings) return this.#dots(nodes, edge);
    this.#discs(nodes, raised, edge, muted);
    if (scale >= FROM.notableNames) this.#names(nodes.filter((node) => (node.isNotable && node.name.length <= SHORT_NAME) || scale >= FROM.allNames), muted);
  }

  /** @param {Highlights} highlights */
  drawHighlights({ marks, found, path, falling, current }) {
    const { accent, gain, loss, rare, ink, sunken, "on-accent": onAccent } = this.#colours;
    const { nodes } = this.#tree;
    /** @param {string} letter */
    const marked = (letter) => [...marks.matchAll(new RegExp(letter, "g"))].map(({ index }) => index);
    /** @param {number[]} indices */
    const inView = (indices) => indices.map((index) => nodes[index]).filter((node) => this.#isInView(node, node));
    // What would fall looks as what is inactive does, since in a light theme the accent is red too.
    const lost = new Set([...marked("i"), ...(falling.length > 1 ? falling : [])]);
    const taken = marked("t").filter((index) => !lost.has(index));
    const width = Math.max(2, this.#camera.scale / 14);

    this.#clear();
    this.#lines(this.#linksAmong(taken, []), accent, width);
    this.#pen.setLineDash([4, 4]);
    this.#lines(this.#linksAmong([...lost], taken), loss, width);
    this.#pen.setLineDash([]);
    this.#lines(this.#linksAmong(path, taken), gain, width);
    this.#discs(inView([...lost]), sunken, loss, loss);
    this.#discs(inView(taken), accent, accent, onAccent);
    this.#discs(inView(path), gain, gain, sunken);
    this.#rings(inView(found), rare, Math.min(4, this.#camera.scale / 8));
    if (current === undefined) return;
    this.#rings([nodes[current]], marks[current] === "b" ? loss : ink, 3);
    this.#names([nodes[current]], ink, sunken);
  }

  /**
   * The links within `indices`, and from those to `others`.
   * @param {number[]} indices
   * @param {number[]} others
   */
  #linksAmong(indices, others) {
    const { nodes } = this.#tree;
    const [among, beside] = [new Set(indices), new Set(others)];
    const ends = (/** @type {number} */ index) => nodes[index].linked.filter((other) => (among.has(other) ? other < index : beside.has(other)));
    return indices.flatMap((index) => ends(index).map((other) => /** @type {[TreeNode, TreeNode]} */ ([nodes[index], nodes[other]])));
  }

  #clear() {
    const { width, height } = this.#camera;
    const { canvas } = this.#pen;
    const size = { width: Math.round(width * devicePixelRatio), height: Math.round(height * devicePixelRatio) };
    if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size);
    this.#pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    this.#pen.clearRect(0, 0, width, height);
  }

  /** @param {TreeNode} from @param {TreeNode} to */
  #isInView(from, to) {
    const { x, y, width, height, scale } = this.#camera;
    const [across, down] = [width / scale / 2 + 1, height / scale / 2 + 1];
    const isAcross = Math.max(from.x, to.x) > x - across && Math.min(from.x, to.x) < x + across;
    return isAcross && Math.max(from.y, to.y) > y - down && Math.min(from.y, to.y) < y + down;
  }

  /** @param {TreeNode} node */
  #radius(node) {
    return Math.max(2.5, node.radius * this.#camera.scale);
  }

  /** @param {[TreeNode, TreeNode][]} links @param {string} colour @param {number} width */
  #lines(links, colour, width) {
    const pen = Object.assign(this.#pen, { strokeStyle: colour, lineWidth: width });
    pen.beginPath();
    for (const [from, to] of links) {
      if (!this.#isInView(from, to)) continue;
      const [start, end] = [this.#camera.toView(from), this.#camera.toView(to)];
      pen.moveTo(start.x, start.y);
      pen.lineTo(end.x, end.y);
    }
    pen.stroke();
  }

  /** From afar a square looks the same as a disc, and is much quicker. @param {TreeNode[]} nodes @param {string} colour */
  #dots(nodes, colour) {
    this.#pen.fillStyle = colour;
    for (const node of nodes) {
      const { x, y } = this.#camera.toView(node);
      const side = Math.max(2, Math.round(1.6 * node.radius * this.#camera.scale));
      this.#pen.fillRect(Math.round(x - side / 2), Math.round(y - side / 2), side, side);
    }
  }

  /** @param {TreeNode[]} nodes @param {string} fill @param {string} rim @param {string} iconColour */
  #discs(nodes, fill, rim, iconColour) {
    const pen = this.#pen;
    for (const node of nodes) {
      const { x, y } = this.#camera.toView(node);
      const radius = this.#radius(node);
      Object.assign(pen, { fillStyle: fill, strokeStyle: rim, lineWidth: node.isNotable ? 2 : 1 });
      pen.beginPath();
      pen.arc(x, y, radius, 0, 2 * Math.PI);
      pen.fill();
      if (rim !== fill) pen.stroke();
      const id = node.icon || (node.isNotable ? "star" : "");
      if (!id || this.#camera.scale < FROM.icons) continue;
      pen.save();
      pen.translate(x - 0.62 * radius, y - 0.62 * radius);
      pen.scale((1.24 * radius) / 24, (1.24 * radius) / 24);
      Object.assign(pen, { strokeStyle: iconColour, lineWidth: 2.2, lineJoin: "round" }).stroke(icon(id));
      pen.restore();
    }
  }

  /** @param {TreeNode[]} nodes @param {string} colour @param {number} gap */
  #rings(nodes, colour, gap) {
    const pen = Object.assign(this.#pen, { strokeStyle: colour, lineWidth: 2 });
    for (const node of nodes) {
      const { x, y } = this.#camera.toView(node);
      pen.beginPath();
      pen.arc(x, y, this.#radius(node) + gap, 0, 2 * Math.PI);
      pen.stroke();
    }
  }

  /**
   * A name that would cover an earlier one is left out.
   * @param {TreeNode[]} nodes
   * @param {string} colour
   * @param {string} [backing]
   */
  #names(nodes, colour, backing) {
    const pen = Object.assign(this.#pen, { font: "12px system-ui, sans-serif", textAlign: "center", textBaseline: "top" });
    /** @type {{ x: number, top: number, width: number }[]} */
    const written = [];
    for (const node of nodes) {
      const { x, y } = this.#camera.toView(node);
      const [top, { width }] = [y + this.#radius(node) + 5, pen.measureText(node.name)];
      if (written.some((other) => Math.abs(other.top - top) < 13 && Math.abs(other.x - x) < (other.width + width) / 2)) continue;
      written.push({ x, top, width });
      if (backing) Object.assign(pen, { fillStyle: backing }).fillRect(x - width / 2 - 3, top - 1, width + 6, 15);
      Object.assign(pen, { fillStyle: colour }).fillText(node.name, x, top);
    }
  }
}
