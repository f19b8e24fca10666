import { button, chooseClass, dialog, download, expect, expectAppUp, expectDps, goTo, importFile, importText, item, items, levelField, nameField, shareLink, sheet, slot, test, visit } from "../support/app.js";
import { EMBERFALL, gameSwitcher, largeRuleset } from "../support/rulesets.js";

const stat = (page, name) => sheet(page).locator("summary", { hasText: new RegExp(`^${name} `) }).first();
const expectSaved = (page) => expect(page.locator(".save-state")).toHaveText("Saved");
const SHARPER = EMBERFALL.replace('"1.0"', '"1.1"').replace('"damage": 12', '"damage": 15');

/** Leaves a saved build of Emberfall open. */
async function playEmberfall(page) {
  await importText(page, EMBERFALL);
  await expectDps(page, "39.98");
  await nameField(page).fill("Ash");
  await expectSaved(page);
}

test.beforeEach(({ page }) => visit(page));

test("the switcher opens each game where it was left, after a reload too", async ({ page }) => {
  await item(page, "Common Axe").click();
  await gameSwitcher(page).selectOption("Duskmarch");
  await expect(nameField(page)).toHaveValue("Brenna of the Watch");
  await button(page, "Raise Wits").click();
  await expect(sheet(page)).toContainText("Too many attribute points are spent.");

  await page.reload();
  await expect(stat(page, "Points left")).toHaveText("Points left −1");
  await gameSwitcher(page).selectOption("Classic");
  await expectDps(page, "8.09");
});

test("a faulty ruleset is refused with the place and column of each fault", async ({ page }) => {
  await importText(page, EMBERFALL.replace("might + sum", "mihgt + sum").replace('"levels": 20', '"levels": 0'));

  await expect(dialog(page)).toContainText(/mihgt.*might.*At levels/s);
  await expect(dialog(page)).toContainText(/column 1/i);
  await expect(gameSwitcher(page).locator("option")).toHaveText(["Classic", "Duskmarch", "Fifth edition"]);
});

test("a two-hander closes the off hand, and Undo opens it again", async ({ page }) => {
  await playEmberfall(page);
  await item(page, "Slag Maul").hover();
  await expect(page.locator(".preview")).toContainText("Buckler would be inactive.");

  await item(page, "Slag Maul").click();
  await expect(slot(page, "Off hand")).toHaveAccessibleName("Off hand slot: Buckler, inactive");
  await expect(sheet(page)).toContainText("Ashen Guard 1 of 2");

  await button(page, "Undo").click();
  await expect(slot(page, "Off hand")).toHaveAccessibleName("Off hand slot: Buckler");
});

test("a refusal gives every reason", async ({ page }) => {
  await playEmberfall(page);
  await chooseClass(page, "Stalker");
  await levelField(page).fill("2");
  await item(page, "Slag Maul").click();

  await expect(page.getByRole("alert")).toContainText(/maul.*level 3/is);
  await expect(slot(page, "Main hand")).toContainText("Ash Blade");
});

test("a ring goes where it is dragged, and two worn rings change places", async ({ page }) => {
  await playEmberfall(page);
  await slot(page, "Left ring").dragTo(slot(page, "Right ring"), { steps: 5 });
  await expect(slot(page, "Left ring")).toContainText("Cinder Seal");

  await item(page, "Iron Band").dragTo(slot(page, "Left ring"), { steps: 5 });
  await expect(stat(page, "Strength")).toHaveText("Strength 20");
});

test("the keyboard fills a chosen slot and empties it", async ({ page }) => {
  await playEmberfall(page);
  await slot(page, "Right ring").press("Delete");
  await slot(page, "Right ring").press("Enter");
  await expect(items(page).getByText("2 items")).toBeVisible();
  await item(page, "Iron Band").press("Space");

  await expect(slot(page, "Right ring")).toContainText("Iron Band");
});

