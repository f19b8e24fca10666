// A tree that can be panned and zoomed. It holds no rule: it tells the page which node is meant.
import { Camera } from "./camera.js";
import { Painter } from "./painter.js";
import { Tree, distance } from "./shape.js";

/**
 * Sent with a node, or with none, as the detail of "panoply:tree". A mouse hovers and a key moves.
 * Either can press or remove. A finger taps, since it has had no way to point first.
 * @typedef {"hover" | "move" | "press" | "remove" | "tap"} Gesture
 * @typedef {import("./shape.js").Point} Point
 */

/** In pixels: how far a press moves to be a drag, and how far from a node's middle it still hits. */
const [DRAG, MOUSE_REACH, FINGER_REACH] = [6, 10, 22];
const ZOOM_STEP = 1.5;
/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: { x: -1, y: 0 }, ArrowRight: { x: 1, y: 0 }, ArrowUp: { x: 0, y: -1 }, ArrowDown: { x: 0, y: 1 } };
const HELP = "The tree. Arrow keys go from node to node, Enter takes one, Delete removes it, and plus and minus zoom.";

const light = matchMedia("(prefers-color-scheme: light)");

/** Its attributes are the JSON of a `Shape`, and the parts of `Highlights`, with spaces between numbers. */
class SkillTree extends HTMLElement {
  static observedAttributes = ["shape", "marks", "found", "path", "falling", "current"];
  #lower = document.createElement("canvas");
  #upper = document.createElement("canvas");
  #tree = new Tree([]);
  #camera = new Camera([]);
  /** @type {Painter[]} */
  #painters = [];
  /** What has changed since the last drawing. */
  #due = new Set(["shape"]);
  #frame = 0;
  /** @type {Map<number, Point>} The pointers that are down. */
  #pointers = new Map();
  #dragged = 0;
  #isTouch = false;
  /** @type {number | undefined} The last node that a pointer meant, which is in view already. */
  #pointed;
  #stop = () => {};

