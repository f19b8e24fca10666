import assert from "node:assert/strict";
import { test } from "node:test";
import { file, panoply } from "./support.js";

const ITEMS = "Name,Slot,Set,Stat,Min,Max\nCap,head,Marsh,Might,1,4\nVest,body,Marsh,Might,2,6";
const SETS = "Set,Pieces,Might\nMarsh,2,10";
const PLAN = { equipment: { head: "Cap", body: "Vest" } };

test("tables become a Ruleset, with a report on each", () => {
  const { ruleset, tables } = panoply.readTables({ "items.csv": ITEMS, "sets.csv": SETS }, { answers: { "amount.Stat": "Min" } });

  assert.equal(ruleset.sheet(PLAN).stats.might, 13);
  assert.deepEqual(tables.map((table) => [table.subject, table.new.length]), [["items", 2], ["sets", 1]]);
  assert.deepEqual(tables[0].leftOut, ['Max: 2 entries, such as "4"']);
});

test("a later table updates the game with the remembered mapping, and the export reads back", () => {
  const { ruleset } = panoply.readTables(ITEMS, { name: "Marsh", columns: { Set: "ignored" } });

  const update = ruleset.withTables(ITEMS.replace("1,4", "1,5"));

  assert.deepEqual(update.tables[0].changed, ["Cap: Might 4 → 5"]);
  assert.equal(update.ruleset.withTables(update.ruleset.itemsCsv()).tables[0].same, 2);
});

test("a workbook's bytes are read, and a slip in the options is an InvalidInputException", () => {
  assert.equal(panoply.readTables(file("inputs/workbooks/frostmarch.xlsx")).tables[0].new.length, 5);

  for (const options of [{ columns: { Nmae: "name" } }, { columns: { Name: "title" } }, { answers: { "amount.Stat": "Mean" } }, { tables: { x: {} } }, { remove: true }]) {
    assert.throws(() => panoply.readTables(ITEMS, options), { name: "InvalidInputException" }, JSON.stringify(options));
  }
});
