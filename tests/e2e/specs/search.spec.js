import { readFileSync } from "node:fs";
import { button, download, expect, expectDps, goTo, importFile, importText, item, slot, test, visit } from "../support/app.js";
import { EMBERFALL, gameSwitcher, tangledRuleset } from "../support/rulesets.js";

const select = (page, name) => page.getByRole("combobox", { name: new RegExp(`^${name}`) });
const results = (page) => page.locator(".result");
const expectProved = (page) => expect(page.locator(".run")).toContainText(/proved[: ].*It took/i, { timeout: 60_000 });

async function plan(page, ruleset) {
  await (ruleset ? importText(page, ruleset) : gameSwitcher(page).selectOption("Duskmarch"));
  await button(page, "Best gear").click();
}

async function addLimit(page, stat, amount) {
  await select(page, "Add a limit on").selectOption(stat);
  await button(page.getByRole("group", { name: "Limits" }), "Add").click();
  await page.getByLabel(`Amount of ${stat}`).fill(amount);
}

test.beforeEach(({ page }) => visit(page));

test("the ten best outfits are proved, and Apply is one step that Undo takes back", async ({ page }) => {
  await plan(page);
  await expectProved(page);
  await expect(results(page)).toHaveCount(10);
  const best = await results(page).first().locator("b").textContent();

  await button(page, "Apply").click();
  await expect(page.locator(".verdict")).toHaveText(`You wear the best: DPS ${best}`);
  await goTo(page, "Builder");
  await expectDps(page, best);
  await button(page, "Undo").click();
  await expectDps(page, "96.1");
});

test("a limit out of reach is named, with how near one can get", async ({ page }) => {
  await plan(page, EMBERFALL);
  await addLimit(page, "Armor", "80");

  await expect(page.getByRole("alert")).toContainText("Armor of at least 80 is in the way: the nearest that you can get is 57.");
});

test("a typed goal shows its fault at its column, and runs once it is right", async ({ page }) => {
  await plan(page, EMBERFALL);
  await select(page, "Goal").selectOption("A formula…");
  await page.getByLabel("Goal's formula").fill("armor + lfie");
  await expect(page.getByRole("alert")).toContainText(/column 9.*life/i);

  await page.getByLabel("Goal's formula").fill("armor + life");
  await expect(page.locator(".verdict")).toHaveText("Goal 249.00 → 253.00");
});

test("searches are saved with the build, and travel in its file", async ({ page, elsewhere }) => {
  await plan(page, EMBERFALL);
  await addLimit(page, "Life", "195");
  await button(page, "New search").click();
  await select(page, "Goal").selectOption("Load");
  await goTo(page, "Builder");

  await importFile(await visit(elsewhere), (await download(page, "Export JSON")).path);
  await goTo(elsewhere, "Planner");
  await expect(select(elsewhere, "Find the")).toHaveValue("least");
  await button(elsewhere, "Open Most DPS, with 1 limit").click();
  await expect(elsewhere.getByLabel("Amount of Life")).toHaveValue("195");
});

test("the pool is what I own, less what I exclude, and a kept slot stays", async ({ page }) => {
  await plan(page, EMBERFALL);
  await select(page, "Goal").selectOption("Hit");
  await select(page, "Draw on").selectOption("Items that I own");
  await expect(page.locator(".verdict")).toContainText("You wear the best");

  await page.getByRole("checkbox", { name: "Slag Maul" }).check();
  await expect(page.locator(".outfit-card")).toContainText("Slag Maul");
  await button(page, "Exclude Slag Maul").click();
  await expect(page.locator(".verdict")).toContainText("You wear the best");
  await button(page, "Allow Slag Maul").click();
  await expect(page.locator(".outfit-card")).toContainText("Slag Maul");

  await page.getByText(/^Keep slots/).click();
  await page.getByRole("checkbox", { name: "Main hand" }).check();
  await expect(page.locator(".verdict")).toContainText("You wear the best");
});

test("an owned item is advised as often as its count, which lasts through a reload", async ({ page }) => {
  const { ruleset } = JSON.parse(readFileSync(new URL("../../inputs/faults/one-copy.json", import.meta.url), "utf8"));
  await plan(page, JSON.stringify(ruleset));
  await select(page, "Draw on").selectOption("Items that I own");
  await page.getByRole("checkbox", { name: "Ruby Ring" }).check();
  await page.getByRole("checkbox", { name: "Tin Ring" }).check();
  await expect(page.locator(".verdict")).toHaveText("power 0 → 11");
  await expect(page.locator(".run")).toContainText("as many as you have");

  await button(page, "One more Ruby Ring").click();
  await expect(page.locator(".verdict")).toHaveText("power 0 → 20");
  await page.reload();
  await expect(page.getByLabel("Copies of Ruby Ring")).toHaveText("2");
});

test("what Apply takes off stays owned, with its mods", async ({ page }) => {
  await plan(page);
  await expectProved(page);
  await select(page, "Find the").selectOption("least");
  await expect(page.locator(".outfit-card")).toContainText("in place of Watchfire Sword with Honed");
  await expectProved(page);
  await button(page, "Apply").click();

  await select(page, "Draw on").selectOption("Items that I own");
  await page.getByRole("checkbox", { name: "List only what I own" }).check();
  await expect(page.getByRole("checkbox", { name: "Watchfire Sword with Honed", exact: true })).toBeChecked();
  await select(page, "Find the").selectOption("most");
  await expect(page.locator(".outfit-card")).toContainText("Watchfire Sword with Honed");
});

