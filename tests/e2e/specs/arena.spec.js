import {
  button, chooseClass, dialog, download, expect, goTo, importText, item, levelField, nameField, sheet, test, visit,
} from "../support/app.js";
import { shortenTimers } from "../support/games.js";

const menu = (page) => page.getByRole("region", { name: "Actions" });
const heading = (page) => menu(page).getByRole("heading");
const log = (page) => page.getByRole("log");
const chooseEncounter = (page, name) => page.getByRole("radio", { name: new RegExp(`^${name}`) }).check();

test.beforeEach(async ({ page }) => {
  // Fights take their seed from here, and tabs their id.
  await page.addInitScript(() => (Math.random = () => 0.25));
  await shortenTimers(page, { 900: 1 });
});

/** Calls `act` on each of the heroes' turns until the fight is over. */
async function playOut(page, act) {
  for (;;) {
    await expect(heading(page)).not.toContainText("is acting");
    if ((await heading(page).textContent()).includes(" after ")) return;
    await act();
  }
}

async function finishReadyFight(page) {
  await visit(page, "./#/arena");
  await button(page, "Fight").click();
  await button(page, "Finish automatically").click();
}

test("a build goes to the arena in one click and wins by pointer", async ({ page }) => {
  await visit(page);
  await item(page, "Common Axe").click();
  await button(page, "Try in the arena").click();

  await playOut(page, () => button(page, /^Attack/).click());

  await expect(heading(page)).toContainText("Victory");
  await expect(log(page)).toContainText(/New hero attacks Sporeling.*Sporeling falls/);
  await expect(menu(page).getByRole("row", { name: /^New hero/ })).toContainText(/[1-9]/);
});

test("a lone hero loses to a boss by keyboard, is edited, and retries as edited", async ({ page }) => {
  await visit(page);
  await nameField(page).fill("Brenna");
  await button(page, "Try in the arena").click();
  await button(page, "Choose another fight").click();
  await chooseEncounter(page, "The Drowned King");
  await button(page, "Fight").press("Enter");

  await playOut(page, () => menu(page).press("1"));
  await expect(heading(page)).toContainText("Defeat");

  await button(page, "Edit Brenna").click();
  await levelField(page).fill("11");
  await goTo(page, "Arena");
  await button(page, "Retry").click();
  await expect(page.getByRole("img", { name: "Health 600 of 600" })).toBeVisible();
});

test("Enter alone plays a turn, and Escape takes back a choice of action", async ({ page }) => {
  await visit(page);
  await levelField(page).fill("3");
  await chooseClass(page, "Rogue");
  await item(page, "Chipped Paring Knife").click();
  await button(page, "Try in the arena").click();
  await expect(button(page, /^Attack/)).toBeVisible();

  await page.keyboard.press("1");
  await expect(heading(page)).toHaveText("Attack: on whom?");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Enter");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");

  await expect(log(page)).toContainText("New hero attacks Tunnel Boar B.");
});

test("the menu shows cost and damage, and why an action is unavailable", async ({ page }) => {
  await visit(page);
  await chooseClass(page, "Mage");
  await item(page, "Crooked Ash Staff").click();
  await button(page, "Try in the arena").click();
  await button(page, "Choose another fight").click();
  await chooseEncounter(page, "Training Dummy");
  await button(page, "Fight").click();
  const fire = button(page, /^Fire/);
  await expect(fire).toContainText(/[\d.]+ damage, costs 15 energy/);

  while (await fire.isEnabled()) await fire.click();

  await expect(fire).toContainText(/Needs 15 energy; you have \d+\./);
});

test("automatic play runs a fight to its end", async ({ page }) => {
  await visit(page);
  await item(page, "Common Axe").click();
  await button(page, "Try in the arena").click();

  await page.getByLabel("Speed").selectOption("16×");
  await page.getByLabel("Automatic").check();

  await expect(heading(page)).toContainText("Victory");
});

test("a replay's link opens elsewhere, steps both ways, and can be taken over", async ({ page, elsewhere }) => {
  await finishReadyFight(page);
  const ending = await heading(page).textContent();
  await button(page, "Share replay").click();
  await shortenTimers(elsewhere, { 900: 1 });
  const reader = await visit(elsewhere, await page.getByRole("textbox", { name: "Link" }).inputValue());

  await expect(reader.getByText("A replay, verified")).toBeVisible();
  await reader.getByRole("slider").press("End");
  await expect(heading(reader)).toHaveText(ending);
  await reader.getByRole("slider").press("Home");
  for (const step of ["Next turn", "Next turn", "Previous turn"]) await button(reader, step).click();
  await expect(reader.getByText(/^Turn 1 of/)).toBeVisible();

  await button(reader, "Take over").click();
  await button(reader, /^Defend/).click();
  await expect(log(reader)).toContainText("defends.");
});

