// Fifth edition: characters worked out from SRD 5.1, damage by counting dice, and the search.

import assert from "node:assert/strict";
import { test } from "node:test";

import { file, panoply } from "./support.js";

const bytes = file("../static/rulesets/srd5.json");
const game = JSON.parse(bytes);
const ruleset = panoply.Ruleset.parse(bytes);
const presets = game.presets.map(({ name, ...plan }) => [name, plan]);
const races = game.choices.find(({ id }) => id === "race").options.map(({ id }) => id);
const SCORES = ["baseStr", "baseDex", "baseCon", "baseInt", "baseWis", "baseCha"];

/** From words such as "human fighter 5", and the scores before race. */
function hero(who, scores = [], equipment = {}, { inputs, ...choices } = {}) {
  const [race, heroClass, level] = who.split(" ");
  const typed = Object.fromEntries(scores.map((score, at) => [SCORES[at], score]));
  return { class: heroClass, level: Number(level), inputs: { ...typed, ...inputs }, choices: { race, ...choices }, equipment };
}

const magic = (item, ...mods) => ({ item, with: mods });
const times = (count, what) => Array(count).fill(what);

function assertStats(plan, expected) {
  const { stats, inactive, broken } = ruleset.sheet(plan);
  assert.deepEqual([inactive, broken], [[], []], JSON.stringify(plan));
  for (const [id, number] of Object.entries(expected)) {
    assert.ok(stats[id] !== null && Math.abs(stats[id] - number) < 1e-9, `${id} is ${stats[id]}, not ${number}, for ${JSON.stringify(plan)}`);
  }
}

test("it has no warnings", () => assert.deepEqual(ruleset.warnings, []));

test("each class has a legal preset", () => {
  assert.deepEqual(game.presets.map((it) => it.class).sort(), game.classes.map(({ id }) => id));
  for (const [, plan] of presets) assertStats(plan, { pointsLeft: 0 });
});

test("every class, race and level is legal with nothing more chosen, and has every number", () => {
  assert.deepEqual([game.classes.length, races.length], [12, 9]);
  for (const { id } of game.classes) {
    for (const race of races) {
      for (let level = 1; level <= 20; level++) {
        const { stats, inactive, broken } = ruleset.sheet(hero(`${race} ${id} ${level}`));
        assert.deepEqual([inactive, broken, Object.values(stats).includes(null)], [[], [], false], `${race} ${id} ${level}`);
      }
    }
  }
});

test("score increases come at each class's own levels", () => {
  const more = { fighter: [6, 14], rogue: [10] };
  for (const { id } of game.classes) {
    for (let level = 1; level <= 20; level++) {
      const points = 2 * [4, 8, 12, 16, 19, ...(more[id] ?? [])].filter((it) => it <= level).length;
      const surplus = (count) => ruleset.sheet(hero(`tiefling ${id} ${level}`, [], {}, { increases: [...times(points, "str"), ...times(count, "dex")] })).inactive;
      assert.deepEqual([surplus(0), surplus(1)], [[], ["increases/dex"]], `${id} ${level}`);
    }
  }
});

