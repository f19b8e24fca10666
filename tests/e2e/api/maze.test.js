import assert from "node:assert/strict";
import { test } from "node:test";

import { recordAtLevel, route } from "../support/maze.js";
import { file, generateMaze, replay } from "./support.js";

const record = JSON.parse(file("samples/v1/maze.json"));
const edited = (changes) => JSON.stringify({ ...record, ...changes });

test("generateMaze gives square rows with one start, one trophy and two portals", () => {
  const rows = generateMaze({ seed: 7, level: 1 });

  assert.deepEqual(rows.map((row) => row.length), Array(17).fill(17));
  assert.equal([...rows.join("").replace(/[#.c]/g, "")].sort().join(""), "PPST");
});

test("generateMaze at the highest seed and level gives 61 rows with a way through", () => {
  const rows = generateMaze({ seed: 2 ** 32 - 1, level: 999 });

  assert.equal(rows.length, 61);
  assert.ok(route(rows).length >= 116);
});

test("generateMaze with bad input throws an error that names the field", () => {
  const cases = [
    [undefined, /maze/],
    [{ seed: -1, level: 1 }, /maze\.seed/],
    [{ seed: 1.5, level: 1 }, /maze\.seed/],
    [{ seed: 1, level: 0 }, /maze\.level/],
    [{ seed: 1 }, /maze\.level/],
  ];
  for (const [input, message] of cases) assert.throws(() => generateMaze(input), { name: "InvalidInputException", message });
});

test("replay of a record made natively, or of its link, verifies its score", () => {
  for (const name of ["maze.json", "maze-link.txt"]) {
    const expected = { mode: "maze", outcome: "defeat", score: record.result.points, verified: true };
    assert.deepEqual(replay(file(`samples/v1/${name}`)), expected);
  }
});

test("replay of a record with inflated points gives the real score, unverified", () => {
  const { score, verified } = replay(edited({ result: { ...record.result, points: 999_999 } }));

  assert.deepEqual([score, verified], [record.result.points, false]);
});

test("replay of walks through generateMaze's first eleven mazes wins each", () => {
  // The red stays slow, so that the route alone is enough.
  const rules = { ...JSON.parse(file("../static/content/maze.json")), dexteritySpeed: 0, redGrowth: 0 };
  const walked = recordAtLevel({ ...record, rules }, 12, generateMaze, rules.walkSpeed);
  const { score } = replay(JSON.stringify(walked));

  const { verified } = replay(JSON.stringify({ ...walked, result: { ...walked.result, points: score } }));

  assert.equal(verified, true);
});

test("replay of the longest record, of standing still, ends", () => {
  const result = { outcome: "retired", level: 1, points: 1000, ticks: 864_000 };

  assert.equal(replay(edited({ inputs: "", result })).verified, true);
});
