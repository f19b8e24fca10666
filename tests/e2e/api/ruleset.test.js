import assert from "node:assert/strict";
import { test } from "node:test";

import { BAD_VALUES } from "./bad-values.js";
import { axe, file, panoply, plate, warrior } from "./support.js";

const { Ruleset } = panoply;
const BYTES = file("inputs/emberfall.json");
const TEXT = BYTES.toString();
const GAME = JSON.parse(TEXT);
const [PRESET] = GAME.presets;
const emberfall = Ruleset.parse(GAME);

const near = (found, expected) => assert.ok(Math.abs(found - expected) < 1e-9, `${found} is not ${expected}`);
const withStats = (...stats) => ({ ...GAME, stats: [...GAME.stats, ...stats] });

test("sheet of a preset gives its stats unrounded, with nothing inactive or broken", () => {
  const { stats: { dps, hit, ...whole }, ...rest } = emberfall.sheet(PRESET);
  assert.deepEqual(whole, { strength: 18, life: 192, armor: 57, crit: 25, load: 35 });
  near(dps, 39.984);
  near(hit, 22.848);
  assert.deepEqual(rest, { inactive: [], broken: [] });
});

test("sheet of a flawed plan lists what is inactive and which checks fail", () => {
  const { inactive, broken } = emberfall.sheet({ ...PRESET, class: "stalker", level: 4, inputs: { might: 15, grace: 15 } });
  assert.deepEqual(inactive, ["talents/brutal", "chest"]);
  assert.deepEqual(broken, ["Might and Grace cost more than 11 points."]);
});

test("sheet gives null for no value, 0 for minus zero, and any id as a key of its own", () => {
  const added = [{ id: "void", formula: "1 / 0" }, { id: "zero", formula: "-0" }, { id: "__proto__", formula: 3, show: 0 }];
  const { stats } = Ruleset.parse(withStats(...added)).sheet({});
  assert.deepEqual(Object.entries(stats).slice(-3), [["void", null], ["zero", 0], ["__proto__", 3]]);
});

test("parse of an object, text or bytes gives the same ruleset", () => {
  const [bytes, utf16] = [new Uint8Array(BYTES), Buffer.from(`\uFEFF${TEXT}`, "utf16le")];
  for (const input of [GAME, TEXT, BYTES, bytes, bytes.buffer, utf16, `Here:\n\`\`\`json\n${TEXT}\`\`\``]) {
    assert.deepEqual(Ruleset.parse(input).toJSON(), GAME);
  }
});

test("parse of a faulty file names every problem's place", () => {
  const faulty = Array.from({ length: 12 }, (_, at) => ({ id: `s${at}`, formula: "1 + lfie" }));
  const lines = faulty.map((_, at) => `At stats[${7 + at}].formula: Column 5: "lfie" is not a stat or an input. Did you mean "life"?`);
  assert.throws(() => Ruleset.parse(withStats(...faulty)), { name: "InvalidInputException", message: lines.join("\n") });
});

test("parse of what is no ruleset of this version throws an Error that is named for the cause", () => {
  const slots = Array.from({ length: 65 }, (_, at) => ({ id: `s${at}`, accepts: [] }));
  const values = Object.fromEntries(Array.from({ length: 1_001 }, (_, at) => [`k${at}`, 1]));
  for (const [input, name, message] of [
    [TEXT.slice(0, 500), "InvalidInputException", /stops early/],
    [file("inputs/build-clean.json"), "InvalidInputException", /not a ruleset/],
    [{ ...GAME, id: NaN }, "InvalidInputException", /^At id: /],
    [{ ...GAME, classes: [{ id: "warden", values: { life: Infinity } }] }, "InvalidInputException", /^At classes\[0\].values.life: /],
    [{ ...GAME, version: 3 }, "NewerVersionException", /newer Panoply/],
    [{ ...GAME, slots }, "TooLargeException", /64 slots/],
    [{ ...GAME, classes: [{ id: "warden", values }] }, "TooLargeException", /too large/],
  ]) {
    assert.throws(() => Ruleset.parse(input), Error);
    assert.throws(() => Ruleset.parse(input), { name, message });
  }
});

test("parse of functions nested past the limit throws, and up to it gives the value", () => {
  const nested = (count) => {
    const functions = Array.from({ length: count }, (_, at) => ({ id: `f${at}`, of: ["n"], formula: at ? `f${at - 1}(n)` : "n" }));
    return Ruleset.parse({ ...withStats({ id: "deep", formula: `f${count - 1}(7)` }), functions: [...GAME.functions, ...functions] });
  };
  assert.equal(nested(170).sheet({}).stats.deep, 7);
  assert.throws(() => nested(4_000), { name: "InvalidInputException", message: /nested too deeply/ });
});

