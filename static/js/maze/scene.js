// Reads a frame as src/ui/games/maze/scene.rs writes it.

/** In the order of `Tile`, and of `Event`. */
export const TILES = { wall: 0, floor: 1, start: 2, trophy: 3, coin: 4, portal: 5, rubble: 6 };
export const EVENTS = { coin: 0, portal: 1, hurt: 2, blast: 3, trophy: 4 };
/** A mark is 0 for none, 1 to 4 for footprints by their direction, or this. */
export const RED = 5;
/** The turn of a picture that points up, for up, down, left and right. */
export const ANGLES = [0, Math.PI, -Math.PI / 2, Math.PI / 2];
export const FUSE_TICKS = 180;
const UNITS_PER_TILE = 6000;
const HEADER = 14;

export const tileOf = (/** @type {number} */ cell) => cell & 7;
export const markOf = (/** @type {number} */ cell) => (cell >> 3) & 7;
export const isWarming = (/** @type {number} */ cell) => cell >> 6 === 1;

/**
 * Positions are in tiles, from the top left one.
 * @typedef {ReturnType<typeof readScene>} Scene
 * @param {Int32Array} numbers
 */
export function readScene(numbers) {
  const [side, isRacing, ticks, facing, isMoving, safety, isImmortal, reach, bombCount, eventCount] = numbers;
  const point = (/** @type {number} */ at) => ({ x: numbers[at] / UNITS_PER_TILE, y: numbers[at + 1] / UNITS_PER_TILE });
  const placed = Array.from({ length: bombCount + eventCount }, (_, index) => {
    const [value, x, y] = numbers.subarray(HEADER + 3 * index);
    return { value, x, y };
  });
  return {
    ...{ side, isRacing, ticks, facing, isMoving, safety, isImmortal, reach },
    hero: point(10),
    ghost: point(12),
    /** The value is the ticks left of the fuse. */
    bombs: placed.slice(0, bombCount),
    /** The value is one of `EVENTS`. */
    events: placed.slice(bombCount),
    cells: numbers.subarray(HEADER + 3 * placed.length),
  };
}
