import assert from "node:assert/strict";
import { test } from "node:test";

import { BAD_VALUES } from "./bad-values.js";
import { Hero, axe, battle, plate, readItems, replay, warrior } from "./support.js";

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
