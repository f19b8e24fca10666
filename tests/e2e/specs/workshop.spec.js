import { readFileSync } from "node:fs";
import {
  button, chooseClass, dialog, download, expect, expectDps, goTo, importFile, importItems, importText, inputFile, item, items, levelField, manyItems, nameField, shareLink, sheet, test, visit,
} from "../support/app.js";

test.beforeEach(({ page }) => visit(page, "./#/workshop"));

async function makeSword(page) {
  await button(page, "New item").click();
  await nameField(page).fill("Dawn");
  await page.getByLabel("Damage").fill("10");
  await page.getByLabel("Attacks a second").fill("1,5");
  await button(page, "Save").click();
}

test("a designer's sheet, class and hero reach a clean profile by link", async ({ page, elsewhere }) => {
  await importText(page, readFileSync(inputFile("items-pasted.tsv"), "utf8"));
  await button(page, "Take 3 items").click();
  await button(page, "New class").click();
  await nameField(page).fill("Warden");
  await page.getByLabel("Main attribute").selectOption("Dexterity");
  await page.getByLabel("Dexterity at level 1").fill("20");
  await page.getByLabel("Dexterity a level").fill("5");
  await page.getByRole("checkbox", { name: "Sword" }).check();
  await button(page, "Save").click();
  await goTo(page, "Builder");
  await chooseClass(page, "Warden");
  await levelField(page).fill("5");
  await item(page, "Épée of Dawn").click();
  await expectDps(page, "21.00");

  const reader = await visit(elsewhere, await shareLink(page));

  await expect(sheet(reader).locator("details")).toHaveText(await sheet(page).locator("details").allTextContents());
  await button(reader, "Save a copy").click();
  await expect(reader.getByRole("radio", { name: /^Warden/ })).toBeChecked();
  await chooseClass(reader, "Mage");
  await chooseClass(reader, "Warden");
  await button(reader, "Add to my workshop").click();
  await expect(item(reader, "Épée of Dawn")).toContainText("Equipped");
});

test("the form explains a wrong value in place, and previews a right one", async ({ page }) => {
  await button(page, "New item").click();

  await page.getByLabel("Damage").fill("-3");
  await button(page, "Save").click();
  await expect(page.getByLabel("Damage")).toBeFocused();
  await expect(page.getByLabel("Damage")).toHaveAccessibleDescription(/from 0 to 1000000/);

  await page.getByLabel("Damage").fill("50");
  await expect(dialog(page)).toContainText("50 damage × 1.2/s");
});

test("a form that Escape closed can be reopened as it was", async ({ page }) => {
  await button(page, "New class").click();
  await nameField(page).fill("Warden");

  await page.keyboard.press("Escape");
  await button(page, "Reopen it").click();

  await expect(nameField(page)).toHaveValue("Warden");
});

test("an edited item changes a build only when the user agrees", async ({ page }) => {
  await makeSword(page);
  await goTo(page, "Builder");
  await item(page, "Dawn Sword").click();
  await goTo(page, "Workshop");

  await button(page, "Edit Dawn").click();
  await page.getByLabel("Damage").fill("20");
  await button(page, "Save").click();
  await goTo(page, "Builder");
  await expectDps(page, "15.75");

  await button(page, "Update the builds").click();
  await expectDps(page, "31.50");
});

test("good rows are taken without the bad, which is named by row and column", async ({ page }) => {
  await importFile(page, inputFile("items-one-bad-row.csv"));

  await expect(dialog(page)).toContainText(/Row 5, column type.*axe, bow/);
  await button(page, "Take 3 items").click();
  await expect(button(page, /^Edit /)).toHaveCount(3);
});

for (const name of ["Export my items as CSV", "Export pack", "CSV template"]) {
  test(`the file from "${name}" imports elsewhere`, async ({ page, elsewhere }) => {
    await importItems(page, "name,type,damage,speed\n=SUM(A1),axe,5,1\nBolt,bow,3,2\nCleaver,axe,9,1");
    const file = await download(page, name);
    const other = await visit(elsewhere, page.url());

    await importFile(other, file.path);

    await expect(dialog(other)).toContainText("3 new, 0 changed, 0 already here, 0 problems");
  });
}

test("the content check names beaten items and gaps", async ({ page }) => {
  await importItems(page, "name,type,level,damage,speed\nOak Bow,bow,1,9,1\nTwig Bow,bow,30,3,1");

  await page.getByLabel("Leave out built-in content").check();

  const check = page.getByRole("region", { name: "Content check" });
  await expect(check).toContainText(/Twig Bow .* is beaten by Oak Bow/);
  await expect(check).toContainText("Ranger, weapon: levels 2 to 29.");
});

test("a long list draws only the rows in view, and scrolls to its end", async ({ page }) => {
  await importItems(page, manyItems(2_000));
  await goTo(page, "Builder");
  await page.getByRole("searchbox").fill("relic");
  await page.getByLabel("Sort by").selectOption("Name");
  expect(await items(page).locator(".item").count()).toBeLessThan(60);

  await page.locator(".item-list").evaluate((list) => (list.scrollTop = list.scrollHeight));

  await expect(item(page, "Relic 999 ")).toBeInViewport();
});

test("a file that is dropped on a form in use leaves the form alone", async ({ page }) => {
  await button(page, "New item").click();
  await nameField(dialog(page)).fill("Dawn");

  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["{}"], "build.json"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });

  await expect(dialog(page)).toContainText("Save or close this form");
  await expect(nameField(dialog(page))).toHaveValue("Dawn");
});

test("the content check lists an own class's gaps first, and the rest on request", async ({ page }) => {
  await button(page, "New class").click();
  await button(page, "Save").click();
  const gaps = page.getByRole("group", { name: "Levels with nothing new for a slot" });

  await page.getByLabel("Report gaps from").selectOption("3 levels");
  await expect(gaps.locator("li").first()).toContainText("New class");
  await button(gaps, "Show more").click();
  expect(await gaps.locator("li").count()).toBeGreaterThan(101);

  await page.getByLabel("Leave out built-in content").check();
  await expect(gaps).toContainText("New class, weapon: nothing at any level.");
});
