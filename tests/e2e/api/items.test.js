import assert from "node:assert/strict";
import { test } from "node:test";

import { axe, catalogue, file, readItems } from "./support.js";

function armor(name, type, slot, requiredLevel, [strength, dexterity, intelligence]) {
  const attributes = { strength, dexterity, intelligence };
  return { kind: "armor", name, type, slot, requiredLevel, attributes };
}

const THREE_ITEMS = [
  { ...axe, name: "Épée of Dawn", type: "sword", requiredLevel: 3, damage: 12, attackSpeed: 1.25 },
  armor("Helm, Dented", "plate", "head", 1, [2, -1, 0]),
  armor("Mage's Wrap", "cloth", "legs", 5, [0, 0, 7]),
];

test("catalogue gives items as plain objects", () => {
  assert.deepEqual(catalogue()[0], {
    kind: "weapon",
    name: "Common Axe",
    type: "axe",
    requiredLevel: 1,
    damage: 7,
    attackSpeed: 1.1,
  });
});

test("catalogue is not changed by changing what it gave", () => {
  catalogue()[0].damage = 99;
  assert.equal(catalogue()[0].damage, 7);
});

for (const name of ["items-clean.csv", "items-excel-europe.csv", "items-pasted.tsv"]) {
  test(`readItems of ${name} gives the three items`, () => {
    const expected = { items: THREE_ITEMS, problems: [], ignoredColumns: [] };
    assert.deepEqual(readItems(file(`inputs/${name}`)), expected);
  });
}

test("readItems with a bad cell keeps the good rows and gives its row and column", () => {
  const { items, problems } = readItems(file("inputs/items-one-bad-row.csv").toString());
  assert.deepEqual(items, THREE_ITEMS);
  assert.deepEqual(
    problems.map(({ row, column }) => [row, column]),
    [[5, "type"]],
  );
});

test("readItems gives no column for a problem of a whole row", () => {
  const [problem] = readItems("name,type\nSwords").problems;
  assert.deepEqual(Object.keys(problem), ["row", "message"]);
});

test("readItems lists the columns that it ignored", () => {
  assert.deepEqual(readItems("name,type,Price").ignoredColumns, ["Price"]);
});

test("readItems without a header throws InvalidInputException", () => {
  assert.throws(() => readItems("Axe,axe"), { name: "InvalidInputException", message: /header/ });
});
