import { readFileSync, readdirSync } from "node:fs";
import { button, dialog, expect, goTo, importFile, inputFile, item, nameField, sheet, test, visit } from "../support/app.js";

const FOLDER = inputFile("rpg-maker");
const dataFiles = (edit = (text) => text) =>
  readdirSync(`${FOLDER}/data`).map((name) => ({ name, mimeType: "application/json", buffer: Buffer.from(edit(readFileSync(`${FOLDER}/data/${name}`, "utf8"))) }));

async function expectWren(page) {
  await button(page, "Use this game").click();
  await expect(nameField(page)).toHaveValue("Wren");
  await expect(sheet(page)).toContainText("Damage a turn 145.2");
}

test.beforeEach(({ page }) => visit(page));

test("a project's folder gives its planner, after saying what was left out", async ({ page }) => {
  await button(page, "Import").click();
  await page.getByLabel(/project’s folder/).setInputFiles(FOLDER);
  await expect(page.getByRole("group", { name: "Left out or assumed" })).toContainText("Skill 4, Omen, is left out");

  await expectWren(page);
  await expect(item(page, "Paring Knife")).toBeVisible();
});

test("a dropped folder gives the same", async ({ page, context }) => {
  const session = await context.newCDPSession(page);
  const data = { items: [], files: [FOLDER], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) await session.send("Input.dispatchDragEvent", { type, x: 600, y: 400, data });

  await expectWren(page);
});

test("a zip gives the same, and the balance table has every actor against every enemy", async ({ page }) => {
  await importFile(page, inputFile("rpg-maker.zip"));
  await expectWren(page);

  await goTo(page, "Planner");
  await button(page, "Balance table").click();
  await page.getByRole("combobox", { name: /^Rows/ }).selectOption("Preset");
  await expect(page.getByRole("row", { name: /^Wren/ })).toContainText("145.2");
  await expect(page.getByRole("columnheader", { name: "Fog Ox" })).toBeVisible();
});

test("importing the project again shows the patch notes, and updates the build", async ({ page }) => {
  await importFile(page, dataFiles());
  await expectWren(page);
  await nameField(page).fill("Mine");

  await importFile(page, dataFiles((text) => text.replace("[0,0,6,0,", "[0,0,7,0,")));
  await expect(dialog(page)).toContainText("Paring Knife: atk 6 → 7");
  await expect(page.getByRole("group", { name: "The build Mine" })).toContainText("Might 26 → 27");
  await button(page, "Take this revision").click();
  await expect(sheet(page)).toContainText("Might 27");
});

test("an edit in the workshop outlasts the project's next import", async ({ page }) => {
  await importFile(page, dataFiles());
  await expectWren(page);
  await goTo(page, "Workshop");
  await button(page, "Edit this game").click();
  await button(page, /^Items \d/).click();
  await page.getByRole("textbox", { name: "Name of Paring Knife" }).fill("Fruit Knife");
  await button(page, /^Review/).click();
  await button(page, "Take this revision").click();
  await button(page, "Open it in the builder").click();

  await importFile(page, dataFiles((text) => text.replace("[0,0,6,0,", "[0,0,7,0,")));
  await button(page, "Take this revision").click();

  await expect(item(page, "Fruit Knife")).toContainText("Might 7");
});

test("a missing file and an older maker's are named", async ({ page }) => {
  await importFile(page, dataFiles().filter(({ name }) => name !== "Skills.json"));
  await expect(page.getByRole("alert")).toContainText("lacks Skills.json");

  await page.getByLabel("Choose a file").setInputFiles({ name: "Actors.rvdata2", mimeType: "application/octet-stream", buffer: Buffer.from([4, 8]) });
  await expect(page.getByRole("alert")).toContainText("older RPG Maker VX Ace");
});
