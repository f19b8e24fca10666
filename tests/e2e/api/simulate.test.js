import assert from "node:assert/strict";
import { test } from "node:test";
import { panoply, warrior } from "./support.js";

const { battle, simulate } = panoply;

const sword = { kind: "weapon", name: "Ogre's Bane", type: "sword", damage: 500, attackSpeed: 1 };
const ogre = { name: "Ogre", element: "earth", health: 100, damage: 9999, weight: 9 };

/** Won unless the ogre's first blow picks the one hero of four who can fell it. */
const fight = {
  party: [warrior(sword), warrior(), warrior(), warrior()].map((hero) => hero.toJSON()),
  encounter: { name: "Den", enemies: [ogre] },
  seed: 7,
  tactics: "attack-only",
};

test("simulate of a fight won three times in four has that inside its interval", () => {
  const { interval, ...odds } = simulate({ ...fight, runs: 10_000 });

  assert.ok(interval[0] < 0.75 && 0.75 < interval[1] && interval[1] - interval[0] < 0.02);
  assert.deepEqual(odds, { runs: 10_000, wins: odds.wins, losses: 10_000 - odds.wins, draws: 0, winRate: odds.wins / 10_000 });
});

test("simulate twice with one seed gives the same odds", () => {
  assert.deepEqual(simulate({ ...fight, runs: 500 }), simulate({ ...fight, runs: 500 }));
});

test("simulate of one run is the battle with that seed", () => {
  for (let seed = 0; seed < 30; seed++) {
    const isWon = battle({ ...fight, seed }).outcome === "victory";
    assert.equal(simulate({ ...fight, seed, runs: 1 }).wins, Number(isWon));
  }
});

test("simulate on the training dummy counts draws", () => {
  const { draws, winRate } = simulate({ ...fight, encounter: "training-dummy", runs: 3 });

  assert.deepEqual([draws, winRate], [3, 0]);
});

for (const runs of [0, -1, 1.5, 10_000_001, NaN, "many", undefined]) {
  test(`simulate with ${runs} runs throws an error that names the field`, () => {
    assert.throws(() => simulate({ ...fight, runs }), { name: "InvalidInputException", message: /fight\.runs/ });
  });
}
