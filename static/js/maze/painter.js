// Draws a scene: the camera, the tiles, and all that moves on them.
import { Ground } from "./ground.js";
import { Minimap } from "./minimap.js";
import { ANGLES, EVENTS, FUSE_TICKS, TILES, tileOf } from "./scene.js";
import { Sprites } from "./sprites.js";

/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {{ x: number, y: number }} Point */

/** In CSS pixels. A maze whose tiles would be under the least gets a camera. */
const TILE = { least: 19, most: 48 };
/** How many tiles the camera shows across the shorter side of the view, within these sizes. */
const CAMERA = { tiles: 17, least: 21, most: 30 };
const EFFECT_MILLISECONDS = 500;
const CAMERA_MILLISECONDS = 110;
const calm = matchMedia("(prefers-reduced-motion: reduce)");

export class Painter {
  canvas = document.createElement("canvas");
  minimap = new Minimap();
  #pen = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d", { alpha: false }));
  #ground = new Ground();
  /** @type {Sprites} */
  #sprites;
  /** The tile in the middle of the view. */
  #camera = { x: 0, y: 0 };
  /** The pixel at which the maze's top left corner is drawn. */
  #origin = { x: 0, y: 0 };
  /** @type {(Scene["events"][0] & { age: number })[]} */
  #effects = [];
  /** Milliseconds, for what spins and flickers. It stands still for those who ask for less motion. */
  #time = 0;

  /** @param {import("./sprites.js").Art} art */
  constructor(art) {
    this.#sprites = new Sprites(art, 1);
  }

  get isBusy() {
    return this.#effects.length > 0;
  }

