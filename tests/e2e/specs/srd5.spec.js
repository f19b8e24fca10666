import { readFileSync } from "node:fs";
import { button, expect, goTo, nameField, sheet, test, visit } from "../support/app.js";
import { gameSwitcher } from "../support/rulesets.js";

const { presets } = JSON.parse(readFileSync(new URL("../../../static/rulesets/srd5.json", import.meta.url)));
const options = (page) => page.getByRole("region", { name: "Options" });
const margin = { top: "15mm", right: "15mm", bottom: "15mm", left: "15mm" };

async function printedPages(page, format) {
  return (await page.pdf({ format, margin })).toString("latin1").match(/\/Type\s*\/Page\b/g).length;
}

test.beforeEach(async ({ page }) => {
  await visit(page);
  await gameSwitcher(page).selectOption("Fifth edition");
  await expect(nameField(page)).toHaveValue(presets[0].name);
});

test("the sheet has the attribution and what is not covered, in print too", async ({ page }) => {
  const credit = sheet(page).getByText("This work includes material taken from the System Reference Document 5.1");
  await expect(credit).toContainText("Creative Commons Attribution 4.0 International License");
  await expect(credit).toContainText("Not covered: spells, subclasses and multiclassing.");

  await page.emulateMedia({ media: "print" });
  await expect(credit).toBeVisible();
  await expect(options(page).getByText("Dueling", { exact: true })).toBeVisible();
  await expect(options(page).getByText("Archery", { exact: true })).toBeHidden();
  await expect(page.getByRole("button")).toHaveCount(0);
});

test("a closed choice lists its options once it opens", async ({ page }) => {
  const increases = options(page).getByRole("group", { name: "Half-elf's increases" }).getByRole("checkbox");
  await expect(increases).toHaveCount(0);

  await options(page).getByRole("combobox", { name: "Race" }).selectOption("Half-Elf");
  await expect(increases).toHaveCount(5);
});

test("every preset prints on one page of A4 or Letter", async ({ page }) => {
  test.slow();
  for (const { name } of presets) {
    await goTo(page, "Builds");
    await button(page.locator(".card", { hasText: name }), /^Use starter/).click();
    await expect(sheet(page).getByRole("heading", { level: 2 })).toContainText(name);

    expect([await printedPages(page, "A4"), await printedPages(page, "Letter")], name).toEqual([1, 1]);
  }
});