test("warnings lists what looks like a mistake", () => {
  assert.deepEqual(emberfall.warnings, []);
  const { warnings } = Ruleset.parse(withStats({ id: "luck", formula: "sum(luck)" }));
  assert.deepEqual(warnings, ['A formula reads the value "luck", which nothing has.']);
});

test("builtIn classic gives the numbers that Hero gives", () => {
  const { stats } = Ruleset.builtIn("classic").sheet({ class: "warrior", equipment: { weapon: axe.name, body: plate.name } });
  assert.equal(stats.dps, warrior(axe, plate).sheet().dps);
});

test("builtIn of an unknown id names the known ones", () => {
  assert.throws(() => Ruleset.builtIn("clasic"), { name: "InvalidInputException", message: /Did you mean "classic"\? Use classic/ });
});

test("toJSON of any ruleset parses back to one with the same file and sheets", () => {
  for (const ruleset of [emberfall, Ruleset.builtIn("classic"), Ruleset.builtIn("duskmarch"), Ruleset.builtIn("srd5")]) {
    for (const copy of [Ruleset.parse(ruleset.toJSON()), Ruleset.parse(JSON.stringify(ruleset))]) {
      assert.deepEqual(copy.toJSON(), ruleset.toJSON());
      for (const plan of [{}, ...(ruleset.toJSON().presets ?? [])]) assert.deepEqual(copy.sheet(plan), ruleset.sheet(plan));
    }
  }
});

test("equip gives a new plan, in which another piece may be inactive", () => {
  const { name, ...before } = structuredClone(PRESET);
  const plan = emberfall.equip(PRESET, "mainHand", "slag-maul");
  assert.deepEqual(PRESET, { name, ...before });
  assert.deepEqual(plan, { ...before, equipment: { ...before.equipment, mainHand: "slag-maul" } });
  assert.deepEqual(emberfall.sheet(plan).inactive, ["offHand"]);
  near(emberfall.sheet(plan).stats.dps, 38.95584);
});

test("equip takes a player's own item with mods", () => {
  const worn = { item: { name: "Mine", kind: "weapon", values: { weight: 9 } }, with: ["honed"] };
  const plan = emberfall.equip({}, "mainHand", worn);
  assert.deepEqual(plan, { equipment: { mainHand: worn } });
  assert.equal(emberfall.sheet(plan).stats.load, 9);
});

test("equip of what would be inactive throws InvalidEquipException with every reason", () => {
  const message = "This hero cannot use maul gear. Needs level 3; you are level 1. Needs Strength 14; you have 11.";
  assert.throws(() => emberfall.equip({ class: "stalker" }, "mainHand", "slag-maul"), { name: "InvalidEquipException", message });
  assert.throws(() => emberfall.equip({}, "chest", "buckler"), { name: "InvalidEquipException", message: /goes in Off hand/ });
});

test("an invalid plan, slot or item throws InvalidInputException with its place", () => {
  for (const [call, message] of [
    [() => emberfall.sheet({ class: "wardn" }), /^At class: .* Did you mean "warden"\?$/],
    [() => emberfall.sheet({ levle: 2 }), /^At plan.levle: /],
    [() => emberfall.sheet({ inputs: { might: NaN } }), /^At plan.inputs.might: /],
    [() => emberfall.sheet({ equipment: { chest: "buckler" } }), /^At equipment.chest: /],
    [() => emberfall.equip({ level: 21 }, "offHand", "buckler"), /^At level: /],
    [() => emberfall.equip({}, "feet", "buckler"), /^At slot: /],
    [() => emberfall.equip({}, "offHand", "pavise"), /^At item: /],
  ]) {
    assert.throws(call, { name: "InvalidInputException", message });
  }
});

// Each has the bad values that happen to be right there.
const EMPTY = ["an empty object", "an object without a prototype"];
for (const [place, call, right] of [
  ["parse", (value) => Ruleset.parse(value), []],
  ["a field of parse", (value) => Ruleset.parse({ ...GAME, stats: value }), []],
  ["builtIn", (value) => Ruleset.builtIn(value), []],
  ["sheet", (value) => emberfall.sheet(value), EMPTY],
  ["a field of sheet", (value) => emberfall.sheet({ equipment: { chest: value } }), ["undefined", "null"]],
  ["equip's plan", (value) => emberfall.equip(value, "offHand", "buckler"), EMPTY],
  ["equip's slot", (value) => emberfall.equip({}, value, "buckler"), []],
  ["equip's item", (value) => emberfall.equip({}, "offHand", value), []],
]) {
  test(`a bad value for ${place} throws a named exception, and the ruleset still works`, () => {
    for (const [name, value] of Object.entries(BAD_VALUES)) {
      if (right.includes(name)) call(value);
      else assert.throws(() => call(value), { name: /^(InvalidInput|TooLarge)Exception$/ }, name);
      assert.equal(emberfall.sheet(PRESET).stats.life, 192, name);
    }
  });
}
