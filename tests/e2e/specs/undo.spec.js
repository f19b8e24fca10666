// One history for the library, and "Recently deleted".
import {
  button, dialog, download, expect, expectBuilds, expectDps, goTo, importItems, importText, item, levelField, nameField, shareLink, slot, test, visit,
} from "../support/app.js";

const swords = (...rows) => ["name,type,level,damage,speed", ...rows.map(([name, damage, level = 1]) => `${name},sword,${level},${damage},1`)].join("\n");
const ownItems = (page) => page.getByRole("region", { name: "Items" }).locator(".item-line");
const deleted = (page) => page.getByRole("region", { name: "Recently deleted" });
const offer = (page) => page.getByRole("complementary", { name: "Offer to update" });
const GIFT = { name: "Gift", type: "sword", damage: 2, attackSpeed: 1 };

async function wearDawn(page) {
  await visit(page);
  await nameField(page).fill("Brenna");
  await importItems(page, swords(["Dawn", 50]));
  await item(page, "Dawn Sword").click();
  await goTo(page, "Workshop");
}

test("deleted builds wait in Recently deleted through Escape and a reload", async ({ page }) => {
  await visit(page);
  await nameField(page).fill("Brenna");
  await goTo(page, "Builds");
  for (let copies = 0; copies < 2; copies++) await button(page, "Duplicate Brenna").click();
  for (const name of ["Brenna (copy)", "Brenna (copy 2)", "Brenna"]) await button(page, `Delete ${name}`).click();
  await page.keyboard.press("Escape");

  await page.reload();
  for (const name of ["Brenna (copy)", "Brenna (copy 2)", "Brenna"]) await button(page, `Restore ${name}`).click();

  await expectBuilds(page, ["Brenna", "Brenna (copy 2)", "Brenna (copy)"]);
  await expect(deleted(page)).toHaveCount(0);
});

test("a bulk deletion asks, takes only what the search found, and is undone from another page", async ({ page }) => {
  await visit(page, "./#/workshop");
  await importItems(page, swords(...["Red 1", "Red 2", "Red 3", "Blue 1", "Blue 2", "Blue 3"].map((name) => [name, 5])));
  await page.getByRole("searchbox").fill("red");

  await button(page, "Delete the 3 items found").click();
  await expect(button(page, "Keep them")).toBeFocused();
  await button(page, "Delete them").click();
  await page.getByRole("searchbox").fill("");
  await expect(ownItems(page)).toHaveText([/Blue 1/, /Blue 2/, /Blue 3/]);

  await goTo(page, "Planner");
  await page.keyboard.press("Control+z");
  await expect(page.getByText("Undone: Deleted 3 items.")).toBeVisible();
  await goTo(page, "Workshop");
  await expect(ownItems(page)).toHaveCount(6);
});

test("a changed sheet shows each field and updates its items, and Undo gives the old values", async ({ page }) => {
  await visit(page, "./#/workshop");
  await importItems(page, swords(["Dawn", 9], ["Dusk", 3]));
  await expect(page.getByText("Took 2 items.")).toBeVisible();

  await importText(page, swords(["DAWN", 12], ["Dusk", 3]));
  await expect(dialog(page).locator(".differences li")).toHaveText(["Name: Dawn → DAWN", "Damage: 9 → 12"]);
  await button(page, "Take 1 item").click();
  await expect(ownItems(page)).toHaveText([/DAWN.*12 damage/, /Dusk/]);

  await button(page, "Undo").click();
  await expect(ownItems(page)).toHaveText([/Dawn.*9 damage/, /Dusk/]);
});

test("advice keeps a locked slot, and puts gear that is in no library in the workshop", async ({ page }) => {
  await visit(page);
  const cap = { name: "Cap", type: "mail", slot: "head" };
  await importText(page, JSON.stringify({ name: "Brenna", class: "warrior", equipment: { weapon: GIFT, head: cap } }));
  await goTo(page, "Planner");
  await page.getByLabel("Lock head").check();

  await button(page, "Make this my build").click();
  await page.reload();

  await goTo(page, "Workshop");
  await expect(ownItems(page)).toHaveText([/Gift/]);
  await goTo(page, "Builder");
  await expect(slot(page, "Head")).toContainText("Cap");
});

test("Undo puts back a deleted item that was unequipped", async ({ page }) => {
  await wearDawn(page);
  await button(page, "Delete Dawn").click();
  await button(page, "Unequip it there").click();

  await button(page, "Undo").click();

  await goTo(page, "Builder");
  await expectDps(page, "52.50");
});

test("on a phone, Save and the offer to update are in view, with its effect, after a reload too", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await wearDawn(page);
  await button(page, "Edit Dawn").click();
  await nameField(page).fill("Dusk");
  await page.getByLabel("Required level").fill("30");
  await expect(button(page, "Save")).toBeInViewport({ ratio: 1 });
  await button(page, "Save").click();

  await page.reload();
  await page.getByRole("region", { name: "Content check" }).scrollIntoViewIfNeeded();

  await expect(offer(page)).toContainText("Brenna: 52.50 → 1.05 DPS −51.45 Dusk would be inactive.");
  await expect(button(page, "Update the builds")).toBeInViewport({ ratio: 1 });
});

test("a form warns of a name in use, and a copy of the dummy shows that it is one", async ({ page }) => {
  await visit(page, "./#/workshop");

  await button(page.getByRole("region", { name: "Enemies" }), "Copy Training Dummy").click();
  await expect(page.getByLabel("Training dummy: it never acts")).toBeChecked();
  await nameField(page).fill("training dummy");

  await expect(dialog(page)).toContainText("Another enemy has this name");
});

test("a name that is cleared by words or grows too long is put back whole", async ({ page }) => {
  await visit(page);
  await nameField(page).fill("Brenna the Bold");
  await levelField(page).focus();

  await nameField(page).press("End");
  for (let words = 0; words < 3; words++) await page.keyboard.press("Control+Backspace");
  await page.keyboard.press("Tab");
  await expect(page.getByText("That was not taken.")).toBeVisible();
  await expect(nameField(page)).toHaveValue("Brenna the Bold");

  await nameField(page).pressSequentially("x".repeat(74));
  await page.reload();
  await expect(nameField(page)).toHaveValue("Brenna the Bold");
});

test("a shared preview does not say that it is saved", async ({ page }) => {
  await visit(page);
  await nameField(page).fill("Brenna");

  await page.goto(await shareLink(page));

  await expect(button(page, "Save a copy")).toBeVisible();
  await expect(page.getByText("Saved", { exact: true })).toHaveCount(0);
});

test("after another tab clears the store, the open build is backed up and leaving asks", async ({ page, context }) => {
  await visit(page);
  await nameField(page).fill("Brenna");
  await goTo(page, "Builds");

  await (await visit(await context.newPage())).evaluate(() => localStorage.clear());

  await expect(page.getByRole("alert")).toContainText("deleted outside this tab");
  expect((await download(page, "Back up everything")).text).toContain("Brenna");
  const [question] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
  expect(question.type()).toBe("beforeunload");
  await question.dismiss();
});

test("renaming a build that another tab deletes says so, and brings it back", async ({ page, context }) => {
  await visit(page);
  await nameField(page).fill("Brenna");
  await goTo(page, "Builds");
  await button(page, "Rename Brenna").click();

  await button(await visit(await context.newPage(), "./#/builds"), "Delete Brenna").click();
  await expect(dialog(page)).toContainText("Another tab has deleted this build");
  await nameField(page).fill("Zoë");
  await button(page, "Save").click();

  await expectBuilds(page, ["Zoë"]);
});