test("two limits out of reach each get their nearest outfit, with what it costs the goal", async ({ page }) => {
  await plan(page);
  await addLimit(page, "Armor", "9000");
  await addLimit(page, "Life", "9000");

  await expect(page.getByRole("alert")).toContainText(/Armor of at least 9000.*Life of at least 9000/);
  await expect(page.locator(".searches h3")).toHaveText(["The nearest outfit for Armor", "The nearest outfit for Life"]);
  await expect(page.locator(".verdict")).toHaveText([/^DPS 96\.1 → /, /^DPS 96\.1 → /]);
});

test("Cancel keeps the best so far, with its bound", async ({ page }) => {
  await plan(page, JSON.stringify(tangledRuleset()));
  await expect(results(page).first()).toBeVisible();
  await button(page, "Cancel").click();

  await expect(page.locator(".run")).toContainText(/Stopped after [\d.]+ s\. The best so far.* no outfit does better than/);
  await expect(button(page, "Apply")).toBeEnabled();
});

test("a click on the trade-off shows that point's outfit", async ({ page }) => {
  await plan(page);
  await button(page, "Trade-off").click();
  await expectProved(page);
  const chart = page.getByRole("slider", { name: "DPS by Toughness" });

  await chart.click({ position: { x: (await chart.boundingBox()).width - 5, y: 100 } });

  await expect(chart).toHaveAttribute("aria-valuenow", await chart.getAttribute("aria-valuemax"));
  const [, dps] = /DPS ([\d.]+) with/.exec(await page.locator(".searches h3").textContent());
  await button(page, "Apply").click();
  await goTo(page, "Builder");
  await expectDps(page, dps);
});

test("the route leads to a legal build at a lower level", async ({ page }) => {
  await plan(page, EMBERFALL);
  await button(page, "Levelling route").click();
  await expectProved(page);
  await page.getByRole("slider").press("Home");
  await button(page, "Make this my build").click();

  await goTo(page, "Builder");
  await expect(page.locator(".subtitle")).toHaveText("Level 1 Warden");
  await expect(page.locator(".sheet :is(.error, .problem)")).toHaveCount(0);
});

test("point worth lists what counts for the goal", async ({ page }) => {
  await plan(page, EMBERFALL);
  await button(page, "Point worth").click();

  await expect(page.getByRole("row", { name: /^Damage/ })).toContainText("+2.86");
});

test("a point's worth is one click from the builder in any game", async ({ page }) => {
  await importText(page, EMBERFALL);

  await button(page, "Point worth").click();

  await expect(page.getByRole("dialog").getByRole("row", { name: /^Damage/ })).toContainText("+2.86");
});

test("the balance table has every class against every target, in best gear, as CSV too", async ({ page }) => {
  await plan(page);
  await button(page, "Balance table").click();
  await select(page, "Gear").selectOption("The best for the stat");
  await expectProved(page);
  await expect(page.locator(".heat")).toHaveCount(30);

  const rows = (await download(page, "Export CSV")).text.trim().split("\r\n").map((row) => row.split(","));
  expect(rows[1][0]).toBe('"Oathguard"');
  await expect(page.locator(".heat").first()).toContainText(Number(rows[1][1]).toFixed(1));
});

test("a Classic hero gets limits too, and no worker starts until they are asked for", async ({ page }) => {
  await item(page, "Common Axe").click();
  await goTo(page, "Planner");
  expect(page.workers()).toEqual([]);
  await button(page, "Limits, trade-offs and balance").click();
  await addLimit(page, "Dexterity", "5");
  await expectProved(page);

  await button(page.locator(".searches"), "Apply").click();
  await goTo(page, "Builder");
  await expect(slot(page, "Weapon")).toContainText("Fencepost Mallet");
});

test("a worker that cannot be fetched is reported, and a new search tries again", async ({ browser }) => {
  const page = await visit(await browser.newPage());
  await page.context().route(/searcher/, (route) => route.abort());
  await plan(page, EMBERFALL);
  await expect(page.getByRole("alert")).toContainText("a worker failed");

  await page.context().unrouteAll();
  await button(page, "Search again").click();
  await expectProved(page);
  await page.close();
});

test("points, mods and the tree are chosen too, and the sheet then shows what was promised", async ({ page }) => {
  await plan(page);
  const variables = page.getByRole("group", { name: "Choose for me too" });
  for (const name of ["The Five Roads", "Attribute points", "Mods"]) await variables.getByLabel(name).check();
  await expect(page.locator(".tree-change")).toContainText(/The Five Roads: \d+ to take/, { timeout: 60_000 });
  await button(page, "Cancel").click();
  await expect(page.locator(".run")).toContainText("Stopped after");
  const best = await results(page).first().locator("b").textContent();
  expect(Number(best)).toBeGreaterThan(96.1);

  await button(page, "Apply").click();

  await goTo(page, "Builder");
  await expectDps(page, best);
});
