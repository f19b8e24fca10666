import {
  button, chooseClass, expect, expectAppUp, expectDps, goTo, item, items, levelField, nameField, sheet, slot, stored, test, visit,
} from "../support/app.js";

test.beforeEach(({ page }) => visit(page));

test("the class picker shows a class's numbers and gear before it is chosen", async ({ page }) => {
  const mage = page.getByRole("radiogroup", { name: "Class" }).getByRole("radio", { name: /^Mage/ });

  await expect(mage).not.toBeChecked();
  await expect(mage).toHaveAccessibleName(/Main: Intelligence.*Int 8 \+5\/level.*Staff, wand · Cloth/);
});

test("class, sheet, paperdoll and items are all in view at 1280 by 800", async ({ page }) => {
  for (const part of [page.getByRole("radio", { name: /^Warrior/ }), sheet(page), slot(page, "Weapon"), items(page)]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
});

test("a click equips, shows on the figure, and a click on the slot unequips", async ({ page }) => {
  await item(page, "Common Axe").click();
  await item(page, "Common Plate Body Armor").click();

  await expectDps(page, "8.16");
  await expect(slot(page, "Weapon")).toHaveAccessibleName("Weapon slot: Common Axe");
  await expect(page.locator(".stage use[href$='#weapon-axe']")).toBeVisible();
  await slot(page, "Weapon").click();
  await expectDps(page, "1.06");
});

test("the keyboard alone picks a class, levels up, equips and unequips", async ({ page }) => {
  const tabTo = async (target, key = "Tab") => {
    for (let presses = 0; presses < 60 && !(await target.evaluate((it) => it === document.activeElement)); presses++) {
      await page.keyboard.press(key);
    }
    await expect(target).toBeFocused();
  };

  await tabTo(button(page, "Level up"));
  await page.keyboard.press("Enter");
  await tabTo(page.getByRole("radio", { name: /^Warrior/ }));
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("ArrowUp");
  await tabTo(page.getByRole("searchbox", { name: "Search items" }));
  await page.keyboard.type("common");
  await tabTo(items(page).locator(".item").first());
  await page.keyboard.press("Home");
  while (!(await page.locator(".item:focus").textContent()).startsWith("Common Bow")) await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Space");
  await expect(sheet(page)).toContainText("Level 2 Ranger");
  await expectDps(page, "10.75");

  await tabTo(slot(page, "Weapon"), "Shift+Tab");
  await page.keyboard.press("Delete");
  await expectDps(page, "1.12");
});

test("a refused equip shows one toast with the reason, and changes nothing", async ({ page }) => {
  await item(page, "Common Cloth Head Armor").click();
  await item(page, "Common Bow").click();

  const toast = page.getByRole("alert");
  await expect(toast).toHaveCount(1);
  await expect(toast).toContainText("A Warrior cannot use bows. Try an axe, hammer or sword.");
  await expect(toast).toBeInViewport();
  expect(await stored(page)).toEqual({});
  await button(toast, "Dismiss").click();
  await expect(toast).toHaveCount(0);
});

test("a toast gives both reasons, and offers the level when that is all that lacks", async ({ page }) => {
  await item(page, "Cricketsong Switch").click();
  await expect(page.getByRole("alert")).toContainText(/cannot use wands.*Needs level 12; you are level 1\./);

  await chooseClass(page, "Mage");
  await item(page, "Cricketsong Switch").click();
  await button(page, "Go to level 12").click();

  await expect(slot(page, "Weapon")).toHaveAccessibleName("Weapon slot: Cricketsong Switch");
  await expect(levelField(page)).toHaveValue("12");
});

test("gear that no longer qualifies stays, flagged, until it does again", async ({ page }) => {
  await item(page, "Common Axe").click();

  await chooseClass(page, "Mage");
  await expect(slot(page, "Weapon")).toHaveAccessibleName("Weapon slot: Common Axe, inactive");
  await expect(sheet(page)).toContainText("Common Axe is inactive. A Mage cannot use axes.");
  await expectDps(page, "1.08");

  await chooseClass(page, "Warrior");
  await expectDps(page, "8.09");
});

test("each number opens into its sources", async ({ page }) => {
  await item(page, "Common Axe").click();
  await item(page, "Common Plate Body Armor").click();

  await sheet(page).getByText("Strength", { exact: true }).click();
  await sheet(page).getByText("DPS", { exact: true }).click();

  await expect(sheet(page).getByRole("term").filter({ hasText: "Common Plate Body Armor" })).toBeVisible();
  await expect(sheet(page).getByText("7 × 1.1 × (1 + 6 / 100)")).toBeVisible();
});

for (const how of ["hover", "focus"]) {
  test(`${how} on an item shows what equipping would change`, async ({ page }) => {
    await item(page, "Common Plate Body Armor")[how]();

    await expect(page.locator(".preview")).toContainText(/DPS 1.05 → 1.06 \+0.01.*Strength 5 → 6 \+1/);
  });
}

test("search, filters and order narrow the list", async ({ page }) => {
  const names = items(page).locator(".item b");
  await page.getByRole("searchbox").fill("common");
  await page.getByLabel("Type").selectOption("Bow");
  await expect(names.first()).toHaveText("Common Bow");

  await page.getByLabel("Usable now").check();
  await button(page, "Show all items").click();
  await slot(page, "Weapon").click();
  await page.getByLabel("Usable now").check();
  await page.getByLabel("Sort by").selectOption("DPS gain");

  await expect(names).toHaveText(["Fencepost Mallet", "Notched Militia Sword", "Common Axe"]);
});

test("undo and redo work by button and by shortcut", async ({ page }) => {
  await nameField(page).fill("Brenna");
  await item(page, "Common Axe").click();

  await page.keyboard.press("Control+z");
  await expectDps(page, "1.05");
  await button(page, "Undo").click();
  await expect(nameField(page)).toHaveValue("New hero");
  await expect(button(page, "Undo")).toBeDisabled();

  await button(page, "Redo").click();
  await page.keyboard.press("Control+Shift+z");
  await expectDps(page, "8.09");
});

test("a wrong level or name is explained, and the last valid one kept", async ({ page }) => {
  await levelField(page).fill("1000");
  await expect(page.getByRole("alert")).toHaveText("A level is a whole number from 1 to 999.");

  await nameField(page).fill("");
  await expect(page.getByRole("alert")).toHaveText("A name needs at least one character.");
  await expect(levelField(page)).toHaveValue("1");
  await expect(sheet(page)).toContainText("New hero");
});

test("a field that is left invalid keeps no fragment of the typing", async ({ page }) => {
  await levelField(page).selectText();
  await page.keyboard.type("1000");
  await nameField(page).press("End");
  for (let left = "New hero".length; left > 0; left--) await page.keyboard.press("Backspace");
  await nameField(page).blur();

  await expect(sheet(page)).toContainText("New heroLevel 1 Warrior");
});

test("the focus stays nearby when its control goes, and follows an item that moves", async ({ page }) => {
  await page.getByLabel("Sort by").selectOption("DPS gain");
  await page.keyboard.press("Tab");
  await item(page, "Common Axe").press("Enter");
  await expect(item(page, "Common Axe")).toBeFocused();

  await button(page, "Undo").press("Space");

  await expect(page.locator(".toolbar")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(levelField(page)).toHaveValue("1");
  await expect(button(page, "Redo")).toBeEnabled();
});

test("a refusal does not come back with the hero that it spoke of", async ({ page }) => {
  await item(page, "Common Bow").click();
  await button(page, "Level up").click();

  await button(page, "Undo").click();

  await expect(levelField(page)).toHaveValue("1");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a name can be typed with spaces in it", async ({ page }) => {
  await nameField(page).clear();
  await page.keyboard.type("Zoë the Bold");

  await expect(sheet(page).getByRole("heading", { level: 2 })).toHaveText("Zoë the Bold");
});

test("the build is there after a reload", async ({ page }) => {
  await nameField(page).fill("Brenna");
  await item(page, "Common Axe").click();

  await page.reload();

  await expect(nameField(page)).toHaveValue("Brenna");
  await expectDps(page, "8.09");
});

test("Back and Forward move between pages, and an unknown one shows the builder", async ({ page }) => {
  await goTo(page, "Planner");
  await expect(page.getByRole("heading", { level: 1 })).toBeFocused();
  await page.goBack();
  await expect(page).toHaveTitle("Builder · Panoply");
  await page.goForward();
  await expect(page).toHaveTitle("Planner · Panoply");

  await page.goto("./#main");

  await expect(page.getByText('There is no page at "#main"')).toBeVisible();
  await expect(sheet(page)).toBeVisible();
});

test("the JavaScript API is a module beside the page", async ({ page }) => {
  await expectAppUp(page);

  const dps = await page.evaluate(async () => {
    const { Hero, catalogue, default: start } = await import("./api/panoply.js");
    await start();
    const hero = new Hero("Brenna", "warrior");
    hero.equip(catalogue().find(({ name }) => name === "Common Axe"));
    return Hero.parse(hero.shareCode()).sheet().dps;
  });

  expect(dps).toBe(8.085);
});