  /**
   * @param {Scene} scene
   * @param {{ width: number, height: number }} room In CSS pixels.
   * @param {number} elapsed Milliseconds since the last frame.
   */
  draw(scene, room, elapsed) {
    this.#time += calm.matches ? 0 : elapsed;
    this.#fit(scene, room);
    this.#aim(scene, elapsed);
    this.#drawTiles(scene);
    for (const bomb of scene.bombs) this.#drawBomb(scene, bomb);
    this.#put(this.#sprites.token(1), scene.ghost, { alpha: 0.6, scale: 0.9 });
    this.#drawHero(scene);
    for (const event of scene.events) this.#effects.push({ ...event, age: 0 });
    this.#effects = this.#effects.filter((effect) => (effect.age += Math.min(elapsed, 50) / EFFECT_MILLISECONDS) < 1);
    for (const effect of this.#effects) this.#drawEffect(scene, effect);
    if (!this.minimap.canvas.hidden) this.minimap.draw(scene);
  }

  /**
   * Gives the canvas one pixel for each of the screen's, and a tile a whole number of them.
   * @param {Scene} scene
   * @param {{ width: number, height: number }} room
   */
  #fit({ side }, room) {
    const shorter = Math.min(room.width, room.height);
    const [whole, close] = [shorter / side, Math.max(CAMERA.least, Math.min(CAMERA.most, shorter / CAMERA.tiles))];
    const fits = whole >= TILE.least;
    const tile = Math.floor((fits ? Math.min(whole, TILE.most) : close) * devicePixelRatio);
    if (tile !== this.#sprites.tile) this.#sprites = new Sprites(this.#sprites.art, tile);
    const [width, height] = [room.width, room.height].map((it) => Math.max(1, Math.min(side * tile, Math.floor(it * devicePixelRatio))));
    const [cssWidth, cssHeight] = [width, height].map((it) => `${it / devicePixelRatio}px`);
    if (this.canvas.width !== width || this.canvas.height !== height) Object.assign(this.canvas, { width, height });
    Object.assign(this.canvas.style, { width: cssWidth, height: cssHeight });
    this.#ground.fit(this.canvas, tile);
    if (this.minimap.canvas.hidden !== fits) this.minimap.canvas.hidden = fits;
  }

  /**
   * @param {Scene} scene
   * @param {number} elapsed
   */
  #aim({ side, hero, ticks, isRacing }, elapsed) {
    const { tile } = this.#sprites;
    const pull = ticks < 2 || !isRacing || calm.matches ? 1 : 1 - Math.exp(-elapsed / CAMERA_MILLISECONDS);
    for (const [axis, length] of /** @type {const} */ ([["x", this.canvas.width], ["y", this.canvas.height]])) {
      this.#camera[axis] += (hero[axis] - this.#camera[axis]) * pull;
      const centred = Math.round(length / 2 - (this.#camera[axis] + 0.5) * tile);
      this.#origin[axis] = Math.min(0, Math.max(length - side * tile, centred));
    }
  }

  /** @param {Scene} scene */
  #drawTiles({ side, cells }) {
    const [sprites, { tile }, origin] = [this.#sprites, this.#sprites, this.#origin];
    const [left, top] = [Math.floor(-origin.x / tile), Math.floor(-origin.y / tile)];
    const right = Math.min(side, Math.ceil((this.canvas.width - origin.x) / tile));
    const bottom = Math.min(side, Math.ceil((this.canvas.height - origin.y) / tile));
    const beat = Math.floor(this.#time / 400);
    const things = [];
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const at = y * side + x;
        const kind = tileOf(cells[at]);
        const isAtEdge = kind === TILES.wall ? y === side - 1 || tileOf(cells[at + side]) !== TILES.wall : tileOf(cells[at - side]) === TILES.wall;
        this.#ground.set(x, y, sprites.ground(cells[at], isAtEdge, (x + y + beat) % 2 === 0));
        if (kind >= TILES.trophy && kind <= TILES.portal) things.push({ kind, x, y });
      }
    }
    this.#ground.copyTo(this.#pen, origin);
    for (const { kind, x, y } of things) {
      const wave = Math.sin(this.#time / 260 + x);
      if (kind === TILES.coin) this.#put(sprites.thing("coin"), { x, y: y + wave * 0.05 });
      else if (kind === TILES.portal) this.#put(sprites.thing("portal"), { x, y }, { angle: this.#time / 500 });
      else {
        this.#ring({ x, y }, 0.62 + wave * 0.06, "#ffd24f", 0.8);
        this.#put(sprites.thing("trophy"), { x, y });
      }
    }
  }

  /**
   * With the tiles that it will reach, which darken as the fuse burns down.
   * @param {Scene} scene
   * @param {Scene["bombs"][0]} bomb
   */
  #drawBomb(scene, bomb) {
    const [{ tile }, burnt] = [this.#sprites, 1 - bomb.value / FUSE_TICKS];
    this.#pen.fillStyle = `rgb(255 110 30 / ${0.2 + burnt * 0.4})`;
    for (const { x, y } of reachOf(scene, bomb)) this.#pen.fillRect(this.#origin.x + x * tile + 1, this.#origin.y + y * tile + 1, tile - 2, tile - 2);
    this.#put(this.#sprites.thing("bomb"), bomb, { scale: calm.matches ? 1 : 1 + 0.12 * Math.sin(burnt * burnt * 45) });
  }

  /** @param {Scene} scene */
  #drawHero({ hero, facing, isMoving, isRacing, isImmortal, safety, ticks }) {
    const stride = isMoving && isRacing ? Math.sin(this.#time / 55) : 0;
    // At the start of a maze, a closing ring shows where to look.
    if (ticks < 60 && isRacing) this.#ring(hero, 1.1 - ticks / 150, "#ffd24f", 0.9);
    if (isImmortal || safety) this.#ring(hero, 0.75, isImmortal ? "#ffd24f" : "#8fe3ff", isImmortal ? 1 : Math.min(1, 0.2 + safety / 60));
    const lean = stride * 0.07 + (isMoving && isRacing ? Math.sin(ANGLES[facing]) * 0.12 : 0);
    this.#put(this.#sprites.token(0), { x: hero.x, y: hero.y - Math.abs(stride) * 0.06 }, { angle: lean });
  }

  /**
   * @param {Scene} scene
   * @param {Point & { value: number, age: number }} effect Its age runs from 0 to 1.
   */
  #drawEffect(scene, effect) {
    const [alpha, grown] = [1 - effect.age ** 2, calm.matches ? 0.5 : effect.age];
    const rise = (/** @type {string} */ name) => this.#put(this.#sprites.thing(name), { x: effect.x, y: effect.y - 0.5 - grown }, { alpha });
    if (effect.value === EVENTS.blast) {
      for (const spot of reachOf(scene, effect)) this.#put(this.#sprites.thing("blast"), spot, { alpha, scale: 0.9 + grown * 0.7 });
    } else if (effect.value === EVENTS.coin) {
      rise("coin");
    } else if (effect.value === EVENTS.hurt) {
      this.#ring(effect, 0.7 + grown * 1.5, "#ff4a36", alpha);
      rise("broken-heart");
    } else {
      this.#ring(effect, 0.7 + grown * 2.5, effect.value === EVENTS.portal ? "#b98bff" : "#ffd24f", alpha);
    }
  }

  /**
   * @param {HTMLCanvasElement} sprite
   * @param {Point} point
   */
  #put(sprite, point, { alpha = 1, scale = 1, angle = 0 } = {}) {
    this.#enter(point, alpha);
    this.#pen.rotate(angle);
    this.#pen.scale(scale, scale);
    this.#pen.drawImage(sprite, -sprite.width / 2, -sprite.height / 2);
    this.#pen.restore();
  }

  /** @type {(point: Point, radius: number, colour: string, alpha: number) => void} */
  #ring = (point, radius, colour, alpha) => {
    this.#enter(point, alpha);
    Object.assign(this.#pen, { strokeStyle: colour, lineWidth: this.#sprites.tile / 9 }).beginPath();
    this.#pen.arc(0, 0, radius * this.#sprites.tile, 0, 2 * Math.PI);
    this.#pen.stroke();
    this.#pen.restore();
  };

  /**
   * Moves the pen to the middle of a tile, until it is restored.
   * @param {Point} point
   * @param {number} alpha
   */
  #enter({ x, y }, alpha) {
    const { tile } = this.#sprites;
    this.#pen.save();
    this.#pen.globalAlpha = alpha;
    this.#pen.translate(this.#origin.x + Math.round(x * tile) + tile / 2, this.#origin.y + Math.round(y * tile) + tile / 2);
  }
}

/**
 * @param {Scene} scene
 * @param {Point} centre
 */
function* reachOf({ side, reach }, centre) {
  for (let y = Math.max(1, centre.y - reach); y <= Math.min(side - 2, centre.y + reach); y++) {
    const across = reach - Math.abs(y - centre.y);
    for (let x = Math.max(1, centre.x - across); x <= Math.min(side - 2, centre.x + across); x++) yield { x, y };
  }
}
