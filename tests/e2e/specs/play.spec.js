import { button, chooseClass, expect, goTo, levelField, test, visit } from "../support/app.js";
import { gameSwitcher } from "../support/rulesets.js";

const group = (page, name) => page.getByRole("group", { name, exact: true });
const lastRoll = (page) => page.getByRole("status", { name: "Last roll" });
const hitPoints = (page) => group(page, "Hit points");

/** Opens a starter of fifth edition at the table, on a phone. */
async function play(page, name) {
  await visit(page);
  await gameSwitcher(page).selectOption("Fifth edition");
  await goTo(page, "Builds");
  await button(page.locator(".card", { hasText: name }), /^Use starter/).click();
  await page.setViewportSize({ width: 390, height: 844 });
  await button(page, "Play").click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText(name);
}

test("wounds, a spell and notes survive a reload, and a rest is undone", async ({ page }) => {
  await play(page, "Dagna Emberhearth");
  await hitPoints(page).getByRole("textbox").fill("9");
  await button(page, "Damage Hit points").click();
  await button(group(page, "Pay for Bless"), "Level 2").click();
  await expect(lastRoll(page)).toContainText("Level 2: 2 → 1");
  await button(page, "Notes").click();
  await page.getByRole("textbox", { name: "Your notes" }).fill("Owes the ferryman");
  await expect(page.locator(".save-state")).toHaveText("Saved");

  await page.reload();

  await expect(hitPoints(page)).toContainText("18 / 27");
  await expect(page.getByLabel("Concentration", { exact: true })).toHaveValue("Bless");
  await button(page, "Trackers").click();
  await button(page, "Long rest").click();
  await expect(hitPoints(page)).toContainText("27 / 27");
  await button(page, "Undo the last step").click();
  await expect(group(page, "Level 2").getByRole("checkbox", { checked: true })).toHaveCount(1);
  await button(page, "Notes").click();
  await expect(page.getByRole("textbox", { name: "Your notes" })).toHaveValue("Owes the ferryman");
});

test("a skill is rolled with advantage, once", async ({ page }) => {
  await play(page, "Maren Holt");
  await button(page, "Checks").click();
  await button(page, "Advantage").click();

  await button(page, /^Athletics/).click();

  await expect(lastRoll(page).locator("[data-sides='20']")).toHaveCount(2);
  const kept = Number(await lastRoll(page).locator("i").textContent());
  await expect(lastRoll(page).locator(".throw > b")).toHaveText(String(kept + 7));
  await expect(button(page, "Advantage")).toHaveAttribute("aria-pressed", "false");
});

test("a new wizard is led to spells and gear, and a level says what it brings", async ({ page }) => {
  await visit(page);
  await gameSwitcher(page).selectOption("Fifth edition");
  await goTo(page, "Builds");
  await button(page, "New build").click();
  await expect(group(page, "Still open")).toBeVisible();
  await chooseClass(page, "Wizard");
  const book = group(page, "Spellbook");

  await button(book, "Ritual").click();
  await button(book, "Concentration").click();
  await expect(book.locator(".option-line")).toHaveText([/^Detect Magic/]);
  await button(group(page, "Still open"), /starting gear/).click();
  await expect(page.getByText(/^Took Quarterstaff/)).toBeVisible();
  await button(page, "Level up").click();

  await expect(levelField(page)).toHaveValue("2");
  await expect(page.getByText(/^Level 2\. Higher: Hit points \+4.* New: Arcane Tradition\. To choose: Subclass/)).toBeVisible();
});
