import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { replay } from "./support.js";

const sample = (name) => readFileSync(new URL(`../../samples/v1/${name}`, import.meta.url), "utf8");
const record = JSON.parse(sample("castle-replay.json"));
const verified = { mode: "castle", outcome: "defeat", score: record.result.score, verified: true };

test("replay of a castle run that was played natively verifies, with its score", () => {
  assert.deepEqual(replay(sample("castle-replay.json")), verified);
});

test("replay of a won run with loot, played natively, verifies", () => {
  assert.deepEqual(replay(sample("../v2/castle-replay.json")), { ...verified, outcome: "victory", score: 21 });
});

test("replay of a castle link verifies", () => {
  assert.deepEqual(replay(sample("castle-replay-link.txt")), verified);
});

test("replay of a castle run with a raised score is unverified", () => {
  const raised = { ...record, result: { ...record.result, score: 99 } };

  assert.deepEqual(replay(JSON.stringify(raised)), { ...verified, score: 99, verified: false });
});

test("replay of a castle run with an unknown move throws, and names its place", () => {
  assert.throws(() => replay(JSON.stringify({ ...record, moves: ["dance"] })), /At moves\[0\]/);
});

test("replay of an unknown mode throws, and names the modes", () => {
  assert.throws(() => replay(JSON.stringify({ ...record, mode: "castel" })), /Did you mean "castle"/);
});
