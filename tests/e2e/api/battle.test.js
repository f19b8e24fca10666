import assert from "node:assert/strict";
import { test } from "node:test";

import { Hero, axe, battle, encounters, file, replay, warrior } from "./support.js";

const CLASSES = "mage ranger rogue warrior knight engineer thief black-mage white-mage".split(" ");
const rat = { name: "Rat", element: "earth", health: 10, damage: 3, weight: 15 };

function outfitted(classId, level) {
  const hero = new Hero("Zoë", classId);
  hero.setLevel(level);
  for (const item of Object.values(hero.bestGear())) hero.equip(item);
  return hero;
}

function ambush(changes) {
  const party = ["knight", "thief", "mage", "white-mage"].map((id) => outfitted(id, 10).toJSON());
  return { party, encounter: "fen-ambush", seed: 7, ...changes };
}

test("encounters lists id, name and level, with the training dummy", () => {
  assert.ok(encounters().length >= 13);
  assert.deepEqual(encounters().at(-1), { id: "training-dummy", name: "Training Dummy", level: 1 });
});

test("battle of every built-in encounter ends, and its record verifies", () => {
  for (const { id } of encounters()) {
    const { outcome, record } = battle(ambush({ encounter: id }));
    assert.deepEqual(replay(record), { mode: "arena", outcome, verified: true }, id);
  }
});

test("battle with the same seed repeats, and with another differs", () => {
  assert.deepEqual(battle(ambush()), battle(ambush()));
  assert.notDeepEqual(battle(ambush()).events, battle(ambush({ seed: 2 ** 32 - 1 })).events);
});

test("battle against a user-made encounter gives plain events", () => {
  const encounter = { name: "Cellar", enemies: [rat] };
  const result = battle({ party: [warrior(axe).toJSON()], encounter, seed: 0, tactics: "attack-only" });
  assert.deepEqual([result.outcome, result.seconds, result.damageDealt], ["victory", 1.818182, [14.7]]);
  assert.deepEqual(result.events.slice(0, 2), [
    { type: "act", seconds: 0.909091, actor: 0, action: "attack", target: 1, text: "Zoë attacks Rat." },
    { type: "damage", seconds: 0.909091, actor: 0, target: 1, amount: 7.35, text: "Rat takes 7.35 damage." },
  ]);
});

test("battle of a novice against the last boss is a defeat", () => {
  assert.equal(battle({ party: [warrior().toJSON()], encounter: "ash-dragon", seed: 1 }).outcome, "defeat");
});

for (const classId of CLASSES) {
  test(`battle on the dummy gives a ${classId} the sheet's DPS within 1%`, () => {
    const hero = outfitted(classId, 30);
    const fight = { party: [hero.toJSON()], encounter: "training-dummy", seed: 1, tactics: "attack-only" };
    const { damageDealt, seconds } = battle(fight);
    assert.ok(Math.abs(damageDealt[0] / seconds / hero.sheet().dps - 1) < 0.01);
  });
}

test("battle with a wrong value names its place", () => {
  const build = warrior().toJSON();
  for (const [changes, message] of [
    [{ party: [] }, /^At fight\.party: Expected 1 to 4 heroes, but found 0/],
    [{ party: Array(5).fill(build) }, /^At fight\.party: .* found 5/],
    [{ party: [{ ...build, level: 0 }] }, /^At fight\.party\[0\]\.level/],
    [{ encounter: "fen-ambsh" }, /Did you mean "fen-ambush"/],
    [{ encounter: { name: "Cellar", enemies: [{ ...rat, health: 0 }] } }, /enemies\[0\]\.health/],
    [{ seed: 1.5 }, /^At fight\.seed/],
    [{ seed: 2 ** 32 }, /^At fight\.seed/],
    [{ tactics: "flee" }, /^At fight\.tactics/],
  ]) {
    assert.throws(() => battle(ambush(changes)), { name: "InvalidInputException", message });
  }
});

test("replay of the frozen file and link verifies", () => {
  for (const input of [file("samples/v1/replay.json"), `${file("samples/v1/replay-link.txt")}`]) {
    assert.deepEqual(replay(input), { mode: "arena", outcome: "victory", verified: true });
  }
});

test("replay of a record with another result opens unverified", () => {
  const record = JSON.parse(file("samples/v1/replay.json"));
  record.result.outcome = "draw";
  assert.deepEqual(replay(JSON.stringify(record)), { mode: "arena", outcome: "draw", verified: false });
});

test("replay of a link that was cut off throws DamagedLinkException", () => {
  const link = `${file("samples/v1/replay-link.txt")}`.slice(0, 400);
  assert.throws(() => replay(link), { name: "DamagedLinkException" });
});