  connectedCallback() {
    const listening = new AbortController();
    const options = { signal: listening.signal, passive: false };
    const canvas = Object.assign(this.#upper, { tabIndex: 0, role: "application", ariaLabel: HELP });
    const buttons = Object.assign(document.createElement("div"), { className: "zoom" });
    buttons.append(this.#button("Zoom in", "plus", "+"), this.#button("Zoom out", "minus", "-"), this.#button("Show the whole tree", "tree", "0"));
    this.replaceChildren(this.#lower, canvas, buttons);

    canvas.addEventListener("pointerdown", (event) => this.#press(event), options);
    canvas.addEventListener("pointermove", (event) => this.#move(event), options);
    canvas.addEventListener("lostpointercapture", (event) => this.#pointers.delete(event.pointerId), options);
    canvas.addEventListener("click", (event) => this.#click(event, "press"), options);
    canvas.addEventListener("contextmenu", (event) => this.#click(event, "remove"), options);
    canvas.addEventListener("wheel", (event) => this.#wheel(event), options);
    canvas.addEventListener("keydown", (event) => this.#key(event), options);
    light.addEventListener("change", () => this.#redraw("colours"), options);
    const sizes = new ResizeObserver(() => this.#redraw("size"));
    sizes.observe(this);
    this.#stop = () => {
      listening.abort();
      sizes.disconnect();
    };
  }

  disconnectedCallback() {
    this.#stop();
  }

  /** @param {string} name */
  attributeChangedCallback(name) {
    // Once the page has set them all, and in the same frame as the rest of its edit.
    if (this.#due.size === 0) queueMicrotask(() => this.#draw());
    this.#due.add(name);
  }

  /** @param {"camera" | "size" | "colours"} cause */
  #redraw(cause) {
    this.#due.add(cause);
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => this.#draw());
  }

  #draw() {
    const due = this.#due;
    const marks = this.getAttribute("marks") ?? "";
    const [current] = this.#numbers("current");
    if (due.has("shape") || due.has("size")) {
      if (!this.clientWidth || !this.clientHeight) return;
      if (due.has("shape")) this.#tree = new Tree(JSON.parse(this.getAttribute("shape") ?? "[]"));
      if (due.has("shape")) this.#camera = new Camera(this.#tree.nodes);
      Object.assign(this.#camera, { width: this.clientWidth, height: this.clientHeight });
      if (due.has("shape")) this.#camera.open(this.#changed() ?? this.#home(marks));
    }
    if (due.has("shape") || due.has("colours")) {
      this.#painters = [this.#lower, this.#upper].map((canvas) => new Painter(this.#tree, this.#camera, canvas));
    }
    if (due.has("current") && current !== undefined && current !== this.#pointed && this.#camera.reveal(this.#tree.nodes[current])) due.add("camera");
    if (["shape", "size", "colours", "camera"].some((cause) => due.has(cause))) this.#painters[0].drawTree();
    const [found, path, falling] = ["found", "path", "falling"].map((name) => this.#numbers(name));
    this.#painters[1].drawHighlights({ marks, found, path, falling, current });
    due.clear();
  }

  /** The nodes that would be taken or given up, if any. */
  #changed() {
    const changed = [...this.#numbers("path"), ...this.#numbers("falling")];
    return changed.length > 0 ? changed.map((index) => this.#tree.nodes[index]) : undefined;
  }

  /** The nodes that are taken, or else the starts that can be. @param {string} marks */
  #home(marks) {
    const { nodes, starts } = this.#tree;
    const taken = nodes.filter((_, index) => marks[index] === "t");
    return taken.length > 0 ? taken : starts.filter((index) => marks[index] === "o").map((index) => nodes[index]);
  }

  /** @param {string} attribute */
  #numbers(attribute) {
    return (this.getAttribute(attribute)?.match(/\d+/g) ?? []).map(Number);
  }

  /** @param {Gesture} gesture @param {number | undefined} node */
  #send(gesture, node) {
    dispatchEvent(new CustomEvent("panoply:tree", { detail: [gesture, node] }));
  }

  /** @param {MouseEvent} event */
  #pixel({ clientX, clientY }) {
    const { left, top } = this.#upper.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  /** @param {MouseEvent} event */
  #nodeUnder(event) {
    const reach = this.#isTouch ? FINGER_REACH : MOUSE_REACH;
    return this.#tree.nodeAt(this.#camera.toTree(this.#pixel(event)), reach / this.#camera.scale);
  }

  /** @param {PointerEvent} event */
  #press(event) {
    this.#isTouch = event.pointerType !== "mouse";
    this.#dragged = this.#pointers.size > 0 ? Infinity : 0;
    if (event.button !== 0) return;
    this.#pointers.set(event.pointerId, this.#pixel(event));
    this.#upper.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const from = this.#pointers.get(event.pointerId);
    if (!from) return this.#hover(event);
    const to = this.#pixel(event);
    if (this.#dragged < DRAG && distance(from, to) < DRAG) return;
    this.#dragged = Infinity;
    this.#pointers.set(event.pointerId, to);
    const other = [...this.#pointers.values()].find((point) => point !== to);
    // In a pinch, the tree stays under the finger that has not moved.
    if (other) this.#camera.zoom(Math.max(1, distance(to, other)) / Math.max(1, distance(from, other)), other);
    const share = other ? 0.5 : 1;
    this.#camera.pan({ x: (to.x - from.x) * share, y: (to.y - from.y) * share });
    this.#redraw("camera");
  }

  /** @param {PointerEvent} event */
  #hover(event) {
    this.#isTouch = false;
    const node = this.#nodeUnder(event);
    this.#upper.style.cursor = node === undefined ? "" : "pointer";
    if (node === undefined || node === this.#numbers("current")[0]) return;
    this.#pointed = node;
    this.#send("hover", node);
  }

  /** @param {MouseEvent} event @param {Gesture} gesture */
  #click(event, gesture) {
    event.preventDefault();
    // The second half of a double click would remove what the first took.
    if (this.#dragged >= DRAG || (event.detail > 1 && !this.#isTouch)) return;
    this.#pointed = this.#nodeUnder(event);
    this.#send(this.#isTouch ? "tap" : gesture, this.#pointed);
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    // A pinch on a touchpad comes as small steps, with Ctrl.
    this.#camera.zoom(ZOOM_STEP ** Math.max(-1, Math.min(1, -pixels / (event.ctrlKey ? 40 : 200))), this.#pixel(event));
    this.#redraw("camera");
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [current] = this.#numbers("current");
    const { key } = event;
    this.#pointed = undefined;
    if (key in ARROWS) {
      const first = () => this.#tree.nearest(this.#home(this.getAttribute("marks") ?? "")[0] ?? this.#camera);
      this.#send("move", current === undefined ? first() : (this.#tree.towards(current, ARROWS[key]) ?? current));
    } else if (["Enter", " ", "Delete", "Backspace"].includes(key)) {
      if (!event.repeat) this.#send(key === "Enter" || key === " " ? "press" : "remove", current);
    } else if (key === "Escape") this.#send("move", undefined);
    else if (["+", "=", "-", "0"].includes(key)) this.#zoom(key);
    else return;
    event.preventDefault();
  }

  /** @param {string} key */
  #zoom(key) {
    if (key === "0") this.#camera.fit();
    else this.#camera.zoom(key === "-" ? 1 / ZOOM_STEP : ZOOM_STEP);
    this.#redraw("camera");
  }

  /** @param {string} label @param {string} icon @param {string} key The one that does the same. */
  #button(label, icon, key) {
    const button = Object.assign(document.createElement("button"), { className: "button compact", ariaLabel: label, title: label });
    button.innerHTML = `<svg class="icon" aria-hidden="true"><use href="#${icon}"/></svg>`;
    button.dataset.pace = "repeating";
    button.onclick = () => this.#zoom(key);
    return button;
  }
}

/** Called by the wasm, each time that it shows a tree. */
export function define() {
  if (!customElements.get("skill-tree")) customElements.define("skill-tree", SkillTree);
}
