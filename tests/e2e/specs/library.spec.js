import {
  button, dialog, download, expect, expectBuilds, goTo, importText, levelField, nameField, sheet, test, visit,
} from "../support/app.js";

test.beforeEach(async ({ page }) => {
  await visit(page);
  await nameField(page).fill("Brenna");
  await goTo(page, "Builds");
});

test("builds are made, duplicated, renamed, searched and opened", async ({ page }) => {
  await button(page, "Use starter Isaude Starwise").click();
  await expect(sheet(page)).toContainText("Level 60 Mage");
  await goTo(page, "Builds");
  await button(page, "Duplicate Brenna").click();
  await button(page, "Rename Brenna (copy)").click();
  await nameField(page).fill("Zoë");
  await page.keyboard.press("Enter");
  await expectBuilds(page, ["Brenna", "Isaude Starwise", "Zoë"]);

  await page.getByRole("searchbox").fill("zoe");
  await expect(page.locator(".own .card")).toHaveText([/Zoë.*Level 1 Warrior.*1.05 DPS/]);
  await button(page, "Open Zoë").click();
  await expect(nameField(page)).toHaveValue("Zoë");
});

test("a deletion can be undone", async ({ page }) => {
  await button(page, "Delete Brenna").click();
  await expect(page.getByText("You have no builds yet")).toBeVisible();

  await page.keyboard.press("Enter");
  await page.reload();

  await expectBuilds(page, ["Brenna"]);
});

test("a double click deletes one build, and every deletion of the visit can be undone", async ({ page }) => {
  for (let copies = 0; copies < 2; copies++) await button(page, "Duplicate Brenna").click();

  await button(page, "Delete Brenna (copy)").dblclick();
  await expectBuilds(page, ["Brenna", "Brenna (copy 2)"]);
  await button(page, "Delete Brenna").click();
  for (let undone = 0; undone < 2; undone++) await button(page, "Undo").click();

  await expectBuilds(page, ["Brenna", "Brenna (copy 2)", "Brenna (copy)"]);
});

test("a restore previews what is new, changed and invalid, and keeps both by default", async ({ page }) => {
  const backup = JSON.parse((await download(page, "Back up everything")).text);
  const [entry] = backup.builds;
  backup.builds.push({ ...entry, id: "new", build: { ...entry.build, name: "Zoë" } });
  backup.builds.push({ ...entry, id: "bad", build: { ...entry.build, class: "wariror" } });
  await goTo(page, "Builder");
  await levelField(page).fill("7");

  await importText(page, JSON.stringify(backup));
  await expect(dialog(page)).toContainText("Backup: 1 new, 1 changed, 0 already here, 1 problem");
  await expect(dialog(page)).toContainText(/builds\[2\].*"wariror".*"warrior"/);
  await button(page, "Take 2 builds").click();

  await expect(levelField(page)).toHaveValue("7");
  await expectBuilds(page, ["Brenna", "Brenna (imported)", "Zoë"]);
});

test("the space used is shown, and the browser is asked to keep the saves", async ({ page }) => {
  await page.addInitScript(() => (StorageManager.prototype.persist = async () => (window.wasAsked = true)));
  await page.reload();
  await expect(page.getByText("Space used: 1 kB")).toBeVisible();

  await button(page, "New build").click();

  await expect.poll(() => page.evaluate(() => window.wasAsked)).toBe(true);
});

test("a new build is in view whatever the search, and a renamed card keeps the focus", async ({ page }) => {
  await button(page, "Duplicate Brenna").click();
  await page.getByLabel("Sort by").selectOption("Name");
  await page.getByRole("searchbox").fill("brenna");

  await button(page, "Rename Brenna").click();
  await nameField(page).fill("Zoë");
  await page.keyboard.press("Enter");

  await expect(page.locator(".own .card-name")).toHaveText(["Brenna (copy)", "Zoë"]);
  await expect(button(page, "Rename Zoë")).toBeFocused();
});

test("a copy that sorts beyond the first page is shown", async ({ page }) => {
  const backup = JSON.parse((await download(page, "Back up everything")).text);
  const [entry] = backup.builds;
  backup.builds = Array.from({ length: 47 }, (_, at) => ({ ...entry, id: `a${at}`, build: { ...entry.build, name: `A ${at}` } }));
  await importText(page, JSON.stringify(backup));
  await button(page, "Take 47 builds").click();
  await page.getByLabel("Sort by").selectOption("Name");

  await button(page, "Duplicate Brenna").click();

  await expect(button(page, "Open Brenna (copy)")).toBeVisible();
});
