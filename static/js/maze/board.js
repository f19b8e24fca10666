// The maze's board. The page places it, and it fills itself.
import { Painter } from "./painter.js";
import { readScene } from "./scene.js";
import { loadArt } from "./sprites.js";

const light = matchMedia("(prefers-color-scheme: light)");

/**
 * Runs the frame loop while it is on the page. The page gives it the attribute `figures` and the
 * function `onFrame`, which plays some milliseconds and returns the scene.
 */
class Board extends HTMLElement {
  static observedAttributes = ["figures"];
  /** @type {Painter | undefined} */
  #painter;
  #room = { width: 0, height: 0 };
  /** What the last drawing showed. A race that stands still is not drawn again. */
  #drawn = "";
  #loads = 0;
  #stop = () => {};

  connectedCallback() {
    const listening = new AbortController();
    const { signal } = listening;
    const pause = () => this.#play(-1);
    addEventListener("pagehide", pause, { signal });
    document.addEventListener("visibilitychange", () => document.hidden && pause(), { signal });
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

  /**
   * One frame. No time passes in a maze that cannot be seen yet.
   * @param {number} elapsed Milliseconds.
   */
  step(elapsed) {
    const numbers = this.#painter && this.#play(elapsed);
    if (!numbers || !this.#painter) return;
    const scene = readScene(numbers);
    const shown = [scene.isRacing, scene.ticks, scene.side, this.#room.width, this.#room.height, devicePixelRatio].join();
    if (scene.isRacing || this.#painter.isBusy || shown !== this.#drawn) this.#painter.draw(scene, this.#room, elapsed);
    this.#drawn = shown;
  }

  /**
   * @param {number} elapsed Negative to pause.
   * @returns {Int32Array | undefined}
   */
  #play(elapsed) {
    const onFrame = /** @type {((elapsed: number) => Int32Array | undefined) | undefined} */ (Reflect.get(this, "onFrame"));
    return onFrame?.(elapsed);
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
