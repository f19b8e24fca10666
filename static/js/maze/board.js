// The maze's board. The page places it, and it fills itself.
import { Painter } from "./painter.js";
import { readScene } from "./scene.js";
import { loadArt } from "./sprites.js";

const light = matchMedia("(prefers-color-scheme: light)");

/**
 * Runs the frame loop while it is on the page. The page gives it the attribute `figures` and the
 * function `onFrame`, and answers each call of that with a new `scene`.
 */
class Board extends HTMLElement {
  static observedAttributes = ["figures"];
  /** @type {Painter | undefined} */
  #painter;
  /** @type {import("./scene.js").Scene | undefined} */
  #scene;
  /** @type {number | undefined} The length of the frame that waits for its scene. */
  #elapsed;
  #room = { width: 0, height: 0 };
  /** What the last drawing showed. A race that stands still is not drawn again. */
  #drawn = "";
  #loads = 0;
  #stop = () => {};

  connectedCallback() {
    const listening = new AbortController();
    const { signal } = listening;
    // A scene that was set before this class had loaded hides the setter.
    const early = Object.getOwnPropertyDescriptor(this, "scene");
    if (early && Reflect.deleteProperty(this, "scene")) this.scene = early.value;
    light.addEventListener("change", () => this.#load(), { signal });
    const sizes = new ResizeObserver(([{ contentRect }]) => (this.#room = contentRect));
    sizes.observe(this);

    /** @type {number | undefined} */
    let last;
    const frame = (/** @type {number} */ now) => {
      request = requestAnimationFrame(frame);
      this.step(Math.max(0, now - (last ?? now)));
      last = now;
    };
    let request = requestAnimationFrame(frame);
    this.#stop = () => {
      cancelAnimationFrame(request);
      sizes.disconnect();
      listening.abort();
    };
    this.#load();
  }

  disconnectedCallback() {
    this.#stop();
  }

  attributeChangedCallback() {
    if (this.#loads) this.#load();
  }

  /** @param {Int32Array} numbers */
  set scene(numbers) {
    const scene = readScene(numbers);
    // The page also sends a scene between frames, whose events are those of the last.
    if (scene.ticks === this.#scene?.ticks) scene.events = this.#scene.events;
    this.#scene = scene;
    if (this.#elapsed !== undefined) this.#draw();
  }

  /**
   * One frame. No time passes in a maze that cannot be seen yet.
   * @param {number} elapsed Milliseconds.
   */
  step(elapsed) {
    if (!this.#painter) return;
    this.#elapsed = elapsed;
    const onFrame = /** @type {(elapsed: number) => void} */ (Reflect.get(this, "onFrame"));
    if (this.#scene?.isRacing) onFrame(elapsed);
    else this.#draw();
  }

  #draw() {
    const [scene, painter, elapsed] = [this.#scene, this.#painter, this.#elapsed ?? 0];
    this.#elapsed = undefined;
    if (!scene || !painter) return;
    const shown = [scene.isRacing, scene.ticks, scene.side, this.#room.width, this.#room.height, devicePixelRatio].join();
    if (scene.isRacing || painter.isBusy || shown !== this.#drawn) painter.draw(scene, this.#room, elapsed);
    [this.#drawn, scene.events] = [shown, []];
  }

  async #load() {
    const load = ++this.#loads;
    const art = await loadArt(getComputedStyle(this), JSON.parse(this.getAttribute("figures") ?? "[]")).catch(() => {});
    if (!art || load !== this.#loads) return;
    [this.#painter, this.#drawn] = [new Painter(art), ""];
    const view = document.createElement("div");
    view.append(this.#painter.canvas, this.#painter.minimap.canvas);
    this.replaceChildren(view);
  }
}

customElements.define("maze-board", Board);