const CHARACTERS = {
  "a fighter with sword and shield": [
    hero("human fighter 1", [15, 13, 14], { mainHand: "longsword", offHand: "shield", armor: "chain-mail" }),
    { ac: 18, hp: 12, initiative: 2, attackBonus: 5, dpr: 0.55 * 7.5 + 0.05 * 4.5, strSave: 5, dexSave: 2, weight: 64, capacity: 240, speed: 30 },
  ],
  "a dwarf, unslowed by plate and trained in the warhammer": [
    hero("hill-dwarf cleric 5", [12, 8, 14, 10, 15], { mainHand: "warhammer", armor: "plate" }),
    { ac: 18, hp: 8 + 4 * 5 + 5 * 3 + 5, speed: 25, attackBonus: 4, damageSides: 10, spellDc: 14, spellAttack: 6, untrainedArmor: 1, hitChance: 25 },
  ],
  "a weak paladin in plate": [hero("tiefling paladin 6", [14, 8, 10, 10, 10, 14], { armor: "plate" }, { style: ["defense"] }), { ac: 19, speed: 20, chaSave: 9, dexSave: 2, spellDc: 14, noisy: 1 }],
  "the same in mithral": [hero("tiefling paladin 6", [14], { armor: magic("plate", "mithral-armor") }), { speed: 30, noisy: 0 }],
  "a ranger in half plate": [hero("high-elf ranger 2", [10, 16], { mainHand: "longbow", armor: magic("half-plate", "+1") }, { style: ["archery"] }), { ac: 18, attackBonus: 8, passivePerception: 12 }],
  "a wizard with a sword": [hero("rock-gnome wizard 20", [10, 14, 13, 18], { mainHand: "longsword" }), { attackBonus: 0, hp: 6 + 19 * 4 + 40, spellDc: 19, ac: 12, speed: 25 }],
  "an elf wizard with a sword": [hero("high-elf wizard 1", [], { mainHand: "longsword" }), { attackBonus: 2 }],
  "an archmage": [hero("human wizard 17", [10, 13, 10, 17], { mainHand: "staff-of-power", robe: "robe-of-the-archmagi", neck: "amulet-of-health" }), { ac: 19, spellDc: 20, spellAttack: 14, con: 19, intSave: 12, attackBonus: 8 }],
  "a barbarian past 20": [
    hero("half-orc barbarian 20", [18, 14, 17], { offHand: "shield" }, { increases: ["con", "con"] }),
    { str: 24, con: 24, ac: 10 + 2 + 7 + 2, hp: 12 + 19 * 7 + 140, speed: 40 },
  ],
  "a monk": [hero("human monk 14", [10, 17, 13, 10, 15], { wrists: "bracers-of-defense" }), { ac: 19, speed: 55, damageSides: 8, attackBonus: 9, kiDc: 16, chaSave: 5 }],
  "a monk with a shield": [hero("human monk 14", [10, 17, 13, 10, 15], { offHand: "shield", wrists: "bracers-of-defense" }), { ac: 16, speed: 30, attackBonus: 5, bonusAction: 0, hitDamage: 1 }],
  "a bard of all trades": [
    hero("half-elf bard 5", [10, 13, 10, 10, 10, 16], { stone1: "stone-of-good-luck" }, { halfElf: ["dex", "wis"], skills: ["persuasion", "stealth"], expertise: ["persuasion"] }),
    { initiative: 4, persuasion: 11, stealth: 6, arcana: 2, dexSave: 6, wisSave: 1 },
  ],
  "a rogue of level 15": [hero("lightfoot-halfling rogue 15", [8, 16], { mainHand: "crossbow-hand", armor: "studded-leather" }), { wisSave: 5, sneakDice: 8, sneakAttack: 0, ac: 16, attackBonus: 9 }],
  "a dragonborn": [hero("dragonborn sorcerer 11", [10, 10, 14]), { breathDice: 4, breathDc: 14 }],
  "scores that items set or raise": [
    hero("human fighter 1", [18, 18, 10, 18], { hands: "gauntlets-of-ogre-power", stone1: "ioun-stone-of-agility", waist: "belt-of-fire-giant-strength" }, { inputs: { studied: 1 }, books: ["tome-of-clear-thought"] }),
    { str: 25, dex: 20, int: 21, attuned: 3 },
  ],
};
for (const [name, [plan, expected]] of Object.entries(CHARACTERS)) test(`${name} has the SRD's numbers`, () => assertStats(plan, expected));

test("a two-handed weapon closes the off hand", () => {
  const plan = ruleset.equip(hero("human fighter 1", [], { offHand: "shield" }), "mainHand", "greatsword");
  assert.deepEqual([ruleset.sheet(plan).inactive, ruleset.sheet(plan).stats.ac], [["offHand"], 10]);
  assert.throws(() => ruleset.equip(plan, "offHand", "dagger"), { name: "InvalidEquipException" });
});

