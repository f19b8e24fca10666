// The builder on small and short screens, and under other keyboards and wheels.
import { button, chooseClass, expect, expectDps, importItems, item, items, levelField, manyItems, slot, test, visit } from "../support/app.js";

const rows = (page) => items(page).locator(".item");

/** Whether the element is what a finger would hit at each of its corners. */
const isUncovered = (it) => {
  const { left, right, top, bottom } = it.getBoundingClientRect();
  return [left + 8, right - 8].every((x) => [top + 8, bottom - 8].every((y) => it.contains(document.elementFromPoint(x, y))));
};

test.use({ reducedMotion: "reduce" });
test.beforeEach(({ page }) => visit(page));

test.describe("at 390 by 760", () => {
  test.use({ viewport: { width: 390, height: 760 }, hasTouch: true });

  test("the first screen has the class, the figure, DPS and an item", async ({ page }) => {
    for (const part of [page.locator(".class-card:has(:checked)"), page.locator(".doll .figure"), page.locator(".dock p"), rows(page).first()]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
    expect(await rows(page).first().evaluate(isUncovered)).toBe(true);
  });

  test("the navigation and the lesser actions unfold, and a page folds the menu again", async ({ page }) => {
    await expect(button(page, "Share link")).toBeHidden();
    await button(page, "More actions").tap();
    await expect(button(page, "Share link")).toBeInViewport();

    await button(page, "Menu").click();
    await page.getByRole("link", { name: "Planner" }).click();

    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Planner");
    await expect(page.getByRole("navigation")).toBeHidden();
  });

  test("Escape folds the menu, and gives its button the focus", async ({ page }) => {
    await button(page, "Menu").press("Enter");
    await page.getByRole("link", { name: "Planner" }).press("Escape");

    await expect(page.getByRole("navigation")).toBeHidden();
    await expect(button(page, "Menu")).toBeFocused();
  });

  test("the dock marks inactive gear, and leads to the sheet", async ({ page }) => {
    await item(page, "Common Axe").click();
    await chooseClass(page, "Mage");
    await expect(page.getByRole("img", { name: "Weapon is inactive" })).toBeInViewport();

    await button(page, "Go to the sheet").click();

    await expect(page.getByText("Common Axe is inactive.")).toBeInViewport();
  });
});

test("on a tablet Redo stands beside Undo", async ({ page }) => {
  await page.setViewportSize({ width: 800, height: 900 });

  const [undo, redo] = await Promise.all(["Undo", "Redo"].map((name) => button(page, name).boundingBox()));

  expect([redo.y, redo.x - undo.x - undo.width]).toEqual([undo.y, 8]);
});

for (const width of [360, 900, 1180]) {
  test(`at ${width} px no item's bonuses are cut off`, async ({ page }) => {
    await page.setViewportSize({ width, height: 800 });
    await importItems(page, "name,slot,type,level,strength,dexterity,intelligence\nWidest,legs,leather,999,-9999,-9999,-9999");
    await page.getByRole("searchbox").fill("Widest");

    const isWhole = (row) => {
      const [box, text] = [row, row.querySelector("small")].map((it) => it.getBoundingClientRect());
      return text.bottom <= box.bottom && text.right <= box.right && row.querySelector("small").scrollWidth <= Math.ceil(text.width);
    };

    await expect(rows(page)).toHaveText([/Int/]);
    expect(await rows(page).evaluate(isWhole)).toBe(true);
  });
}

for (const [width, height] of [[844, 390], [390, 760], [1000, 700], [1280, 480], [1366, 650], [1280, 800]]) {
  test(`at ${width} by ${height} a refusal is in view and uncovered, and a Tab from its remedy`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await importItems(page, manyItems(8));
    await page.getByRole("searchbox").fill("Relic 4");

    await item(page, "Relic 4").press("Enter");

    await expect(page.getByRole("alert")).toBeInViewport({ ratio: 1 });
    expect(await page.getByRole("alert").evaluate(isUncovered)).toBe(true);
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    await expect(levelField(page)).toHaveValue("2");
    await expect(item(page, "Relic 4")).toBeFocused();
  });

  test(`at ${width} by ${height} each slot holds its item's name`, async ({ page }) => {
    await levelField(page).fill("60");
    await button(page, "Best gear").click();
    await button(page, "Apply").click();
    await page.setViewportSize({ width, height });

    const spills = (slot) => {
      const box = slot.getBoundingClientRect();
      return [...slot.children].map((it) => it.getBoundingClientRect()).some(({ top, bottom }) => top < box.top || bottom > box.bottom);
    };

    for (const name of ["Head", "Body", "Legs", "Weapon"]) expect(await slot(page, name).evaluate(spills), name).toBe(false);
  });
}

for (const extra of [0, 1_000]) {
  test(`a list with ${extra} more items is one Tab stop, with arrows, Home and End`, async ({ page }) => {
    if (extra) await importItems(page, manyItems(extra));
    await page.getByLabel("Sort by").selectOption("Name");
    await page.getByLabel("Sort by").focus();
    const focused = page.locator(".item:focus");

    await page.keyboard.press("Tab");
    for (let row = 0; row < 3; row++) await page.keyboard.press("ArrowDown");
    await expect(rows(page).nth(3)).toBeFocused();
    await page.keyboard.press("End");
    await expect(rows(page).last()).toBeFocused();
    await expect(focused).toContainText(/^[W-Z]/);
    await expect(focused).toBeInViewport();
    await page.keyboard.press("Home");
    await expect(focused).toContainText(/^A/);

    await expect(items(page).locator(".item:not([tabindex='-1'])")).toHaveCount(1);
  });
}

test("the wheel over the focused level changes nothing", async ({ page }) => {
  await levelField(page).fill("5");
  await levelField(page).hover();

  await page.mouse.wheel(0, -120);

  await expect(levelField(page)).not.toBeFocused();
  await expect(levelField(page)).toHaveValue("5");
});

for (const [layout, key] of [["Cyrillic", "я"], ["Greek", "ζ"]]) {
  test(`Ctrl+Z undoes on a ${layout} layout`, async ({ page }) => {
    await item(page, "Common Axe").click();
    await expectDps(page, "8.09");

    await page.locator("body").dispatchEvent("keydown", { key, code: "KeyZ", ctrlKey: true });

    await expectDps(page, "1.05");
  });
}
