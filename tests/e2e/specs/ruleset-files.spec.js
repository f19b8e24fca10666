// Rulesets' files are stored before their records, stored again when lost, and freed when nothing names them.
import { button, dialog, expect, expectBuilds, expectDps, goTo, importText, nameField, stored, test, visit } from "../support/app.js";
import { deleteFiles, stallFiles, storedFiles } from "../support/files.js";
import { EMBERFALL, gameSwitcher } from "../support/rulesets.js";

const saveState = (page) => page.locator(".save-state");
const expectFiles = (page, count) => expect.poll(async () => Object.keys(await storedFiles(page)).length).toBe(count);

async function playEmberfall(page) {
  await importText(await visit(page), EMBERFALL);
  await expectDps(page, "39.98");
  await nameField(page).fill("Ash");
  await expect(saveState(page)).toHaveText("Saved");
}

async function deleteEmberfall(page) {
  await importText(await visit(page), EMBERFALL);
  await expectFiles(page, 1);
  await goTo(page, "Builds");
  await button(page, "Delete the ruleset Emberfall").click();
}

async function emptyRecentlyDeleted(page) {
  await button(page, "Empty this list").click();
  await button(dialog(page), "Erase for good").click();
}

test("after the site's data is cleared, Save it again brings back the game and every build", async ({ page, context }) => {
  await nameField(await visit(page)).fill("Brenna");
  await importText(page, EMBERFALL);
  await expectDps(page, "39.98");
  await nameField(page).fill("Ash");
  await expect(saveState(page)).toHaveText("Saved");

  const browser = await context.newCDPSession(page);
  await browser.send("Storage.clearDataForOrigin", { origin: new URL(page.url()).origin, storageTypes: "all" });
  await expect(page.getByRole("alert")).toContainText("Only this tab still has 2 builds and 1 ruleset.");
  await expect(saveState(page)).toHaveText("Not saved");
  await button(page, "Save it again").click();
  await expect(saveState(page)).toHaveText("Saved");

  const later = await visit(await context.newPage());
  await expectDps(later, "39.98");
  await expectBuilds(later, ["Ash", "Brenna"]);
  await expect(button(later, "Delete the ruleset Emberfall")).toBeVisible();
});

test("a file that the browser has lost is written again by the tab that has it", async ({ page }) => {
  await playEmberfall(page);

  await deleteFiles(page);

  await expectFiles(page, 1);
  await expect(saveState(page)).toHaveText("Saved");
  await page.reload();
  await expectDps(page, "39.98");
});

test("a lost file that no tab has gives a warning, until it is imported", async ({ page }) => {
  await playEmberfall(page);
  await gameSwitcher(page).selectOption("Classic");
  await page.reload();
  await expect(nameField(page)).toBeVisible();

  await deleteFiles(page);

  await expect(page.getByRole("alert")).toContainText("has lost the rules of Emberfall, revision 1.0");
  await importText(page, EMBERFALL);
  await expect(nameField(page)).toHaveValue("Ash");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a tab that dies while it writes a file leaves no record of it", async ({ page, context }) => {
  await stallFiles(await visit(page));

  await importText(page, EMBERFALL);
  await nameField(page).fill("Ash");
  await expectDps(page, "39.98");
  await expect(saveState(page)).toHaveText("");
  await page.close();

  const later = await visit(await context.newPage());
  expect(JSON.stringify(await stored(later))).not.toContain("fingerprint");
  await expect(later.getByRole("alert")).toHaveCount(0);
});

test("a conflict copy of a draft, taken on a slow disk, leaves the other tab its game", async ({ page, context }) => {
  await playEmberfall(page);
  await goTo(page, "Workshop");
  await button(page, "Edit this game").click();
  const other = await context.newPage();
  await other.addInitScript(() => addEventListener("storage", (event) => window.isFrozen && event.stopImmediatePropagation()));
  await expect(nameField(await visit(other, "./#/workshop"))).toHaveValue("Emberfall");
  await other.evaluate(() => (window.isFrozen = true));
  await nameField(page).fill("One");
  await expect.poll(async () => JSON.stringify(await stored(other))).toContain("One");
  await nameField(other).fill("Two");
  await expect(other.getByRole("alert")).toContainText("yours is now “Two (conflict copy)”");
  await goTo(page, "Builder");

  await stallFiles(other);
  await button(other, /^Review/).click();
  await button(other, "Take this revision").click();
  await expect(other.getByText(/^Updated to/)).toBeVisible();
  expect(JSON.stringify(await stored(page))).not.toMatch(/panoply:ruleset:[^}]*Two/);
  await other.evaluate(() => window.resumeFiles());

  await expect(gameSwitcher(page)).toContainText("Two");
  await expectDps(page, "39.98");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a deleted game's file is counted, and can be restored, until it is erased", async ({ page }) => {
  await deleteEmberfall(page);
  await page.reload();
  await expect(page.getByText(/Space used: \d+ kB, with \d+ kB in 1 ruleset file/)).toBeVisible();

  await emptyRecentlyDeleted(page);

  await expectFiles(page, 0);
  await expect(page.getByText("Space used: 0 kB of")).toBeVisible();
});

test("a file stays while another tab's Undo needs it", async ({ page, context }) => {
  await deleteEmberfall(page);
  const other = await visit(await context.newPage(), "./#/builds");

  await emptyRecentlyDeleted(other);
  await other.reload();
  await expect(other.getByText("in 1 ruleset file")).toBeVisible();
  await button(page, "Undo").click();

  await gameSwitcher(other).selectOption("Emberfall");
  await goTo(other, "Builder");
  await expectDps(other, "39.98");
});

test("a file that only a closed tab's Redo needed is freed by the next", async ({ page }) => {
  await importText(await visit(page), EMBERFALL);
  await expectFiles(page, 1);
  await button(page, "Undo").click();

  await page.reload();

  await expectFiles(page, 0);
});