test("each check marks the build that breaks it", () => {
  const buying = { inputs: { pointBuy: 1 } };
  const four = { mainHand: magic("longsword", "flame-tongue"), ring: "ring-of-protection", cloak: "cloak-of-protection", neck: "amulet-of-health" };
  assertStats(hero("human fighter 1", [15, 15, 15, 8, 8, 8], {}, buying), { pointsLeft: 0 });
  for (const [plan, message] of [
    [hero("human fighter 1", [16, 8, 8, 8, 8, 8], {}, buying), /8 to 15/],
    [hero("human fighter 1", [15, 15, 15, 9, 8, 8], {}, buying), /27 points/],
    [hero("human fighter 4", [18], {}, { increases: ["str", "str"] }), /past 20/],
    [hero("human fighter 1", [], four), /attunement/],
    [hero("human fighter 1", [], { mainHand: magic("scimitar", "defender"), offHand: magic("shortsword", "defender") }), /two copies/],
    [hero("human fighter 1", [3], { armor: "plate" }), /too heavy/],
    [hero("human fighter 1", [], { mainHand: "sling", offHand: "shield" }), /free hand/],
    [hero("human fighter 1", [], { mainHand: magic("rapier", "vorpal-sword") }), /slashing/],
    [hero("human fighter 1", [], {}, { skills: ["arcana", "nature", "stealth"] }), /class's list/],
    [hero("human rogue 1", [], {}, { expertise: ["stealth"] }), /needs proficiency/],
  ]) {
    const { broken } = ruleset.sheet(plan);
    assert.equal(broken.length, 1, String(message));
    assert.match(broken[0], message);
  }
});

// The oracle goes through every face of every die, and shares no formula with the ruleset.

const faces = (sides) => Array.from({ length: sides }, (_, at) => at + 1);
const mean = (numbers) => numbers.reduce((sum, it) => sum + it, 0) / numbers.length;

/** The chance of each total of some dice. */
function totals(dice, rerolled) {
  let chances = [1];
  for (const [at, sides] of dice.entries()) {
    const next = [];
    const results = faces(sides).flatMap((face) => faces(sides).map((again) => (at < rerolled && face <= 2 ? again : face)));
    chances.forEach((chance, total) => results.forEach((face) => (next[total + face] = (next[total + face] ?? 0) + chance / results.length)));
    chances = next;
  }
  return chances;
}

/** The d20 that counts, for each way that two dice and a halfling's spare one can fall. */
function d20s({ edge = 0, lucky = false }) {
  return faces(20).flatMap((first) => faces(20).flatMap((second) => faces(20).map((spare) => {
    const dice = edge ? [first, second] : [first];
    if (lucky && dice.includes(1)) dice[dice.indexOf(1)] = spare;
    return edge < 0 ? Math.min(...dice) : Math.max(...dice);
  })));
}

/** The mean damage of these attacks, in order. Sneak Attack goes on the first that hits. */
function round([attack, ...rest], ac, sneak = 0) {
  if (!attack) return 0;
  const { toHit, dice, bonus, extra = [], onCrit = [], rerolls = false } = attack;
  const damage = (own, others) => totals([...own, ...others], rerolls ? own.length : 0).reduce((sum, chance, total) => sum + chance * Math.max(0, total + bonus), 0);
  const riders = [...extra, ...times(sneak, 6)];
  const [afterMiss, afterHit] = [round(rest, ac, sneak), round(rest, ac)];
  const [hit, crit] = [damage(dice, riders), damage([...dice, ...dice, ...onCrit], [...riders, ...riders])];
  return mean(d20s(attack).map((roll) => (roll === 20 ? crit + afterHit : roll > 1 && roll + toHit >= ac ? hit + afterHit : afterMiss)));
}

const swing = (toHit, dice, bonus, more) => ({ toHit, dice, bonus, ...more });
const twoBlades = { mainHand: "shortsword", offHand: "dagger" };
const ROUNDS = {
  "a versatile weapon in both hands": [hero("human fighter 5", [15], { mainHand: "longsword" }), times(2, swing(6, [10], 3))],
  "dueling, which keeps it in one": [hero("human fighter 11", [15], { mainHand: magic("longsword", "+2") }, { style: ["dueling"] }), times(3, swing(9, [8], 7))],
  "great weapon fighting": [hero("half-orc fighter 20", [18], { mainHand: "greatsword" }, { style: ["great-weapon-fighting"] }), times(4, swing(11, [6, 6], 5, { rerolls: true, onCrit: [6] }))],
  "two weapons": [hero("human ranger 5", [8, 17], twoBlades), [...times(2, swing(7, [6], 4)), swing(7, [4], 0)]],
  "two weapons with the style": [hero("human ranger 2", [8, 17], twoBlades, { style: ["two-weapon-fighting"] }), [swing(6, [6], 4), swing(6, [4], 4)]],
  "a second weapon beside one that is not light": [hero("human fighter 1", [8, 17], { mainHand: "rapier", offHand: "dagger" }, { style: ["dueling"] }), [swing(6, [8], 4)]],
  "a penalty, which stops at no damage": [hero("tiefling fighter 1", [3], { mainHand: "club", offHand: "handaxe" }), [swing(-2, [4], -4), swing(-2, [6], -4)]],
  "loading": [hero("human fighter 11", [8, 17], { mainHand: magic("crossbow-heavy", "+1", "ammunition-2") }, { style: ["archery"] }), [swing(13, [10], 7)]],
  "a blowgun": [hero("human fighter 5", [8, 17], { mainHand: "blowgun" }), [swing(7, [], 5)]],
  "a net": [hero("human fighter 5", [8, 17], { mainHand: "net" }), []],
  "bare hands": [hero("half-orc fighter 1", [14]), [swing(5, [], 4)]],
  "a gnome's heavy weapon": [hero("rock-gnome fighter 1", [16], { mainHand: "maul" }), [swing(5, [6, 6], 3, { edge: -1 })]],
  "advantage that cancels it": [hero("rock-gnome fighter 1", [16], { mainHand: "maul" }, { inputs: { advantage: 1, disadvantage: 1 } }), [swing(5, [6, 6], 3)]],
  "a halfling's longbow": [hero("lightfoot-halfling ranger 1", [8, 14], { mainHand: "longbow", wrists: "bracers-of-archery" }), [swing(5, [8], 5, { edge: -1, lucky: true })]],
  "reckless rage and brutal criticals": [hero("half-orc barbarian 13", [18], { mainHand: "greataxe" }, { inputs: { raging: 1, reckless: 1 } }), times(2, swing(10, [12], 8, { edge: 1, onCrit: [12, 12, 12] }))],
  "a lone weapon in the off hand": [hero("human fighter 5", [15], { offHand: magic("longsword", "+1") }), times(2, swing(7, [10], 4))],
  "rage in heavy armor": [hero("human barbarian 1", [15], { mainHand: "greataxe", armor: "ring-mail" }, { inputs: { raging: 1 } }), [swing(5, [12], 3, { edge: -1 })]],
  "sneak attack with two blades": [hero("lightfoot-halfling rogue 5", [8, 16], twoBlades, { inputs: { allyNear: 1 } }), [swing(7, [6], 4, { lucky: true }), swing(7, [4], 0, { lucky: true })], 3],
  "sneak attack by advantage": [hero("lightfoot-halfling rogue 3", [8, 16], { mainHand: "shortbow" }, { inputs: { advantage: 1 } }), [swing(6, [6], 4, { edge: 1, lucky: true })], 2],
  "no sneak attack at a disadvantage": [hero("human rogue 3", [8, 17], { mainHand: "rapier" }, { inputs: { allyNear: 1, disadvantage: 1 } }), [swing(6, [8], 4, { edge: -1 })]],
  "a scimitar of speed, untrained": [hero("human rogue 1", [8, 17], { mainHand: "scimitar-of-speed" }, { inputs: { allyNear: 1 } }), times(2, swing(6, [6], 6)), 1],
  "martial arts": [hero("human monk 5", [8, 17], { mainHand: "quarterstaff" }), [...times(2, swing(7, [8], 4)), swing(7, [6], 4)]],
  "a flurry of blows": [hero("human monk 17", [8, 17], { mainHand: "dagger" }, { inputs: { flurry: 1 } }), times(4, swing(10, [10], 4))],
  "a paladin's flame tongue": [hero("human paladin 11", [17], { mainHand: magic("greatsword", "flame-tongue") }, { style: ["great-weapon-fighting"] }), times(2, swing(8, [6, 6], 4, { rerolls: true, extra: [6, 6, 8] }))],
  "a vicious weapon": [hero("human cleric 1", [15], { mainHand: magic("mace", "vicious-weapon") }), [swing(5, [6], 3, { onCrit: [6, 6] })]],
};
for (const [name, [plan, attacks, sneak]] of Object.entries(ROUNDS)) {
  test(`DPR agrees with the dice: ${name}`, () => {
    for (const targetAc of [2, 16, 35]) assertStats({ ...plan, inputs: { ...plan.inputs, targetAc } }, { dpr: round(attacks, targetAc, sneak) });
  });
}

test("a raging hero uses a finesse weapon with whichever ability deals more, in each hand", () => {
  for (const [str, dex, reckless, targetAc] of [[16, 18, 1, 15], [16, 18, 0, 10], [16, 18, 0, 25], [10, 18, 0, 15], [10, 18, 1, 18]]) {
    const [strMod, dexMod] = [str, dex].map((score) => (score - 10) / 2);
    const best = (die, share) => Math.max(round([swing(strMod + 3, [die], share * strMod + 2, { edge: reckless })], targetAc), round([swing(dexMod + 3, [die], share * dexMod)], targetAc));

    const plan = hero("tiefling barbarian 5", [str, dex], twoBlades, { inputs: { raging: 1, reckless, targetAc } });

    assertStats(plan, { dpr: 2 * best(6, 1) + best(4, 0) });
  }
});

test("the search finds the weapons and style that trying them all does", () => {
  const plan = hero("half-orc fighter 5", [16, 14]);
  const only = game.items.filter((it) => !it.rarity && game.slots.slice(0, 2).some((slot) => slot.accepts.includes(it.kind))).map(({ id }) => id);
  const fitting = (slot) => only.filter((id) => slot.accepts.includes(game.items.find((it) => it.id === id).kind));
  const values = game.choices.find(({ id }) => id === "style").options.flatMap(({ id }) =>
    fitting(game.slots[0]).flatMap((mainHand) => [{}, ...fitting(game.slots[1]).map((offHand) => ({ offHand }))].map((off) => {
      const { stats, inactive, broken } = ruleset.sheet({ ...plan, choices: { ...plan.choices, style: [id] }, equipment: { mainHand, ...off } });
      return inactive.length + broken.length ? 0 : stats.dpr;
    })));

  const { results, proved } = ruleset.optimize(plan, { maximize: "dpr", vary: ["style"], only: [...only, ...only] });

  assert.deepEqual([proved, results[0].value], [true, Math.max(...values)]);
});

test("the search proves each preset's best weapon, style and items", () => {
  for (const [name, plan] of presets) {
    const { dpr, ac } = ruleset.sheet(plan).stats;

    const { results, proved } = ruleset.optimize(plan, { maximize: "dpr", subjectTo: [`ac >= ${ac}`], vary: ["style"], top: 1, seconds: 30 });

    // No weapon or style adds to the wizard's spell.
    assert.ok(proved && (plan.class === "wizard" ? results[0].value >= dpr : results[0].value > dpr), name);
    assertStats(results[0].plan, { dpr: results[0].value });
  }
});