test("a mod comes off a worn item, and shows its gain", async ({ page }) => {
  await playEmberfall(page);
  await button(page, /^Mods on Ash Blade/).click();
  await dialog(page).getByRole("checkbox", { name: /^Honed/ }).uncheck();

  await expect(dialog(page)).toContainText("+5.71 DPS");
});

test("a stat opens to its formula, and down to the items that gave its numbers", async ({ page }) => {
  await playEmberfall(page);
  await stat(page, "Life").click();
  const steps = sheet(page).locator(".steps").first();
  await expect(steps).toContainText("156 + 2 × 18 = 192");

  await steps.locator("summary", { hasText: "Strength" }).click();
  await expect(steps.locator(".source", { hasText: "Iron Band" })).toContainText("2");
  await steps.locator("summary", { hasText: "Strength" }).click();
  await expect(steps).toContainText("156 + 2 × 18 = 192");
});

test("the list is filtered and sorted by the gain in any stat", async ({ page }) => {
  await gameSwitcher(page).selectOption("Duskmarch");
  await page.getByLabel("Only with").selectOption("Fire resistance gain");
  await page.getByLabel("Sort by").selectOption("Fire resistance gain");

  await expect(page.locator(".item .change").first()).toContainText("Fire resistance");
  const gains = (await page.locator(".item .change").allTextContents()).map(parseFloat);
  expect(gains).toEqual(gains.filter((gain) => gain > 0).toSorted((first, second) => second - first));
});

test("a player's own item is worn, and travels in a link to someone without the ruleset", async ({ page, elsewhere }) => {
  await playEmberfall(page);
  await button(page, "Inventory").click();
  await button(page, "New piece").click();
  await nameField(dialog(page)).fill("Heirloom");
  await dialog(page).getByLabel("Kind").selectOption("Ring");
  await dialog(page).getByLabel("Give it a value").selectOption("Strength");
  await button(dialog(page), /^Add/).click();
  await dialog(page).getByRole("textbox", { name: "Strength" }).fill("7");
  await button(dialog(page), "Save").click();
  await button(dialog(page), "Close").click();
  await item(page, "Heirloom").dragTo(slot(page, "Left ring"), { steps: 5 });
  await expect(stat(page, "Strength")).toHaveText("Strength 23");

  await visit(elsewhere, await shareLink(page));
  await button(elsewhere, "Save a copy").click();
  await expectSaved(elsewhere);
  await elsewhere.reload();
  await expect(stat(elsewhere, "Strength")).toHaveText("Strength 23");
  await expect(elsewhere.getByText("only the part of Emberfall that it uses")).toBeVisible();
});

test("a built-in game's link is short, and its file opens with the same numbers", async ({ page, elsewhere }) => {
  await gameSwitcher(page).selectOption("Duskmarch");
  expect((await shareLink(page)).length).toBeLessThan(2_000);

  await importFile(await visit(elsewhere), (await download(page, "Export JSON")).path);
  await expectDps(elsewhere, "96.1");
});

test("a revision changes nothing until it is taken, and can then be undone", async ({ page }) => {
  await playEmberfall(page);
  await importText(page, SHARPER);
  await page.getByRole("checkbox", { name: "Move my 1 saved build to it" }).uncheck();
  await button(page, "Take this revision").click();
  const offer = page.getByRole("group", { name: "Update of the ruleset" });
  await expect(offer).toContainText("DPS 39.98 → 48.55");
  await page.reload();
  await expectDps(page, "39.98");

  await button(offer, "Take the update").click();
  await expectDps(page, "48.55");
  await button(page, "Undo").click();
  await expectDps(page, "39.98");
});

test("a backup brings the ruleset and its builds to another browser", async ({ page, elsewhere }) => {
  await playEmberfall(page);
  await goTo(page, "Builds");
  const backup = await download(page, "Back up everything");

  await importFile(await visit(elsewhere), backup.path);
  await button(elsewhere, /^Take /).click();
  await gameSwitcher(elsewhere).selectOption("Emberfall");
  await goTo(elsewhere, "Builder");
  await expectSaved(elsewhere);
  await elsewhere.reload();
  await expect(nameField(elsewhere)).toHaveValue("Ash");
  await expect(item(elsewhere, "Slag Maul")).toBeVisible();
});

