import { button, dialog, expect, expectDps, goTo, item, sheet, slot, test, visit } from "../support/app.js";

const region = (page, name) => page.getByRole("region", { name });

test.beforeEach(({ page }) => visit(page));

test("best gear is applied from the builder and undone in one step", async ({ page }) => {
  await button(page, "Best gear").click();
  await button(page, "Apply").click();
  await expectDps(page, "10.19");
  await expect(button(page, "Best gear")).toBeFocused();

  await button(page, "Undo").click();
  await expectDps(page, "1.05");
});

test("best gear respects a locked slot and an excluded item", async ({ page }) => {
  await item(page, "Common Plate Body Armor").click();
  await button(page, "Best gear").click();

  await page.getByLabel("Lock body").check();
  await button(page, "Exclude Fencepost Mallet").click();
  await button(page, "Apply").click();

  await expect(slot(page, "Body")).toHaveAccessibleName(/Common Plate Body Armor/);
  await expect(slot(page, "Weapon")).toHaveAccessibleName(/Notched Militia Sword/);
});

test("a point's worth is one click from the builder", async ({ page }) => {
  await item(page, "Common Axe").click();

  await button(page, "Point worth").click();

  await expect(dialog(page).getByRole("row", { name: /^Strength/ })).toContainText("+0.07");
  await expect(dialog(page).getByRole("row", { name: /^Damage/ })).toContainText("+1.15");
});

test("the route previews a level by click and by key, and can be made the build", async ({ page }) => {
  await goTo(page, "Planner");
  const [route, chart] = [region(page, "Levelling route"), page.getByRole("slider", { name: "DPS by level" })];
  await page.getByLabel("To level").fill("21");
  await expect(route).toContainText(/Level 4Replace Fencepost Mallet with Quarry Sledge, \+\d+% DPS/);

  await chart.locator("> svg").click();
  await expect(route.getByRole("heading", { name: /^Level 11 Warrior/ })).toBeVisible();
  await page.keyboard.press("ArrowRight");
  await expect(chart).toHaveAttribute("aria-valuetext", /^Level 12: Warrior \d/);

  await button(page, "Make this my build").click();
  await goTo(page, "Builder");
  await expect(sheet(page)).toContainText("Level 12 Warrior");
});

test("other classes overlay the chart, which has a table", async ({ page }) => {
  await goTo(page, "Planner");

  await page.getByRole("checkbox", { name: "Mage", exact: true }).check();
  await button(page, "Show as a table").click();

  const table = page.getByRole("group", { name: "DPS by level" });
  await expect(page.locator(".chart polyline")).toHaveCount(2);
  await expect(table.getByRole("columnheader")).toHaveText(["Level", "Warrior", "Mage"]);
  await expect(table.getByRole("row")).toHaveCount(61);
});

test("up to six builds are compared, with differences and the best marked", async ({ page }) => {
  await button(page, "Level up").click();
  await goTo(page, "Builds");
  for (let copies = 0; copies < 6; copies++) await button(page, "Duplicate New hero").click();
  await goTo(page, "Builder");
  await item(page, "Common Axe").click();
  await goTo(page, "Planner");

  for (let added = 0; added < 5; added++) await button(page, "Add").click();

  const compared = region(page, "Compare builds");
  await expect(compared.getByRole("row", { name: /^DPS/ }).getByRole("cell")).toHaveText([
    "8.32 Best",
    ...Array(5).fill("1.08 −7.24"),
  ]);
  await expect(compared).toContainText("Six builds is the most");
});

test("locks, exclusions, the goal and the comparison survive a reload", async ({ page }) => {
  await goTo(page, "Builds");
  await button(page, "Use starter Isaude Starwise").click();
  await goTo(page, "Builds");
  await button(page, "New build").click();
  await goTo(page, "Planner");
  await page.getByLabel("Goal").selectOption("Defence");
  await page.getByLabel("Lock legs").check();
  await button(page, "Exclude Common Plate Body Armor").click();
  await button(page, "Add").click();

  await page.reload();

  await expect(page.getByLabel("Goal")).toHaveValue("Defence");
  await expect(page.getByLabel("Lock legs")).toBeChecked();
  await expect(button(page, "Allow Common Plate Body Armor")).toBeVisible();
  await expect(button(page, "Remove Isaude Starwise")).toBeVisible();
});

test("the planner can leave out the built-in items", async ({ page }) => {
  await goTo(page, "Planner");

  await page.getByLabel("Leave out built-in items").check();

  await expect(page.getByText("You wear the best: 1.05 DPS")).toBeVisible();
  await expect(page.getByText("stays best to the last")).toBeVisible();
});

test("Best outfits keeps the weapon that Best gear locks", async ({ page }) => {
  await item(page, "Common Axe").click();
  await goTo(page, "Planner");
  await button(page, "Limits, trade-offs and balance").click();
  await expect(page.locator(".searches")).toContainText("Fencepost Mallet");

  await page.getByLabel("Lock weapon").check();

  await expect(page.locator(".searches")).toContainText("holds here too");
  await expect(page.locator(".searches")).not.toContainText("Fencepost Mallet");
});
