import { button, download, expect, expectDps, goTo, importFile, importText, item, nameField, sheet, slot, test, visit } from "../support/app.js";
import { EMBERFALL, gameSwitcher } from "../support/rulesets.js";

const part = (page, name) => button(page.getByRole("group", { name: "Part of the ruleset" }), new RegExp(`^${name}`)).click();
const entry = (page, name) => button(page.locator(".entry-names").first(), name).click();
const field = (page, name) => page.getByRole("textbox", { name, exact: true });
const state = (page) => page.locator(".draft-state");

async function paste(cell, text) {
  await cell.focus();
  await cell.evaluate((input, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    input.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);
}

/** Leaves a saved build of Emberfall, and a draft of it open. */
async function editEmberfall(page) {
  await importText(page, EMBERFALL);
  await expectDps(page, "39.98");
  await nameField(page).fill("Ash");
  await goTo(page, "Workshop");
  await button(page, "Edit this game").click();
  await expect(state(page)).toContainText("DPS 39.98");
}

test.beforeEach(({ page }) => visit(page));

test("a game is made from blank and pasted cells, and played, with no JSON", async ({ page }) => {
  await goTo(page, "Workshop");
  await button(page, "Start from blank").click();
  await nameField(page).fill("Skerry");
  await part(page, "Slots");
  await field(page, "New slot").fill("Coat");
  await field(page, "New slot").press("Enter");
  await part(page, "Items");
  await paste(field(page, "Name of Sword"), "Name\tKind\tDamage\tWarmth\nHarpoon\tweapon\t9\t\nSealskin\tcoat\t\t4,5\n");
  await button(page, "Update the items").click();
  await part(page, "Stats");
  await field(page, "New stat").fill("Comfort");
  await button(page, "Add stat").click();
  await field(page, "Formula").fill("2 * sum(warmth)");

  await part(page, "Review");
  await button(page, "Use this game").click();
  await button(page, "Open it in the builder").click();
  await item(page, "Sealskin").click();
  await expect(sheet(page)).toContainText("Comfort 9");
  await expect(gameSwitcher(page)).toHaveValue("Skerry");
});

test("the formula field completes names, underlines an error, and shows the result", async ({ page }) => {
  await editEmberfall(page);
  await part(page, "Stats");
  await entry(page, "Load");
  await field(page, "Formula").fill("");
  await field(page, "Formula").pressSequentially("su");
  await page.keyboard.press("Tab");
  await page.keyboard.type("we");
  await page.getByRole("option", { name: /^weight/ }).click();
  await page.keyboard.type(") + lfie");
  await expect(page.locator(".formula-box u")).toHaveText("lfie");

  await field(page, "Formula").fill("sum(weight) + life");
  await expect(field(page, "Formula")).toHaveAccessibleDescription("= 227 for the sample build");
});

test("a draft with errors outlives a reload and a backup, and the build keeps its numbers", async ({ page, elsewhere }) => {
  await editEmberfall(page);
  await part(page, "Stats");
  await field(page, "Formula").fill("might +");
  await expect(page.locator(".save-state")).toHaveText("Saved");
  await page.reload();
  await button(state(page), "Stats › Strength › Formula").click();
  await expect(field(page, "Formula")).toBeFocused();
  await expect(field(page, "Formula")).toHaveValue("might +");
  await goTo(page, "Builder");
  await expectDps(page, "39.98");

  await goTo(page, "Builds");
  await importFile(await visit(elsewhere), (await download(page, "Back up everything")).path);
  await button(elsewhere, /^Take /).click();
  await goTo(elsewhere, "Workshop");
  await button(elsewhere, "Open the draft of Emberfall").click();
  await expect(state(elsewhere)).toContainText("Stats › Strength");
});

test("Undo takes back a whole number, a paste and a deletion, one at a time", async ({ page }) => {
  await editEmberfall(page);
  await part(page, "Items");
  await field(page, "damage of Ash Blade").press("End");
  await page.keyboard.type("00");
  await paste(field(page, "Name of Iron Band"), "Name\tStrength\nIron Band\t7\n");
  await button(page, "Update the items").click();
  await expect(field(page, "strength of Iron Band")).toHaveValue("7");
  await field(page, "Name of Slag Maul").focus();
  await button(page, "Delete Slag Maul").click();

  await button(page, "Undo").click();
  await expect(field(page, "Name of Slag Maul")).toBeVisible();
  await button(page, "Undo").click();
  await expect(field(page, "strength of Iron Band")).toHaveValue("2");
  await field(page, "damage of Ash Blade").press("Control+z");
  await expect(field(page, "damage of Ash Blade")).toHaveValue("12");
});

test("deleting lists the uses first, and a renamed slot keeps its item in a saved build", async ({ page }) => {
  await editEmberfall(page);
  await part(page, "Slots");
  await button(page, "Delete Main hand").click();
  await expect(page.getByRole("alert")).toContainText(/used by: 4.*Stats › Hit/s);
  await button(page, "Keep it").click();

  await field(page, "Id").fill("swordArm");
  await field(page, "Id").press("Enter");
  await entry(page, "Off hand");
  await expect(field(page, "Only when")).toHaveValue("not swordArm.twoHanded");
  await part(page, "Review");
  await button(page, "Take this revision").click();
  await button(page, "Open it in the builder").click();
  await expect(slot(page, "Main hand")).toContainText("Ash Blade");
});

test("patch notes show each build and preset before a revision is taken, which Undo reverses", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await editEmberfall(page);
  await part(page, "Items");
  await field(page, "damage of Ash Blade").fill("15");
  await part(page, "Review");
  await expect(page.getByRole("group", { name: "The build Ash" })).toContainText("DPS 39.98 → 48.55");
  await button(page, "Copy as Markdown").click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain("## The preset Ashen Warden");

  await button(page, "Take this revision").click();
  await button(page, "Open it in the builder").click();
  await expectDps(page, "48.55");
  await button(page, "Undo").click();
  await expectDps(page, "39.98");
});

test("a copy of a built-in game is a game of its own, with a content check", async ({ page }) => {
  await goTo(page, "Workshop");
  await page.getByLabel("Or from the game").selectOption("Duskmarch");
  await button(page, "Start from a copy").click();
  await expect(field(page, "Id")).toHaveValue("my-duskmarch");
  await part(page, "Items");
  await field(page, "Type of Tollgate Sabre").fill("whip");
  await part(page, "Content check");

  await expect(page.getByRole("group", { name: "Items that nobody can use" })).toContainText("Tollgate Sabre: nothing allows the type whip.");
});