test("a second tab gets a new ruleset, and follows edits", async ({ page, context }) => {
  const other = await visit(await context.newPage());
  await playEmberfall(page);
  await gameSwitcher(other).selectOption("Emberfall");
  await expectDps(other, "39.98");

  await page.getByRole("checkbox", { name: "Raging" }).check();
  await expectDps(other, "49.98");
});

test("a build whose ruleset the browser has dropped says so, and opens once that is imported", async ({ page }) => {
  await playEmberfall(page);
  // An open tab would write the file again.
  await page.goto("./manifest.json");
  await page.evaluate(() => new Promise((done) => (indexedDB.deleteDatabase("panoply").onsuccess = done)));
  await visit(page);
  await expect(page.getByRole("alert")).toContainText("needs Emberfall, revision 1.0");

  await importText(page, EMBERFALL);
  await expect(nameField(page)).toHaveValue("Ash");
});

test("a ruleset that cannot be stored works from memory, and is stored once it can be", async ({ page }) => {
  await page.evaluate(() => void Object.defineProperty(indexedDB, "open", { configurable: true, value: null }));
  await importText(page, EMBERFALL);
  await expect(page.getByRole("alert")).toContainText("would not store the ruleset of Emberfall");
  await nameField(page).fill("Ash");

  await page.evaluate(() => delete indexedDB.open);
  await expectSaved(page);
  await page.reload();
  await expectDps(page, "39.98");
});

test("Builds lists by game, and the planner compares builds of one", async ({ page }) => {
  await nameField(page).fill("Brenna");
  await playEmberfall(page);
  await goTo(page, "Builds");
  await expect(page.locator("h2:has(+ .own)")).toHaveText([/^Emberfall/, /^Classic/]);

  await goTo(page, "Planner");
  await expect(page.getByRole("region", { name: "Compare builds" })).not.toContainText("Brenna");
});

test("the games say that they play Classic heroes, and offer one", async ({ page }) => {
  await nameField(page).fill("Brenna");
  await gameSwitcher(page).selectOption("Duskmarch");
  await expect(nameField(page)).toHaveValue("Brenna of the Watch");
  await page.goto("./#/maze");
  await expect(page.getByText("The games play Classic heroes")).toBeVisible();

  await button(page, "Play as Brenna").click();
  await expect(page.getByText("The games play Classic heroes")).toHaveCount(0);
});

test("a choice of hundreds of options is searched", async ({ page }) => {
  await importText(page, JSON.stringify(largeRuleset({ stats: 2, items: 12, options: 400 })));
  await page.getByLabel("Search Foe").fill("foe 317");
  await page.getByRole("radio", { name: /^Foe 317/ }).check();

  await expect(stat(page, "Stat 0")).toHaveText("Stat 0 318");
});

for (const slots of [1, 64]) {
  for (const width of [360, 1280]) {
    test(`${slots} slots at ${width} px can be filled, and nothing scrolls sideways`, async ({ page }) => {
      await page.setViewportSize({ width, height: 800 });
      await importText(page, JSON.stringify(largeRuleset({ slots, stats: 5, items: 24 })));
      await slot(page, `Place ${slots}`).click();
      await page.locator(".item").first().click();

      await expect(slot(page, `Place ${slots}`)).not.toContainText("Empty");
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    });
  }
}

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });

  test("a loaded ruleset and its build open with no network", async ({ page, context }) => {
    await playEmberfall(page);
    await page.evaluate(() => navigator.serviceWorker.ready);
    await page.reload();
    await context.setOffline(true);
    await page.reload();

    await expectAppUp(page);
    await expectDps(page, "39.98");
  });
});
