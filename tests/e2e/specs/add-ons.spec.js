import { button, dialog, expect, expectDps, goTo, nameField, shareLink, sheet, test, visit } from "../support/app.js";
import { gameSwitcher } from "../support/rulesets.js";

const part = (page, name) => button(page.getByRole("group", { name: "Part of the ruleset" }), new RegExp(`^${name}`)).click();
const field = (page, name) => page.getByRole("textbox", { name, exact: true });

async function expectTalent(page, count) {
  await button(page, /^Character/).click();
  await expect(page.getByText("Heavy Hand").first()).toBeVisible();
  await expect(page.getByText("Second Breakfast", { exact: true })).toHaveCount(count);
}

test("a homebrew talent goes to a friend by one link, and can be taken off again", async ({ page, context, elsewhere }) => {
  test.slow();
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await gameSwitcher(await visit(page)).selectOption("Duskmarch");
  await expectDps(page, "96.1");
  await nameField(page).fill("Pip");
  await goTo(page, "Workshop");
  await button(page, "Make an add-on").click();
  await part(page, "Choices");
  await field(page, "New option").fill("Second Breakfast");
  await button(page, "Add option").click();
  await part(page, "Review");
  await field(page, "Name of the add-on").fill("Thursdays");
  await button(page, "Take this revision").click();
  await button(page, "Copy link Thursdays").click();
  await expect(page.getByText("The add-on’s link is copied.")).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link.length).toBeLessThan(400);

  await elsewhere.goto(link);
  await expect(dialog(elsewhere)).toContainText("New: Second Breakfast");
  await button(elsewhere, "Take this revision").click();
  await expectTalent(elsewhere, 1);

  await button(page, "Open it in the builder").click();
  await expect(nameField(page)).toHaveValue("Pip");
  await expectTalent(page, 1);
  const build = await shareLink(page);
  expect(build.length).toBeLessThan(2_000);

  await goTo(elsewhere, "Workshop");
  await button(elsewhere, "Take off Thursdays").click();
  await button(elsewhere, "Take this revision").click();
  await expectDps(elsewhere, "96.1");
  await expectTalent(elsewhere, 0);
  await elsewhere.goto(build);
  await expect(sheet(elsewhere)).toContainText("Pip");
});
