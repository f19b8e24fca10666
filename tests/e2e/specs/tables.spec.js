import { readFileSync } from "node:fs";
import { button, dialog, expect, importFile, importText, inputFile, item, items, sheet, stored, test, visit } from "../support/app.js";
import { DOT, gameSwitcher } from "../support/rulesets.js";

const RELICS = "Relic,Where,Power,Luck,Page\nSun Disc,neck,2d6+1,15%,12\nMoon Ring,finger,+3,5%,40";
const workbook = (name) => inputFile(`workbooks/${name}`);
const verdict = (page) => dialog(page).locator(".verdict");
const role = (page, header) => page.getByRole("combobox", { name: header, exact: true });
const stat = (page, name) => sheet(page).locator("summary", { hasText: name });

async function importRelics(page) {
  await importText(await visit(page), RELICS);
  await role(page, "Where").selectOption("Kind (slot)");
  await role(page, "Page").selectOption("Ignored");
  await page.getByLabel("Name of the game").fill("Relics");
}

test("pasted cells become a working planner, with the user's corrections", async ({ page }) => {
  await importRelics(page);
  await expect(verdict(page)).toHaveText("A new game: 2 items, 0 problems");
  await expect(dialog(page)).toContainText('Dice count as their mean: "2d6+1" is 8');
  await button(page, "Make the game").click();

  await item(page, "Sun Disc").click();
  await item(page, "Moon Ring").click();

  await expect(stat(page, "Power")).toHaveText("Power 11");
  await expect(stat(page, "Luck")).toHaveText("Luck 20%");
  await expect(stat(page, "Page")).toHaveCount(0);
});

test("the same table, after a reload, updates its game with no correction", async ({ page }) => {
  await importRelics(page);
  await button(page, "Make the game").click();
  await item(page, "Sun Disc").waitFor();
  await gameSwitcher(page).selectOption("Classic");
  await expect(page.locator(".save-state")).not.toContainText("Saving");

  await importText(await visit(page), RELICS.replace("+3", "9"));

  await expect(page.getByRole("radio", { name: "Update Relics" })).toBeChecked();
  await expect(verdict(page)).toHaveText("Items: 0 new, 1 changed, 1 the same, 0 problems");
  await expect(page.getByRole("group", { name: "Changed" })).toContainText("Moon Ring: Power 3 → 9");
  await button(page, "Update the items").click();
  await expect(page.getByRole("group", { name: "Patch notes" })).toContainText("Moon Ring: power 3 → 9");
  await button(page, "Take this revision").click();
  await item(page, "Moon Ring").click();
  await expect(stat(page, "Power")).toHaveText("Power 9");
});

test("a new game of the same name does not replace the first", async ({ page }) => {
  await importRelics(page);
  await button(page, "Make the game").click();
  await importText(page, RELICS);

  await page.getByRole("radio", { name: "Make a new game" }).check();
  await page.getByLabel("Name of the game").fill("Relics");
  await button(page, "Make the game").click();

  await expect(gameSwitcher(page).locator("option", { hasText: "Relics" })).toHaveCount(2);
});

for (const extension of ["xlsx", "xls", "ods"]) {
  test(`an .${extension} workbook's sheets are read by a worker that is fetched only then`, async ({ page, context }) => {
    const fetched = [];
    context.on("request", (request) => request.url().includes("workbook") && fetched.push(request.url()));
    await visit(page);
    expect(fetched).toEqual([]);

    await importFile(page, workbook(`frostmarch.${extension}`));
    await expect(verdict(page)).toHaveText("A new game: 5 items, 2 problems");
    await page.getByRole("checkbox", { name: "Armor" }).uncheck();
    await expect(verdict(page)).toHaveText("A new game: 3 items, 0 problems");
    await button(page, "Make the game").click();

    await item(page, "Ice Pick").click();
    await expect(stat(page, "Crit")).toHaveText("Crit 7.0%");
    expect(fetched).not.toEqual([]);
  });
}

test("Classic takes a workbook, and its review offers a new game instead", async ({ page }) => {
  await importFile(await visit(page), workbook("classic.xlsx"));
  await expect(verdict(page)).toHaveText("Sheet of items: 3 new, 0 changed, 0 already here, 1 problem");

  await button(page, "Make a new game of this table instead").click();

  await expect(verdict(page)).toContainText("A new game");
  await expect(verdict(page)).toBeFocused();
});

