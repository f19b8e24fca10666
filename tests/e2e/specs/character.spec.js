// A whole character in the builder: its parts, its tree, its sockets and the inventory.
import { button, dialog, expect, importText, item, items, nameField, sheet, slot, test, visit } from "../support/app.js";
import { gameSwitcher, treeRuleset } from "../support/rulesets.js";

const stat = (page, name) => sheet(page).locator("summary", { hasText: new RegExp(`^${name} `) }).first();
const tree = (page) => page.getByRole("region", { name: "Passives" });
const canvas = (page) => tree(page).getByRole("application");

async function playGrove(page) {
  await importText(page, JSON.stringify(treeRuleset()));
  await button(page.locator(".notice"), "Dismiss").click();
}

/** The tree of nine opens whole, with node 4 at its middle. */
async function openTree(page) {
  await playGrove(page);
  await button(page, "Tree").click();
  await expect(canvas(page)).toHaveAttribute("width");
}

test.beforeEach(({ page }) => visit(page));

test("pointing at a node shows its path, a click takes it, and a removal first shows what would fall", async ({ page }) => {
  await openTree(page);
  await canvas(page).hover();
  await expect(tree(page)).toContainText(/Node 4.*By way of Node 0, Node 3.*Damage 0 → 1/);
  await canvas(page).click();
  await expect(tree(page)).toContainText("88 points left");

  await canvas(page).press("ArrowLeft");
  await expect(tree(page)).toContainText("With it would fall Node 4.");
  await canvas(page).press("Delete");
  await expect(tree(page)).toContainText("88 points left");
  await button(page, "Remove with 1 more").click();

  await expect(tree(page)).toContainText("90 points left");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

  test("a first tap shows a node, and a second takes it", async ({ page }) => {
    await openTree(page);
    await canvas(page).tap();
    await expect(button(page, "Take for 2 points")).toBeInViewport();

    await canvas(page).tap();

    await expect(page.locator(".dock")).toContainText("Life 1");
  });

  test("race, items and skills are each a tap or two away, under the headline", async ({ page }) => {
    await button(page, "Menu").tap();
    await gameSwitcher(page).selectOption("Fifth edition");
    await slot(page, "Head").tap();
    await expect(page.locator(".item").first()).toBeInViewport();

    await button(page, "Character").tap();
    await expect(page.getByRole("combobox", { name: "Race" })).toBeInViewport();
    await button(page, "Sheet").tap();
    await button(sheet(page), "Skills").tap();

    await expect(sheet(page).getByRole("heading", { name: "Skills" })).toBeInViewport();
    await expect(page.locator(".dock p")).toBeInViewport();
  });
});

test("a mod is dragged into its socket, and refused by another", async ({ page }) => {
  await playGrove(page);
  await item(page, "Sallet").click();
  await button(items(page), "Mods").click();

  await item(page, "Ruby").dragTo(page.locator("[data-socket=blue]"), { steps: 5 });
  await expect(page.getByRole("alert")).toContainText('Ruby does not go into a "blue" socket.');
  await item(page, "Ruby").dragTo(page.locator("[data-socket=red]"), { steps: 5 });

  await expect(button(page, "Mods on Sallet: Ruby, 1 empty socket")).toBeVisible();
  await expect(stat(page, "Damage")).toHaveText("Damage 100");
});

test("a table fills the inventory, and a worn piece of it is edited in place", async ({ page }) => {
  await playGrove(page);
  await button(page, "Inventory").click();
  await button(page, "Fill from a table").click();
  await page.getByLabel("Or paste cells here").fill("Name;Count;Kind;Life\nRuby;2;;\nScarf;1;neck;4");
  await button(page, "Read the cells").click();
  await button(page, "Take 2 pieces").click();
  await button(dialog(page), "Close").click();
  await page.getByRole("combobox", { name: "From" }).selectOption("Inventory");
  await expect(page.locator(".item")).toHaveText([/^Scarf/]);
  await item(page, "Scarf").click();

  await button(page, "Inventory").click();
  await button(page, "Edit Scarf").click();
  await expect(nameField(dialog(page))).toBeFocused();
  await dialog(page).getByRole("textbox", { name: "Life" }).fill("9");
  await button(dialog(page), "Save").click();
  await button(dialog(page), "Close").click();

  await expect(stat(page, "Life")).toHaveText("Life 9");
});

test("a stat is adjusted from its steps, with the reason among its sources", async ({ page }) => {
  await playGrove(page);
  await stat(page, "Life").click();
  await button(page, "Adjust").click();
  await page.getByLabel("Amount").fill("5");
  await page.getByLabel("Reason").fill("A boon");
  await button(page, "Apply").click();

  await expect(stat(page, "Life")).toHaveText("Life 5");
  await expect(sheet(page).locator(".source")).toContainText("A boon");
});

test("at 1280 by 800 fifth edition does not scroll, and has no links to the games", async ({ page }) => {
  await gameSwitcher(page).selectOption("Fifth edition");
  await expect(slot(page, "Main hand")).toBeInViewport();

  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(800);
  await expect(page.getByRole("link", { name: "Arena" })).toHaveCount(0);
});
