import assert from "node:assert/strict";
import { test } from "node:test";

import { Hero, axe, battle, plate, readItems, replay, warrior } from "./support.js";

function fail() {
  throw new RangeError("thrown by the caller's own code");
}

function nested(depth, wrap) {
  let value = {};
  for (let level = 0; level < depth; level++) value = wrap(value);
  return value;
}

const cyclic = { name: "Loop" };
cyclic.class = cyclic;
const revoked = Proxy.revocable({}, {});
revoked.revoke();
const detached = new Uint8Array(8);
structuredClone(detached.buffer, { transfer: [detached.buffer] });

const BAD_VALUES = {
  undefined: undefined,
  null: null,
  true: true,
  NaN: NaN,
  Infinity: Infinity,
  "a negative number": -1,
  "a huge number": 1e300,
  "a huge BigInt": 10n ** 30n,
  "a symbol": Symbol("axe"),
  "a function": fail,
  "empty text": "",
  "control characters": "\0\u001b",
  "huge text": "x".repeat(2 ** 24 + 1),
  "an empty object": {},
  "an object without a prototype": Object.create(null),
  "a key named __proto__": JSON.parse('{"__proto__": {"name": "Zoë", "class": "mage"}}'),
  "a list of null": [null],
  "billions of holes": new Array(4e9),
  "a Map": new Map([["name", "Zoë"]]),
  "a Date": new Date(0),
  "a Float64Array": new Float64Array(4),
  "a detached buffer": detached,
  "a huge list posing as bytes": { [Symbol.toStringTag]: "Uint8Array", length: 3e9 },
  "a cyclic object": cyclic,
  "deep objects": nested(100_000, (inner) => ({ inner })),
  "deep lists": nested(100_000, (inner) => [inner]),
  "a billion shared branches": nested(30, (inner) => [inner, inner]),
  "a getter that throws": Object.defineProperty({}, "name", { enumerable: true, get: fail }),
  "a proxy that throws": new Proxy({}, { get: fail, ownKeys: fail, getPrototypeOf: fail }),
  "a revoked proxy": revoked.proxy,
};

const CALLS = {
  "the constructor's name": (_, value) => new Hero(value, "mage"),
  "the constructor's class": (_, value) => new Hero("Zoë", value),
  parse: (_, value) => Hero.parse(value),
  "a field of parse": (_, value) => Hero.parse({ name: "Zoë", class: value }),
  setName: (hero, value) => hero.setName(value),
  setClass: (hero, value) => hero.setClass(value),
  setLevel: (hero, value) => hero.setLevel(value),
  equip: (hero, value) => hero.equip(value),
  "a field of equip": (hero, value) => hero.equip({ ...axe, damage: value }),
  unequip: (hero, value) => hero.unequip(value),
  // Without a list it uses the catalogue.
  bestGear: (hero, value) => hero.bestGear(value ?? [value]),
  readItems: (_, value) => readItems(value),
  battle: (_, value) => battle(value),
  "a hero of battle": (_, value) => battle({ party: [value], encounter: "fen-ambush", seed: 1 }),
  "the encounter of battle": (hero, encounter) => battle({ party: [hero.toJSON()], encounter, seed: 1 }),
  replay: (_, value) => replay(value),
};

function isRefusal(error) {
  const names = ["InvalidInputException", "TooLargeException"];
  return error instanceof Error && names.includes(error.name) && error.message !== "";
}

for (const [what, value] of Object.entries(BAD_VALUES)) {
  test(`every call refuses ${what}, and the hero works on unchanged`, () => {
    const hero = warrior(axe, plate);
    for (const [place, call] of Object.entries(CALLS)) {
      assert.throws(() => call(hero, value), isRefusal, place);
    }
    assert.deepEqual(hero.toJSON(), warrior(axe, plate).toJSON());
  });
}

test("equip of an item whose getter edits the same hero leaves it usable", () => {
  const hero = warrior();
  const get = () => hero.levelUp();
  const sly = Object.defineProperty({ ...axe }, "name", { enumerable: true, get });
  assert.throws(() => hero.equip(sly), isRefusal);
  assert.equal(hero.equip(axe), true);
});

test("setName with half a surrogate pair keeps a replacement character", () => {
  const hero = warrior();
  hero.setName("a\ud800");
  assert.equal(hero.sheet().name, "a\ufffd");
});

test("tens of thousands of refusals do not wear the module out", () => {
  const hero = warrior();
  const bad = BAD_VALUES["a getter that throws"];
  for (let round = 0; round < 20_000; round++) assert.throws(() => hero.equip(bad), isRefusal);
  assert.equal(hero.sheet().dps, 1.05);
});