test("Classic's review leaves out what a workbook hides, until it is ticked", async ({ page }) => {
  await importFile(await visit(page), inputFile("faults/hidden-sheets.xlsx"));
  await expect(verdict(page)).toContainText("1 new");
  await expect(dialog(page)).toContainText("2 hidden sheets and 1 hidden row");

  await page.getByRole("checkbox", { name: "Take 1 hidden row" }).click();

  await expect(verdict(page)).toContainText("2 new");
  await expect(page.getByRole("checkbox", { name: "Take 1 hidden row" })).toBeChecked();
  await expect(dialog(page)).not.toContainText("Secret Blade");
});

test("the mapping step leaves out what a workbook hides, until it is ticked", async ({ page }) => {
  await importFile(await visit(page), workbook("hidden.ods"));
  await button(page, "Make a new game of this table instead").click();
  await expect(verdict(page)).toHaveText("A new game: 2 items, 0 problems");
  await expect(role(page, "strength")).toHaveCount(0);
  await page.getByLabel("Name of the game").fill("Mine");

  await page.getByRole("checkbox", { name: "Take 1 hidden column" }).click();
  await expect(role(page, "strength")).toBeVisible();
  await page.getByRole("checkbox", { name: "Take 1 hidden sheet" }).click();

  await expect(verdict(page)).toHaveText("A new game: 3 items, 0 problems");
  await expect(page.getByRole("checkbox", { name: "Unreleased" })).toBeChecked();
  await expect(page.getByLabel("Name of the game")).toHaveValue("Mine");
});

test("a sheet in Shift JIS keeps its names, and both previews name the encoding", async ({ page }) => {
  await importFile(await visit(page), inputFile("faults/shift-jis.csv"));
  await expect(dialog(page)).toContainText(/read as Shift_JIS.*ポールアックス/);

  await button(page, "Make a new game of this table instead").click();

  await expect(verdict(page)).toContainText("A new game");
  await expect(dialog(page)).toContainText(/read as Shift_JIS.*ポールアックス/);
});

test("a sheet that Classic refuses goes to the mapping step, with the reason", async ({ page }) => {
  await importFile(await visit(page), inputFile("misread/unit-in-header.csv"));

  await expect(verdict(page)).toContainText("A new game");
  await expect(dialog(page).locator(".not-classic p")).toBeHidden();
  await dialog(page).getByText("Was this meant for Classic?").click();
  await expect(dialog(page).locator(".not-classic p")).toContainText("ticks");
  await button(page, "Back").click();
  await expect(page.getByLabel("Or paste here")).toBeVisible();
});

test("a protected or damaged workbook is refused, and nothing changes", async ({ page }) => {
  const before = await stored(await visit(page));

  await importFile(page, workbook("password.xlsx"));
  await expect(dialog(page).getByRole("alert")).toContainText("protected by a password");
  const buffer = readFileSync(workbook("classic.ods")).subarray(0, 3_000);
  await page.getByLabel("Choose a file").setInputFiles({ name: "cut.ods", mimeType: "application/zip", buffer });

  await expect(dialog(page).getByRole("alert")).toContainText("damaged");
  expect(await stored(page)).toEqual(before);
});

test("without workers a workbook is refused with a way on", async ({ page }) => {
  await page.addInitScript(() => delete window.Worker);

  await importFile(await visit(page), workbook("classic.xlsx"));

  await expect(dialog(page).getByRole("alert")).toContainText("Save the sheet as CSV");
});

test("a table's worker is started for it, and ends when the table is left", async ({ page }) => {
  await importRelics(page);
  await expect(verdict(page)).toHaveText("A new game: 2 items, 0 problems");
  expect(page.workers().map((worker) => worker.url())).toEqual([expect.stringContaining("engine=importer")]);

  await button(page, "Back").click();

  await expect.poll(() => page.workers().length).toBe(0);
});

