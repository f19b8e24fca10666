// The showcase ruleset: it is sound, and its gear is worth planning.

import assert from "node:assert/strict";
import { test } from "node:test";

import { file, panoply } from "./support.js";

const bytes = file("../static/rulesets/duskmarch.json");
const game = JSON.parse(bytes);
const ruleset = panoply.Ruleset.parse(bytes);
const targets = game.choices.find(({ id }) => id === "target").options.map(({ id }) => id);
const presets = game.presets.map(({ name, ...plan }) => [name, plan]);

const levelOf = (item) => item.requires?.level ?? 1;
const stats = (plan) => ruleset.sheet(plan).stats;
const against = (plan, target) => ({ ...plan, choices: { ...plan.choices, target } });
const wearing = (plan, equipment) => ({ ...plan, equipment });

/** Swaps one item at a time for as long as that raises the stat. */
function improved(start, stat) {
  let [plan, best] = [start, stats(start)[stat]];
  for (const slot of game.slots) {
    for (const item of game.items.filter((it) => slot.accepts.includes(it.kind) && levelOf(it) <= start.level)) {
      const next = wearing(plan, { ...plan.equipment, [slot.id]: item.name });
      if (item.values.twoHanded) delete next.equipment.offHand;
      const sheet = ruleset.sheet(next);
      if (sheet.inactive.length === 0 && sheet.stats[stat] > best) [plan, best] = [next, sheet.stats[stat]];
    }
  }
  return plan === start ? plan : improved(plan, stat);
}

const givenBy = (word) => game.types.find(({ id }) => id === word)?.values;
const valuesOf = (item) => ({ ...givenBy(item.kind), ...givenBy(item.type), ...item.values });

test("it has no warnings, and is small enough to embed", () => {
  assert.deepEqual(ruleset.warnings, []);
  assert.ok(bytes.length < 72_000, `${bytes.length} bytes`);
});

test("each class has a legal preset, at a level of its own", () => {
  assert.deepEqual(game.presets.map((it) => it.class).sort(), game.classes.map(({ id }) => id).sort());
  assert.equal(new Set(game.presets.map(({ level }) => level)).size, presets.length);
  for (const [name, plan] of presets) {
    const { stats, inactive, broken } = ruleset.sheet(plan);
    assert.deepEqual([inactive, broken, stats.pointsLeft], [[], [], 0], name);
  }
});

test("every stat has a value against every target, with gear and without", () => {
  for (const plan of presets.flatMap(([, plan]) => [plan, { class: plan.class }])) {
    for (const target of targets) assert.ok(!Object.values(stats(against(plan, target))).includes(null));
  }
});

test("some class can wear each item at the item's own level", () => {
  for (const item of game.items) {
    const level = levelOf(item);
    const slot = game.slots.find(({ accepts }) => accepts.includes(item.kind)).id;
    const equipment = { mainHand: item.type === "quiver" ? "Willow Bow" : undefined, [slot]: item.name };
    const plans = game.classes.flatMap(({ id }) =>
      ["mightPoints", "finessePoints", "witsPoints"].map((input) => ({ class: id, level, inputs: { [input]: 2 * level }, equipment })),
    );
    assert.ok(plans.some((plan) => ruleset.sheet(plan).inactive.length === 0), item.name);
  }
});

test("each set has the pieces for its last bonus, in slots that can be filled together", () => {
  for (const { id, bonuses } of game.sets) {
    const pieces = game.items.filter(({ set }) => set === id);
    const kinds = new Set(pieces.map(({ kind }) => kind));
    if (pieces.some((piece) => valuesOf(piece).twoHanded)) kinds.delete("offhand");
    assert.ok(kinds.size >= bonuses.at(-1).pieces, id);
  }
});

test("no item is beaten in every way by one of no higher level", () => {
  const neutral = { damageDealt: 1, damageTaken: 1 };
  const worth = (item, key) => (valuesOf(item)[key] ?? neutral[key] ?? 0) * (["damageTaken", "twoHanded"].includes(key) ? -1 : 1);
  const beats = (a, b) => Object.keys({ ...valuesOf(a), ...valuesOf(b) }).every((key) => worth(a, key) >= worth(b, key));
  for (const item of game.items) {
    const rivals = game.items.filter((it) => it !== item && it.kind === item.kind && levelOf(it) <= levelOf(item));
    assert.equal(rivals.find((rival) => beats(rival, item))?.name, undefined, item.name);
  }
});

for (const [name, plan] of presets) {
  test(`${name} must choose between damage and survival`, () => {
    const [fierce, tough] = game.headline.map((stat) => stats(improved(plan, stat)));
    assert.ok(fierce.dps > 1.25 * tough.dps);
    assert.ok(tough.toughness > 1.25 * fierce.toughness);
  });

  test(`${name} has no outfit that is best against every target`, () => {
    for (const stat of game.headline) {
      const bests = targets.map((target) => improved(against(plan, target), stat));
      const suitsAll = ({ equipment }) => bests.every((best) => stats(wearing(best, equipment))[stat] >= stats(best)[stat]);
      assert.ok(!bests.some(suitsAll), stat);
    }
  });
}

test("the first preset can gain in both headline stats by finishing its set", () => {
  const [, plan] = presets[0];
  const finished = wearing(plan, { ...plan.equipment, feet: "Watch Boots" });
  for (const stat of game.headline) assert.ok(stats(finished)[stat] > stats(plan)[stat], stat);
});

test("resistances stop at their cap, which gear can raise", () => {
  const rings = { leftRing: "Ember Ring", rightRing: "Ember Ring" };
  const felted = (item) => ({ item, with: ["Wet Felt"] });
  const equipment = { ...rings, head: felted("Pilgrim's Iron Crown"), hands: felted("Singed Gloves"), feet: felted("Kilnwalker Boots") };
  const plan = { class: "lampwright", level: 50, equipment };
  assert.equal(stats(plan).fireResist, 70);
  assert.equal(stats(ruleset.equip(plan, "amulet", "Heart of the Hearth")).fireResist, 78);
});

test("a two-hander closes the off hand, and points and runes have budgets", () => {
  const [, plan] = presets[0];
  assert.deepEqual(ruleset.sheet(ruleset.equip(plan, "mainHand", "Bridgeholder")).inactive, ["offHand"]);
  assert.equal(ruleset.sheet({ ...plan, inputs: { ...plan.inputs, witsPoints: 1 } }).broken.length, 1);
  const [, runed] = presets.at(-1);
  const third = { item: "Glacier Grip", with: ["Rune of Hunger"] };
  assert.deepEqual(ruleset.sheet(ruleset.equip(runed, "hands", third)).broken, ["No one can bear more than two runes."]);
});
