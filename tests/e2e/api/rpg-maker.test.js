import assert from "node:assert/strict";
import { test } from "node:test";
import { file, panoply } from "./support.js";

const NAMES = ["System", "Actors", "Classes", "Weapons", "Armors", "Enemies", "Skills"];
const project = Object.fromEntries(NAMES.map((name) => [`${name}.json`, file(`inputs/rpg-maker/data/${name}.json`)]));

test("a project's files, as bytes, text or a zip, give a Ruleset and notes", () => {
  const texts = Object.fromEntries(Object.entries(project).map(([name, bytes]) => [`www/data/${name}`, `\uFEFF${bytes}`]));

  for (const files of [project, { ...texts, "img/title.png": null }, { "game.zip": file("inputs/rpg-maker.zip") }]) {
    const { ruleset, notes } = panoply.readRpgMaker(files);

    assert.ok(ruleset instanceof panoply.Ruleset);
    assert.equal(ruleset.sheet({ level: 5, equipment: { slot1: "weapon-1" } }).stats.skill1, 84);
    assert.equal(notes.length, 4);
  }
});

test("anything else is an InvalidInputException that says why", () => {
  const cases = [[null, /object of files/], [{ ...project, "Skills.json": 5 }, /object of files/], [{ "Actors.json": "[]" }, /lacks System\.json/]];

  for (const [files, message] of cases) assert.throws(() => panoply.readRpgMaker(files), { name: "InvalidInputException", message });
});
