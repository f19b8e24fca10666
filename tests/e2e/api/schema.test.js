// docs/build.schema.json, under a real validator, against the reader.

import assert from "node:assert/strict";
import { test } from "node:test";
import Ajv from "ajv/dist/2020.js";

import { Hero, file } from "./support.js";

const validator = new Ajv({ strictTypes: false, validateFormats: false });
const fitsSchema = validator.compile(JSON.parse(file("../docs/build.schema.json")));

/** A build with every key that one can have. */
const FULL = JSON.parse(file("samples/v1/build-custom.json"));
Object.assign(FULL.class, { health: { start: 9, growth: 9 }, energy: { start: 9, growth: 9 }, spells: ["fire"] });

const NUMBERS = [-10_000, -9_999, -1, 0, 0.009, 0.01, 1, 1.5, 100, 101, 999, 1_000, 9_999, 10_000, 1e6, 1e6 + 1];
const WORDS = ["axe", "wand", "plate", "head", "body", "legs", "weapon", "armor", "rare", "mage", "strength", "fire", "x"];
const BLANKS = ["", " ", "\u00A0\u200B", "a\nb", "a\u0000", "a\u2028b"];
const TEXTS = [...WORDS, ...BLANKS, ...[80, 81, 200, 201].map((length) => "𐌰".repeat(length))];

function isRead(build) {
  try {
    return Boolean(Hero.parse(JSON.stringify(build)));
  } catch (error) {
    if (!["InvalidInputException", "NewerVersionException"].includes(error.name)) throw error;
    return false;
  }
}

/** The path and value of everything inside `json`. */
function places(json, path = []) {
  const entries = typeof json === "object" ? Object.entries(json) : [];
  return entries.flatMap(([key, value]) => [[[...path, key], value], ...places(value, [...path, key])]);
}

function changed(path, value) {
  const build = structuredClone(FULL);
  path.slice(0, -1).reduce((inner, key) => inner[key], build)[path.at(-1)] = value;
  return JSON.parse(JSON.stringify(build));
}

test("the schema takes a build that names it", () => {
  assert.ok(fitsSchema({ $schema: "build.schema.json", ...FULL }));
});

for (const [what, path, value] of [
  ["armor in the wrong slot", "equipment.head", FULL.equipment.legs],
  ["magic damage on an axe", "equipment.weapon.type", "axe"],
  ["a negative starting attribute", "class.attributes.strength", -1],
  ["too much growth", "class.growth.strength", 1_000],
  ["no health", "class.health.start", 0],
  ["a blank name", "name", "  "],
]) {
  test(`the schema refuses ${what}`, () => {
    assert.equal(fitsSchema(changed(path.split("."), value)), false);
  });
}

test("the schema and the reader agree on each number and text at each place", () => {
  for (const [path, old] of places(FULL)) {
    for (const value of { number: NUMBERS, string: TEXTS }[typeof old] ?? []) {
      const build = changed(path, value);
      assert.equal(fitsSchema(build), isRead(build), `${path.join(".")}: ${JSON.stringify(value)}`);
    }
  }
});

test("whatever the schema takes is read, and is written back as the schema has it", () => {
  const all = places(FULL);
  const values = [undefined, null, true, [], {}, 1, "x", ...all.map(([, value]) => value)];
  const keys = new Set(all.map(([path]) => path.at(-1)));
  const objects = [[], ...all.filter(([, value]) => value.constructor === Object).map(([path]) => path)];
  for (const path of objects.flatMap((object) => [...keys].map((key) => [...object, key]))) {
    for (const build of values.map((value) => changed(path, value)).filter((it) => fitsSchema(it))) {
      assert.ok(isRead(build), JSON.stringify(build));
      assert.ok(fitsSchema(JSON.parse(JSON.stringify(Hero.parse(build)))), JSON.stringify(build));
    }
  }
});
