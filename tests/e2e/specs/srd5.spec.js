import { readFileSync } from "node:fs";
import { button, dialog, expect, goTo, item, levelField, nameField, sheet, slot, test, visit } from "../support/app.js";
import { gameSwitcher } from "../support/rulesets.js";

const { presets } = JSON.parse(readFileSync(new URL("../../../static/rulesets/srd5.json", import.meta.url)));
const options = (page) => page.getByRole("region", { name: "Options" });
const stat = (page, name) => sheet(page).locator("summary", { hasText: new RegExp(`^${name} `) }).first();
const search = (page) => page.getByRole("searchbox", { name: "Search items" });
const margin = { top: "15mm", right: "15mm", bottom: "15mm", left: "15mm" };

async function printedPages(page, format) {
  return (await page.pdf({ format, margin })).toString("latin1").match(/\/Type\s*\/Page\b/g).length;
}

test.beforeEach(async ({ page }) => {
  await visit(page);
  await gameSwitcher(page).selectOption("Fifth edition");
  await expect(nameField(page)).toHaveValue(presets[0].name);
});

test("the sheet has the attribution, in print too", async ({ page }) => {
  const credit = sheet(page).getByText("This work includes material taken from the System Reference Document 5.1");
  await expect(credit).toContainText("Creative Commons Attribution 4.0 International License");

  await page.emulateMedia({ media: "print" });
  await expect(credit).toBeVisible();
  await expect(page.getByRole("region", { name: "Choices" })).toContainText("Dueling");
  await expect(page.getByRole("region", { name: "Choices" })).not.toContainText("Archery");
  await expect(page.getByRole("button")).toHaveCount(0);
});

test("a closed choice lists its options once it opens", async ({ page }) => {
  const increases = options(page).getByRole("group", { name: "Half-elf's increases" }).getByRole("checkbox");
  await button(page, "Character").click();
  await expect(increases).toHaveCount(0);

  await options(page).getByRole("combobox", { name: "Race" }).selectOption("Half-Elf");
  await expect(increases).toHaveCount(5);
});

test("the form for an own item offers what works on its kind, and starts afresh after each", async ({ page }) => {
  const values = dialog(page).getByLabel("Give it a value");
  await button(page, "Inventory").click();
  await button(page, "New piece").click();
  await nameField(dialog(page)).fill("Marsh Striders");
  await dialog(page).getByLabel("Kind").selectOption("Boots");
  await expect(values).not.toContainText("Magic bonus");
  await values.selectOption("Speed");
  await button(dialog(page), /^Add/).click();
  await dialog(page).getByRole("textbox", { name: "Speed (ft)" }).fill("10");
  await button(dialog(page), "Save").click();
  await button(page, "New piece").click();
  await expect(nameField(dialog(page))).toHaveValue("");

  await button(dialog(page), "Close").click();
  await search(page).fill("marsh");
  await item(page, "Marsh Striders").click();
  await expect(stat(page, "Speed")).toHaveText("Speed 40 ft");
});

test("a click puts a better weapon in the main hand, and says what it replaced", async ({ page }) => {
  await slot(page, "Off hand").click();
  await search(page).fill("club");
  await item(page, "Club").dragTo(slot(page, "Main hand"), { steps: 5 });
  await expect(page.locator(".notice")).toContainText("Club replaced Longsword with +1, which is now in the pack.");
  await search(page).fill("longsword");
  await expect(item(page, "Longsword")).toContainText("+5.45 DPR");

  await item(page, "Longsword").click();

  await expect(slot(page, "Main hand")).toHaveAccessibleName(/Longsword/);
  await expect(button(page, "Mods on Longsword: +1")).toBeVisible();
});

test("a mod that takes another's place says so in the dialog", async ({ page }) => {
  await button(page, /^Mods on Longsword/).click();
  await dialog(page).getByRole("checkbox", { name: /^Flame Tongue/ }).click();
  await expect(dialog(page)).toContainText("Flame Tongue replaced +1 on Longsword.");

  await button(dialog(page), "Take it back").click();

  await expect(dialog(page).getByRole("checkbox", { name: /^\+1/ })).toBeChecked();
});

test("the fighter prints on one page of A4 or Letter, and a level 20 wizard on three", async ({ page }) => {
  const most = async () => Math.max(await printedPages(page, "A4"), await printedPages(page, "Letter"));
  await levelField(page).fill("20");
  await expect(sheet(page)).toContainText("Survivor");
  expect(await most()).toBe(1);

  await goTo(page, "Builds");
  await button(page.locator(".card", { hasText: presets.at(-1).name }), /^Use starter/).click();
  await levelField(page).fill("20");
  await expect(sheet(page)).toContainText("Signature Spells");
  expect(await most()).toBeLessThanOrEqual(3);
});