test("a replay whose result was altered opens, marked unverified", async ({ page }) => {
  await finishReadyFight(page);
  const replay = JSON.parse((await download(page, "Download replay")).text);
  replay.result.turns += 1;

  await importText(page, JSON.stringify(replay));

  await expect(page.getByText("This replay is unverified")).toBeVisible();
});

test("an enemy and an encounter from the workshop travel in a pack and can be fought", async ({ page, elsewhere }) => {
  await visit(page, "./#/workshop");
  await button(page, "New enemy").click();
  await nameField(page).fill("Cellar Rat");
  await page.getByLabel("Health").fill("3");
  await button(page, "Save").click();
  await button(page, "New encounter").click();
  await nameField(page).fill("Rats");
  await button(dialog(page), "Add").click();
  await button(page, "Save").click();
  const other = await visit(elsewhere, page.url().replace("workshop", "arena"));

  await importText(other, (await download(page, "Export pack")).text);
  await button(other, "Take 1 enemy and 1 encounter").click();
  await chooseEncounter(other, "Rats");
  await button(other, "Fight").click();
  await button(other, "Finish automatically").click();

  await expect(log(other)).toContainText("Cellar Rat falls.");
});

test("survival stats open into their sources, and best gear can aim at one", async ({ page }) => {
  await visit(page);
  await sheet(page).getByText("Defence", { exact: true }).first().click();
  await expect(sheet(page).getByText("(2 × 5 + 2) × 0.15")).toBeVisible();

  await chooseClass(page, "Black Mage");
  await button(page, "Best gear").click();
  await page.getByLabel("Goal").selectOption("Spell power");
  await button(page, "Apply").click();

  await expect(sheet(page).locator("summary", { hasText: "Spell power" })).toHaveText(/Spell power [1-9]/);
});

test("a fight survives a reload, takes digits after a click on the field, and the builder leads back to it", async ({ page }) => {
  await visit(page);
  await button(page, "Try in the arena").click();
  await expect(button(page, /^Attack/)).toBeVisible();

  await page.locator(".turns").click();
  await page.keyboard.press("1");
  await expect(page.getByRole("log")).toContainText(/New hero (attacks|hits)/);
  await goTo(page, "Builder");
  await page.reload();
  await button(page, "Back to the fight").click();

  await expect(page.getByRole("log")).toContainText(/New hero (attacks|hits)/);
});

test("a link too long for chat apps says so, and offers the file", async ({ page }) => {
  await visit(page, "./#/arena");
  await page.getByRole("radio", { name: /Drowned King/ }).check();
  await button(page, "Fight").click();
  await button(page, "Finish automatically").click();

  await button(page, "Share replay").click();

  await expect(dialog(page)).toContainText("some chat apps stop at 2,000");
  expect(JSON.parse((await download(page, "Download the file")).text).format).toBe("panoply-replay");
});

test("a mage's party fight keeps the enemies and every action in view, and Edit has a way back to Retry", async ({ page }) => {
  const expectInView = async () => {
    const parts = [page.getByRole("list", { name: "Enemies" }), ...(await menu(page).getByRole("button").all())];
    for (const part of parts) await expect(part).toBeInViewport({ ratio: 0.99 });
  };
  await visit(page);
  await levelField(page).fill("40");
  await chooseClass(page, "Black Mage");
  await button(page, "Try in the arena").click();
  await expect(menu(page).getByRole("button")).toHaveCount(5);
  await expectInView();

  await page.setViewportSize({ width: 375, height: 553 });
  await page.reload();
  await expect(menu(page)).toBeFocused();
  await expectInView();
  await page.keyboard.press("1");
  await expect(heading(page)).toHaveText("Attack: on whom?");
  await expectInView();

  await button(page, "Finish automatically").click();
  await button(page, "Edit New hero").click();
  await expect(button(page, "Back to the fight")).toBeInViewport({ ratio: 1 });
  await button(page, "Back to the fight").click();
  await expect(button(page, "Retry")).toBeInViewport({ ratio: 1 });
});
