// The package under test, and what its tests share. Build it first:
//   wasm-pack build --target nodejs --out-dir target/pkg-node

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

export const panoply = createRequire(import.meta.url)("../../../target/pkg-node/panoply.js");
export const { Hero, battle, catalogue, encounters, generateMaze, readItems, replay } = panoply;

/** The bytes of a file under `tests/`. */
export function file(path) {
  return readFileSync(new URL(`../../${path}`, import.meta.url));
}

export function item(name) {
  return catalogue().find((each) => each.name === name);
}

export const axe = item("Common Axe");
export const bow = item("Common Bow");
export const plate = item("Common Plate Body Armor");
export const cloth = item("Common Cloth Head Armor");

export function warrior(...gear) {
  const hero = new Hero("Zoë", "warrior");
  for (const piece of gear) hero.equip(piece);
  return hero;
}