test("a long JSON list with repeated names loads whole, and its markup stays text", async ({ page }) => {
  const list = Array.from({ length: 3_000 }, (_, at) => ({ name: `<img src=x> ${at % 900}`, slot: `<b>${at % 7}`, "<i>": { stab: at } }));

  await importFile(await visit(page), { name: "long-list.json", mimeType: "text/plain", buffer: Buffer.from(JSON.stringify(list)) });
  await expect(verdict(page)).toHaveText("A new game: 3000 items, 0 problems");
  await expect(dialog(page).locator("img, i")).toHaveCount(0);
  await button(page, "Make the game").click();

  await expect(items(page)).toContainText("<img src=x>");
  await expect(gameSwitcher(page).locator("option:checked")).toHaveText("Long list");
});

test("at 360 px the mapping step does not scroll sideways", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await visit(page);
  await button(page, "Menu").click();

  await importFile(page, workbook("frostmarch.ods"));

  await expect(verdict(page)).toContainText("5 items");
  expect(await dialog(page).evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
});

test("items and sets from two files are one planner, with the amount and the language that are chosen", async ({ page }) => {
  const piece = (id, en, fr, itemType) => ({ gameID: id, name: { en, fr }, itemType, setID: 1, stats: [{ stat: "Might", min: 1, max: 4 }] });
  const files = {
    "items.json": [piece(7, "Reed Hat", "Chapeau", "Hat"), piece(8, "Tin Ring", "Anneau", "Ring")],
    "sets.json": [{ id: 1, name: "Marsh", bonuses: { 2: [{ stat: "Might", value: 10 }] } }],
  };
  await importFile(await visit(page), Object.entries(files).map(([name, all]) => ({ name, mimeType: "text/plain", buffer: Buffer.from(JSON.stringify(all)) })));
  await expect(verdict(page)).toHaveText("A new game: 2 items, 1 set, 0 problems");

  await page.getByLabel("Which language?").selectOption("French");
  await page.getByLabel(/Which amount/).selectOption("stats.min");
  await expect(page.getByRole("group", { name: "Numbers that are not taken" })).toContainText("stats.max");
  await button(page, "Make the game").click();
  await item(page, "Chapeau").click();
  await item(page, "Anneau").click();

  await expect(stat(page, "Might")).toHaveText("Might 12");
});

test("a picture whose file a row names shows with its item", async ({ page }) => {
  await importText(await visit(page), "Relic,Slot,Power,Art\nSun Disc,neck,2,art/disc.png");
  await page.getByLabel(/^Choose pictures/).setInputFiles({ name: "Disc.PNG", mimeType: "image/png", buffer: DOT });
  await expect(dialog(page)).toContainText("has 1 of the 1 picture");
  await button(page, "Make the game").click();

  await expect(items(page).locator('img[src^="data:image/png"]')).toBeVisible();
});

test("a picture that is dropped anywhere on the preview is taken, and the preview stays", async ({ page }) => {
  await importText(await visit(page), "Relic,Slot,Power,Art\nSun Disc,neck,2,art/disc.png");
  await expect(dialog(page)).toContainText("has 0 of the 1 picture");
  const dataTransfer = await page.evaluateHandle(async () => {
    const canvas = new OffscreenCanvas(4, 4);
    canvas.getContext("2d").fillRect(0, 0, 4, 4);
    const transfer = new DataTransfer();
    transfer.items.add(new File([await canvas.convertToBlob()], "disc.png", { type: "image/png" }));
    return transfer;
  });

  await verdict(page).dispatchEvent("drop", { dataTransfer });

  await expect(dialog(page)).toContainText("has 1 of the 1 picture");
});

test("a sheet that is started from twice updates its draft, and makes no twin", async ({ page }) => {
  const startFrom = async (cells) => {
    await button(page, "Start from a sheet").click();
    await page.getByLabel("Or paste cells here").fill(cells);
    await button(page, "Read the cells").click();
  };
  await visit(page, "./#/workshop");
  await startFrom("Name,Slot,Power\nSun Disc,neck,2");
  await button(page, "Make the game").click();
  await button(page, "Back to the workshop").click();

  await startFrom("Name,Slot,Power\nSun Disc,neck,2\nMoon Disc,neck,3");
  await expect(page.getByRole("radio", { name: /^Update the draft of/ })).toBeChecked();
  await button(page, "Update the items").click();

  await expect(button(page, "Items 2")).toBeVisible();
  await button(page, "Back to the workshop").click();
  await expect(button(page, /^Open the draft of/)).toHaveCount(1);
});
