// Where a tree's nodes are, and which of them is at a point or in a direction.

/**
 * What the page gives for each node. The icon is an id in art/icons.svg, or empty.
 * @typedef {[x: number, y: number, name: string, icon: string, after: number[]][]} Shape
 * @typedef {{ x: number, y: number }} Point
 * @typedef {Point & { name: string, icon: string, radius: number, isNotable: boolean, linked: number[] }} TreeNode
 * @typedef {{ left: number, top: number, right: number, bottom: number }} Box
 */

const [MINOR_RADIUS, NOTABLE_RADIUS, START_RADIUS] = [0.2, 0.29, 0.36];

/** @param {Point} from @param {Point} to */
export const distance = (from, to) => Math.hypot(to.x - from.x, to.y - from.y);

/** Its unit is the length of a short link, whatever the ruleset's is. */
export class Tree {
  /** @type {TreeNode[]} */
  nodes;
  /** @type {[TreeNode, TreeNode][]} Each once, even if it goes both ways. */
  links = [];
  /** @type {number[]} */
  starts = [];

  /** @param {Shape} shape */
  constructor(shape) {
    const lengths = shape.flatMap(([x, y, , , after]) => after.map((other) => Math.hypot(x - shape[other][0], y - shape[other][1])));
    const sorted = lengths.filter((length) => length > 0).sort((first, second) => first - second);
    const unit = sorted[Math.floor(sorted.length / 4)] ?? 1;
    const namesakes = new Map();
    for (const [, , name] of shape) namesakes.set(name, (namesakes.get(name) ?? 0) + 1);

    this.nodes = shape.map(([x, y, name, icon, after]) => {
      // Games give one name to many small nodes, and a name of its own to each that matters.
      const isNotable = namesakes.get(name) === 1 || after.length === 0;
      const radius = after.length === 0 ? START_RADIUS : isNotable ? NOTABLE_RADIUS : MINOR_RADIUS;
      return { x: x / unit, y: y / unit, name, icon, radius, isNotable, linked: [] };
    });
    shape.forEach(([, , , , after], index) => {
      if (after.length === 0) this.starts.push(index);
      for (const other of after) {
        if (this.nodes[index].linked.includes(other)) continue;
        this.nodes[index].linked.push(other);
        this.nodes[other].linked.push(index);
        this.links.push([this.nodes[index], this.nodes[other]]);
      }
    });
  }

  /**
   * The node nearest to a point, if that is within `slack` of it.
   * @param {Point} point
   * @param {number} slack
   */
  nodeAt(point, slack) {
    return this.#least((node) => {
      const away = distance(point, node);
      return away <= Math.max(node.radius, slack) ? away : Infinity;
    });
  }

  /** @param {Point} point */
  nearest(point) {
    return this.#least((node) => distance(point, node));
  }

  /**
   * The node that an arrow key leads to. A linked one counts as nearer.
   * @param {number} index
   * @param {Point} direction Of length 1.
   */
  towards(index, direction) {
    const from = this.nodes[index];
    return this.#least((node, other) => {
      const ahead = (node.x - from.x) * direction.x + (node.y - from.y) * direction.y;
      const aside = Math.abs((node.x - from.x) * direction.y - (node.y - from.y) * direction.x);
      return ahead > aside / 2 ? (ahead + 2 * aside) / (from.linked.includes(other) ? 2 : 1) : Infinity;
    });
  }

  /** @param {(node: TreeNode, index: number) => number} measure */
  #least(measure) {
    let [best, least] = [/** @type {number | undefined} */ (undefined), Infinity];
    this.nodes.forEach((node, index) => {
      const measured = measure(node, index);
      if (measured < least) [best, least] = [index, measured];
    });
    return best;
  }
}

/**
 * @param {Point[]} points
 * @returns {Box} With a margin.
 */
export function boxAround(points) {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  return { left: Math.min(...xs) - 1, top: Math.min(...ys) - 1, right: Math.max(...xs) + 1, bottom: Math.max(...ys) + 1 };
}
