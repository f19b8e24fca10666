// A game whose pictures take it past the limit of a file's text.
import { button, expect, goTo, importFile, items, nameField, shareLink, test, visit } from "../support/app.js";
import { gameSwitcher, picturedRuleset } from "../support/rulesets.js";

const pictures = (page) => items(page).locator('img[src^="data:image/png"]');

test("a game with 20 MiB of pictures is played, kept, searched, shared and restored", async ({ page, elsewhere }) => {
  test.slow();
  const buffer = Buffer.from(JSON.stringify(picturedRuleset(20)));
  await importFile(await visit(page), { name: "game.json", mimeType: "application/json", buffer });
  await expect(pictures(page).first()).toBeVisible({ timeout: 30_000 });
  await pictures(page).first().click();
  await nameField(page).fill("Pip");
  await expect(page.locator(".save-state")).toHaveText("Saved", { timeout: 30_000 });

  await page.reload();
  await expect(pictures(page).first()).toBeVisible({ timeout: 30_000 });
  await expect(nameField(page)).toHaveValue("Pip");
  await button(page, "Best gear").click();
  await expect(page.locator(".run")).toContainText(/proved/i, { timeout: 60_000 });
  await goTo(page, "Builder");

  expect((await shareLink(page)).length).toBeLessThan(3_000);

  // It is too large for the backup, and so is downloaded beside it.
  const downloads = [];
  page.on("download", (file) => downloads.push(file));
  await goTo(page, "Builds");
  await button(page, "Back up everything").click();
  await expect.poll(() => downloads.length, { timeout: 30_000 }).toBe(2);
  await importFile(await visit(elsewhere), await Promise.all(downloads.map((file) => file.path())));
  await button(elsewhere, /^Take /).click({ timeout: 30_000 });
  await gameSwitcher(elsewhere).selectOption("Large");
  await expect(pictures(elsewhere).first()).toBeVisible({ timeout: 30_000 });
  await expect(nameField(elsewhere)).toHaveValue("Pip");
});
