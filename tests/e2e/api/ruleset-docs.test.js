// The examples in the ruleset docs, and docs/ruleset.schema.json, against the reader.

import assert from "node:assert/strict";
import { test } from "node:test";
import Ajv from "ajv/dist/2020.js";

import { file, panoply } from "./support.js";

const { Ruleset } = panoply;
const schema = JSON.parse(file("../docs/ruleset.schema.json"));
const fitsSchema = new Ajv({ strictTypes: false, validateFormats: false }).compile(schema);

const doc = (name) => file(`../docs/${name}.md`).toString();
const matches = (text, pattern) => [...text.matchAll(pattern)].map(([, ...groups]) => groups);
const blocks = (text, language) => matches(text, new RegExp(`\`\`\`${language}\\n([^]*?)\`\`\``, "g")).flat();

/** The file with a step added, in the way that the guide describes. */
function grown(game, step) {
  const joined = (old, added) => [...old.filter(({ id }) => !id || !added.some((it) => it.id === id)), ...added];
  const entries = Object.entries(step).map(([key, added]) => [key, game[key] ? joined(game[key], added) : added]);
  return { ...game, ...Object.fromEntries(entries) };
}

const steps = doc("make-a-planner").split(/^## \d\. /m).slice(1);
const games = [];
for (const step of steps) games.push(grown(games.at(-1) ?? {}, JSON.parse(blocks(step, "json")[0])));

const corsair = (hand) => ({ class: "corsair", level: 4, equipment: { hand } });
const trained = (hand) => ({ ...corsair(hand), inputs: { training: 5 }, choices: { talents: ["sea-legs", "fury"] } });
const shelled = (hand) => ({ ...trained(hand), equipment: { hand, offHand: "Shell Shield", body: "Shell Coat" } });
const facing = (target, plan) => ({ ...plan, choices: { ...plan.choices, target } });
const marrow = shelled({ item: "Cutlass", with: ["whetted"] });
const dressed = { equipment: { hand: "Cutlass", body: "Oilskin" } };

/** For each step, the plan behind each of its numbers in bold. */
const PLANS = [
  [{}, dressed, dressed],
  [corsair("Cutlass"), corsair("Cutlass"), corsair("Anchor")],
  [trained("Cutlass"), trained("Cutlass")],
  [marrow, marrow, shelled("Great Anchor"), shelled("Great Anchor")],
  [marrow, facing("ironclad", marrow), facing("ironclad", shelled("Great Anchor"))],
];

PLANS.forEach((plans, at) => {
  test(`step ${at + 1} of the guide loads, and gives the numbers that it states`, () => {
    const ruleset = Ruleset.parse(games[at]);
    assert.deepEqual(ruleset.warnings, []);
    const stated = matches(steps[at], /\*\*(\w+) ([\d.]+)\*\*/g);
    assert.equal(stated.length, plans.length);
    stated.forEach(([name, number], index) => {
      const { stats, broken } = ruleset.sheet(plans[index]);
      assert.deepEqual([name, stats[name.toLowerCase()], broken], [name, Number(number), []]);
    });
  });
});

test("the guide's refusal and preset are as it says", () => {
  assert.equal(steps.length, PLANS.length);
  const equip = () => Ruleset.parse(games[1]).equip({ class: "lookout", level: 4 }, "hand", "Anchor");
  assert.throws(equip, { name: "InvalidEquipException" });
  assert.deepEqual(games.at(-1).presets, [{ name: "Old Marrow", ...marrow }]);
});

test("the reference's formulas, plan and error are as it says", () => {
  const reference = doc("rulesets");
  const withFormula = (formula) => Ruleset.parse({ ...games[0], stats: [{ id: "x", formula }] });
  const claims = matches(reference, /`([^`]+)` is `(-?[\d.]+)`/g);
  assert.ok(claims.length >= 7);
  for (const [formula, number] of claims) assert.equal(withFormula(formula).sheet({}).stats.x, Number(number), formula);
  const plan = blocks(reference, "json").map((it) => JSON.parse(it)).find((it) => it.equipment);
  assert.deepEqual(Ruleset.parse(games.at(-1)).sheet(plan).inactive, []);
  assert.throws(() => withFormula("levle"), { message: blocks(reference, "text")[0].trim() });
});

test("the sheet's example loads with no warning", () => {
  assert.deepEqual(Ruleset.parse(blocks(doc("sheet"), "json")[0]).warnings, []);
});

test("the add-on of the docs applies, and a change that does not fit is reported", () => {
  const [addOn] = blocks(doc("add-ons"), "json");
  const faulty = { ...JSON.parse(addOn), id: "faulty", name: "Faulty", items: [{ name: "Spoon" }] };
  const base = Ruleset.builtIn("duskmarch");
  const { ruleset, misfits } = base.withAddOns([addOn, faulty]);
  assert.equal(ruleset.sheet({ choices: { talents: ["Second Breakfast"] } }).stats.life, base.sheet({}).stats.life + 40);
  assert.deepEqual(misfits, ['Faulty: items "Spoon" is left out. This is required.']);
  assert.throws(() => base.withAddOns([{ ...faulty, base: "srd5" }]), /for the game "srd5"/);
});

test("the sheet's example is described as its keys say", () => {
  const plan = { equipment: { hand: "Sabre" }, trackers: { Life: 3 } };
  assert.deepEqual(Ruleset.parse(blocks(doc("sheet"), "json")[0]).describe(plan), {
    stats: { might: "+4" },
    features: [],
    trackers: [{ key: "Life", name: "Life", now: 11, most: 14 }],
    actions: [{ name: "Sabre", source: "Sabre", uses: [{ rolls: [{ name: "Damage", text: "1d8 + 4", dice: [{ count: 1, sides: 8 }], bonus: 4 }] }] }],
  });
});

test("the API's example gives what its comments say", () => {
  const example = blocks(doc("javascript-api"), "js").find((it) => it.includes("Ruleset"));
  const checked = example.replace(/^(.+); \/\/ (.+)$/gm, "assert.deepEqual($1, $2);");
  assert.notEqual(checked, example);
  new Function("Ruleset", "assert", checked)(Ruleset, assert);
});

test("the schema takes the built-in rulesets, and the guide's file at each step", () => {
  const builtIn = ["classic", "duskmarch", "srd5"].map((id) => JSON.parse(file(`../static/rulesets/${id}.json`)));
  const samples = ["v1/ruleset", "v2/ruleset", "v2/ruleset-character"].map((name) => JSON.parse(file(`samples/${name}.json`)));
  for (const game of [...builtIn, ...samples, ...games, { $schema: "ruleset.schema.json", ...games[0] }]) {
    assert.ok(fitsSchema(game), JSON.stringify(fitsSchema.errors));
  }
});

/** The guide's file, with every sort of entry in it. */
const FULL = { ...games.at(-1), version: 2, types: [{ id: "coat" }], tables: [{ id: "cost", points: [[0, 0], [5, 9]] }] };

function changed(path, value) {
  const [game, keys] = [structuredClone(FULL), path.split(".")];
  keys.slice(0, -1).reduce((inner, key) => inner[key], game)[keys.at(-1)] = value;
  return JSON.parse(JSON.stringify(game));
}

/** The reader's message, if it refuses the file. */
function refusal(game) {
  try {
    Ruleset.parse(game);
  } catch (error) {
    if (!["InvalidInputException", "NewerVersionException", "TooLargeException"].includes(error.name)) throw error;
    return error.message;
  }
}

test("the schema and the reader know the same keys in each sort of entry", () => {
  const places = {
    Input: "inputs.0", Class: "classes.0", Choice: "choices.0", Option: "choices.0.options.0", Slot: "slots.0",
    Item: "items.0", Mod: "mods.0", Set: "sets.0", Bonus: "sets.0.bonuses.0", Label: "values.0", Table: "tables.0",
    Function: "functions.0", Stat: "stats.0", Check: "checks.0", Preset: "presets.0", Type: "types.0",
  };
  const entries = Object.entries(places).map(([name, path]) => [schema.$defs[name], `${path}.zzz`]);
  for (const [{ properties }, path] of [[schema, "zzz"], ...entries]) {
    const game = changed(path, 1);
    const known = refusal(game).match(/Use (.+)\.$/)[1].split(/, | or /);
    assert.deepEqual(Object.keys(properties).filter((key) => key !== "$schema").sort(), known.sort(), path);
    assert.equal(fitsSchema(game), false, path);
  }
});

const extraSlots = (count) => [...FULL.slots, ...Array.from({ length: count }, (_, at) => ({ id: `s${at}`, accepts: [] }))];

// Each has a place, values that are right there, and values that are wrong. `undefined` leaves the key out.
for (const [path, right, wrong] of [
  ["format", [], [undefined, "panoply-build"]],
  ["version", [2], [undefined, 0, 3]],
  ["id", ["a b", "x".repeat(200)], [undefined, "", " ", "x".repeat(201)]],
  ["name", ["x".repeat(80)], [undefined, " ", "a\nb", "x".repeat(81)]],
  ["credit", ["x".repeat(2_000)], ["x".repeat(2_001), []]],
  ["accent", ["#3366cc", "#ABCDEF"], ["", "red", "#36c", "3366cc", "#3366cg", "#3366cc;", 336_699]],
  ["levels", [9_999], [0, 4.5, 10_000]],
  ["slots", [extraSlots(61)], [undefined, {}, extraSlots(62)]],
  ["slots.0.accepts", [], [undefined, [[]]]],
  ["slots.0.lenient", [true, null], ["maybe", 2]],
  ["slots.0.requires", [{}, { level: 2 }], [2, { level: "high" }]],
  ["stats", [], [undefined]],
  ["stats.0.formula", [3, "1".padEnd(4_000)], [undefined, "", [], "1".padEnd(4_001)]],
  ["stats.0.decimals", [0, 9], [-1, 0.5, 10]],
  ["stats.0.better", ["higher", "lower"], ["best"]],
  ["tables.0.id", ["_1", "größe"], [undefined, "1st", "a-b", "not"]],
  ["tables.0.points", [[[1, 2]]], [undefined, [], [[1]], [[1, 2, 3]]]],
  ["tables.0.between", ["line", "step"], ["curve"]],
  ["functions.0.of", [], [["blow", "blow"], ["a b"]]],
  ["inputs.0.min", [-1], [undefined, "low"]],
  ["inputs.0.step", [0.5], [0, -1]],
  ["inputs.0.requires", [{ level: 2 }], [2]],
  ["choices.0.requires", [{ level: 2 }], [2]],
  ["choices.1.options", [], [undefined, []]],
  ["choices.0.options.0.times", [1, 1_000], [0, 1.5, 1_001]],
  ["items.1", [{ id: "a", kind: "coat" }], [{ kind: "coat" }, { name: "A" }, "A"]],
  ["items.1.unique", [true, false, "relic"], [[], ""]],
  ["items.1.values", [{}, { a: [1] }, { a: "level" }], [[], { a: [] }, { a: {} }, { a: ["level"] }, { "a b": 1 }]],
  ["items.1.requires", [{ level: 2 }], [2, { level: "high" }]],
  ["types.0.id", ["heavy armor"], [undefined, ""]],
  ["types.0.values", [{ a: [1], b: "level" }], [[], { "a b": 1 }]],
  ["values.0.on", [["coat"], ["none"]], [[[]], {}]],
  ["mods.0.fits", [], [undefined]],
  ["sets.0.bonuses.0.pieces", [1, 64], [undefined, 0, 65]],
  ["checks.0.message", [], [undefined]],
  ["presets.0.name", [], [undefined]],
  ["presets.0.equipment.body", [{ item: { name: "Own", kind: "coat" } }], [[], { with: [] }, { item: "Oilskin", mods: [] }]],
]) {
  test(`the schema and the reader agree on ${path}`, () => {
    for (const value of [...right, ...wrong]) {
      const [game, isRight] = [changed(path, value), right.includes(value)];
      assert.deepEqual([fitsSchema(game), !refusal(game)], [isRight, isRight], JSON.stringify(value));
    }
  });
}
