import assert from "node:assert/strict";
import { test } from "node:test";

import { Hero, axe, bow, catalogue, cloth, plate, warrior } from "./support.js";

const MONK = {
  name: "Monk",
  mainAttribute: "dexterity",
  attributes: { dexterity: 20 },
  growth: { dexterity: 10 },
  weapons: ["staff"],
  armor: [],
};

test("sheet of the reference warrior is a plain object with its numbers", () => {
  assert.deepEqual(warrior(axe, plate).sheet(), {
    name: "Zoë",
    class: "Warrior",
    level: 1,
    base: { strength: 5, dexterity: 2, intelligence: 1 },
    total: { strength: 6, dexterity: 2, intelligence: 1 },
    dps: 8.162,
    health: 100,
    energy: 20,
    defence: 2.1,
    ward: 75 / 151,
    spellPower: 0,
    inactive: [],
  });
});

test("constructor with an unknown class suggests the nearest", () => {
  assert.throws(() => new Hero("Zoë", "warior"), {
    name: "InvalidInputException",
    message: /Did you mean "warrior"\?/,
  });
});

test("setName renames the hero", () => {
  const hero = warrior();
  hero.setName(" 花子 ");
  assert.equal(hero.sheet().name, "花子");
});

test("levelUp gains one level", () => {
  const hero = warrior();
  hero.levelUp();
  assert.deepEqual(hero.sheet().base, { strength: 8, dexterity: 4, intelligence: 2 });
});

test("levelUp at level 999 throws", () => {
  const hero = warrior();
  hero.setLevel(999);
  assert.throws(() => hero.levelUp(), { name: "InvalidInputException", message: /1 to 999/ });
});

test("setLevel with a fraction or out of range throws, and does not wrap around", () => {
  for (const level of [0, 1.5, 1000, 65_537, 2 ** 32 + 1]) {
    assert.throws(() => warrior().setLevel(level), { name: "InvalidInputException" });
  }
});

test("setClass keeps gear that no longer fits, inactive", () => {
  const hero = warrior(axe, plate);
  hero.setClass("mage");
  assert.deepEqual(hero.sheet().inactive, ["body", "weapon"]);
  assert.deepEqual(hero.toJSON().equipment, { weapon: axe, body: plate });
});

test("setClass takes a user-made class", () => {
  const hero = warrior();
  hero.setClass(MONK);
  hero.levelUp();
  assert.deepEqual([hero.sheet().class, hero.sheet().dps], ["Monk", 1.3]);
});

test("equip of a fitting weapon or armor returns true", () => {
  assert.deepEqual([warrior().equip(axe), warrior().equip(plate)], [true, true]);
});

for (const [what, piece, name, message] of [
  ["a bow", bow, "InvalidWeaponException", /cannot use bows/],
  ["a level 2 axe", { ...axe, requiredLevel: 2 }, "InvalidWeaponException", /Needs level 2/],
  ["cloth", cloth, "InvalidArmorException", /cannot wear cloth/],
  ["level 2 plate", { ...plate, requiredLevel: 2 }, "InvalidArmorException", /Needs level 2/],
  ["a misspelt item", { ...axe, damge: 1 }, "InvalidInputException", /^At item\.damge/],
]) {
  test(`equip of ${what} on a new warrior throws ${name} and changes nothing`, () => {
    const hero = warrior(axe, plate);
    assert.throws(() => hero.equip(piece), { name, message });
    assert.deepEqual(hero.toJSON(), warrior(axe, plate).toJSON());
  });
}

test("equip takes an undefined field as absent", () => {
  assert.equal(warrior().equip({ ...axe, rarity: undefined }), true);
});

test("unequip empties only that slot", () => {
  const hero = warrior(axe, plate);
  hero.unequip("weapon");
  assert.deepEqual(hero.toJSON().equipment, { body: plate });
});

test("toString starts with the seven fixed lines", () => {
  assert.deepEqual(`${warrior(axe, plate)}`.split("\n").slice(0, 7), [
    "Name: Zoë",
    "Class: Warrior",
    "Level: 1",
    "Strength: 6",
    "Dexterity: 2",
    "Intelligence: 1",
    "DPS: 8.16",
  ]);
});

test("bestGear picks the best legal item of each slot, and leaves out empty slots", () => {
  const better = { ...axe, damage: 8 };
  const items = [axe, better, { ...axe, damage: 99, requiredLevel: 2 }, bow, plate, cloth];
  assert.deepEqual(warrior().bestGear(items), { weapon: better, body: plate });
});

test("bestGear without items chooses from the catalogue", () => {
  assert.deepEqual(warrior().bestGear(), warrior().bestGear(catalogue()));
});

test("bestGear leaves the hero unchanged", () => {
  const hero = warrior();
  hero.bestGear();
  assert.deepEqual(hero.toJSON().equipment, {});
});

test("bestGear with a bad item says which", () => {
  assert.throws(() => warrior().bestGear([axe, { ...axe, damage: -1 }]), {
    name: "InvalidInputException",
    message: /^At items\[1\]\.damage/,
  });
});

test("bestGear takes a full library, and no more", () => {
  assert.deepEqual(warrior().bestGear(Array(50_000).fill(plate)), { body: plate });
  assert.throws(() => warrior().bestGear(Array(50_001).fill(plate)), { name: "TooLargeException" });
});

test("a freed hero throws, and other heroes go on", () => {
  const [freed, kept] = [new Hero("Brenna", "warrior"), new Hero("Zoë", "mage")];

  freed.free();

  assert.throws(() => freed.sheet(), Error);
  assert.equal(kept.sheet().name, "Zoë");
});
