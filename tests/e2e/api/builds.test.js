import assert from "node:assert/strict";
import { test } from "node:test";
import { runInNewContext } from "node:vm";

import { Hero, axe, file, plate, warrior } from "./support.js";

const CLEAN = file("inputs/build-clean.json");
const BUILD = JSON.parse(CLEAN);

test("JSON.stringify of a hero gives the build file", () => {
  assert.equal(JSON.stringify(warrior(axe, plate), null, 2) + "\n", CLEAN.toString());
});

for (const [form, input] of Object.entries({
  "an object": BUILD,
  "an object from another context": runInNewContext(`(${CLEAN})`),
  text: CLEAN.toString(),
  "a Uint8Array": new Uint8Array(CLEAN),
  "part of a buffer": Buffer.concat([Buffer.from("junk"), CLEAN]).subarray(4),
  "an ArrayBuffer": new Uint8Array(CLEAN).buffer,
  "a share code": warrior(axe, plate).shareCode(),
  "a link": `https://example.org/#/b/${warrior(axe, plate).shareCode()}`,
  "Notepad's UTF-16": file("inputs/build-notepad-utf16.json"),
  "a chat message": file("inputs/build-from-chat.txt"),
  "a hand-edited file": file("inputs/build-hand-edited.json"),
})) {
  test(`parse of ${form} gives the build`, () => {
    assert.deepEqual(Hero.parse(input).toJSON(), BUILD);
  });
}

test("parse of a version 1 link gives its custom class and items", () => {
  const expected = JSON.parse(file("samples/v1/build-custom.json"));
  assert.deepEqual(Hero.parse(file("samples/v1/link.txt")).toJSON(), expected);
});

test("shareCode needs no escaping in a link", () => {
  assert.match(warrior(axe, plate).shareCode(), /^[\w-]+$/);
});

for (const [what, input, name, message] of [
  ["a misspelt key", file("inputs/build-misspelt-key.json"), "InvalidInputException", /"strength"/],
  ["a backup", file("samples/v1/backup.json"), "InvalidInputException", /not a single build/],
  ["a newer file", file("inputs/build-newer-version.json"), "NewerVersionException", /newer/],
  ["a newer object", { ...BUILD, version: 2 }, "NewerVersionException", /newer/],
  ["a cut-off code", warrior().shareCode().slice(0, -1), "DamagedLinkException", /cut off/],
  ["a code that runs on", `${warrior().shareCode()}x`, "DamagedLinkException", /altered/],
  ["another tool's code", "eNrtW1tz2zYWfq5_BUcz-5LYlkhJtpy", "InvalidInputException", /not a Panoply/],
  ["more than 16 MiB", new Uint8Array(2 ** 24 + 1), "TooLargeException", /16 MiB/],
  ["deep nesting", "[".repeat(100_000), "TooLargeException", /nested/],
]) {
  test(`parse of ${what} throws ${name}`, () => {
    assert.throws(() => Hero.parse(input), { name, message });
  });
}
