import assert from "node:assert/strict";
import { test } from "node:test";
import { loadout, melee, relics } from "../../../benches/problems.mjs";
import { panoply } from "./support.js";

const { Hero, Ruleset } = panoply;
const duskmarch = Ruleset.builtIn("duskmarch");
const reaver = { class: "reaver", level: 30 };

/** Every plan that has one of the items, or none, in each slot. */
function everyPlan({ slots, items }) {
  const add = (outfits, { id, accepts }) =>
    outfits.flatMap((worn) => [worn, ...items.filter(({ kind }) => accepts.includes(kind)).map((item) => ({ ...worn, [id]: item.id }))]);
  return slots.reduce(add, [{}]).map((equipment) => ({ equipment }));
}

test("results come best first, each with its own sheet's value and nothing inactive or broken", () => {
  const { results, proved, bound } = duskmarch.optimize(reaver, { maximize: "dps", subjectTo: ["armor >= 200"], top: 10, vary: ["talents"] });

  const values = results.map(({ value }) => value);
  assert.deepEqual([proved, bound, values.length], [true, values[0], 10]);
  assert.deepEqual(values, values.toSorted((a, b) => b - a));
  for (const { value, plan } of results) {
    const { stats, inactive, broken } = duskmarch.sheet(plan);
    assert.deepEqual([stats.dps, stats.armor >= 200, inactive, broken], [value, true, [], []]);
  }
});

test("the top ten are those of trying every outfit", () => {
  const { ruleset: file } = relics(5);
  file.items = file.items.filter((_, at) => at % 60 === 0);
  const ruleset = Ruleset.parse(file);
  const sheets = everyPlan(file).map((plan) => ruleset.sheet(plan).stats);
  const expected = sheets.filter(({ recharge }) => recharge >= 120).map(({ damage }) => damage);

  const { results } = ruleset.optimize({}, { maximize: "damage", subjectTo: ["recharge >= 120"], top: 10 });

  assert.deepEqual(results.map(({ value }) => value), expected.sort((a, b) => b - a).slice(0, 10));
});

test("each kind of large problem is proved", () => {
  for (const { ruleset, query } of [loadout(1), melee(1), relics(1)]) {
    const { results, proved } = Ruleset.parse(ruleset).optimize({}, { ...query, top: 10 });

    assert.deepEqual([proved, results.length], [true, 10], ruleset.id);
  }
});

test("Classic's best is that of the hero's best gear", () => {
  const hero = new Hero("Zoë", "warrior");
  hero.setLevel(20);
  for (const item of Object.values(hero.bestGear())) hero.equip(item);

  const { results } = Ruleset.builtIn("classic").optimize({ class: "warrior", level: 20 }, { maximize: "dps" });

  assert.equal(results[0].value, hero.sheet().dps);
});

test("locked gear keeps its mods, and `only` can hold a player's own item", () => {
  const mainHand = { item: "Notched Greatsword", with: ["Honed"] };
  const own = { item: { name: "Lucky Cap", kind: "head", values: { haste: 30 } } };

  const { results } = duskmarch.optimize({ ...reaver, equipment: { mainHand } }, { maximize: "dps", locked: ["mainHand"], only: [own] });

  assert.deepEqual(results[0].plan.equipment, { mainHand, head: own });
});

test("with no time it gives a bound that holds, and no proof", () => {
  const { ruleset: file, query } = loadout(1);
  const ruleset = Ruleset.parse(file);

  const { proved, bound } = ruleset.optimize({}, { ...query, seconds: 0 });

  assert.equal(proved, false);
  assert.ok(bound >= ruleset.optimize({}, query).results[0].value && bound < Infinity);
});

test("with no result it says which constraint is in the way, and how near one can get", () => {
  const most = duskmarch.optimize(reaver, { maximize: "armor", subjectTo: ["dps >= 50"] }).bound;

  const { obstacle, ...rest } = duskmarch.optimize(reaver, { maximize: "dps", subjectTo: ["dps >= 50", "armor >= 9000"] });

  assert.deepEqual(rest, { results: [], proved: true, bound: -Infinity });
  assert.deepEqual([obstacle.kind, obstacle.index, obstacle.nearest.value], ["constraint", 1, most]);
  assert.equal(duskmarch.sheet(obstacle.nearest.plan).stats.armor, most);
});

test("a bad query throws, with its place and column", () => {
  for (const [query, message] of [
    [{ maximize: "2 * dsp" }, /At query\.maximize: Column 5: .*Did you mean "dps"/],
    [{ maximize: "dps", subjectTo: ["armor >"] }, /At query\.subjectTo\[0\]: Column 8/],
    [{ maximize: "(".repeat(2000) + "1" + ")".repeat(1999) }, /At query\.maximize/],
    [{ maximize: "dps", top: 0 }, /At query\.top/],
    [{ maximize: "dps", seconds: -1 }, /At query\.seconds/],
    [{ maximize: "dps", lock: ["head"] }, /At query\.lock/],
    [{}, /At query\.maximize/],
    [undefined, /At query/],
  ]) {
    assert.throws(() => duskmarch.optimize(reaver, query), { name: "InvalidInputException", message });
  }
});

test("`only` takes counts, and a bare id is any number", () => {
  const rings = (entry) => {
    const { results } = duskmarch.optimize(reaver, { maximize: "dps", only: [entry] });
    return Object.values(results[0].plan.equipment).length;
  };

  assert.deepEqual([{ item: "Ember Ring", count: 1 }, { item: "Ember Ring", count: 2 }, "Ember Ring"].map(rings), [1, 2, 2]);
});

test("every constraint that is out of reach is named", () => {
  const { obstacle } = duskmarch.optimize(reaver, { maximize: "dps", subjectTo: ["life >= 90000", "dps >= 1", "armor >= 9000"] });

  assert.deepEqual(obstacle.several.map((each) => each.index), [0, 2]);
  assert.match(obstacle.message, /life >= 90000.*armor >= 9000/);
});
