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
    const { items, problems, ignoredColumns } = readItems(file(`inputs/${name}`));
    assert.deepEqual([items, problems, ignoredColumns], [THREE_ITEMS, [], []]);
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

const misread = (name) => readItems(file(`inputs/misread/${name}.csv`));

for (const [name, key, values, problemRows] of [
  ["two-tables", "name", ["Reed Bow", "Felt Cap", "Iron Legs"], []],
  ["reordered-header", "attackSpeed", [0.9, 1.8], []],
  ["mixed-decimals", "damage", [5], [2]],
  ["stray-quote", "name", ["Mallet", '9" Dirk'], [2]],
  ["item-level", "requiredLevel", [14], []],
]) {
  test(`readItems of ${name}.csv takes each row rightly or reports it`, () => {
    const { items, problems } = misread(name);
    assert.deepEqual([items.map((it) => it[key]), problems.map((it) => it.row)], [values, problemRows]);
  });
}

test("readItems with a speed in ticks throws, and names the unit", () => {
  assert.throws(() => misread("unit-in-header"), { name: "InvalidInputException", message: /ticks/ });
});

test("readItems gives what it assumed as notes", () => {
  const message = 'The column "Item Level" is read as the required level.';
  assert.deepEqual(misread("item-level").notes, [{ row: 1, message }]);
});

for (const extension of ["xlsx", "xls", "ods"]) {
  test(`readItems reads every sheet of an .${extension} workbook, and refuses a protected one`, () => {
    const { items, problems } = readItems(file(`inputs/workbooks/classic.${extension}`));

    assert.deepEqual(items.map((it) => it.name), ["Dawn Sword", "Reed Bow", "Iron Cap"]);
    assert.equal(items[0].attackSpeed, 1.125);
    assert.deepEqual(problems.map(({ sheet, row, column }) => [sheet, row, column]), [["Armor", 3, "type"]]);
    assert.throws(() => readItems(file(`inputs/workbooks/password.${extension}`)), /password/);
  });
}
