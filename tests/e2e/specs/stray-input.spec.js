// A new screen takes no press that was meant for the last one. The castle's and the maze's cases are in their specs.
import { button, dialog, expect, goTo, importItems, item, levelField, manyItems, nameField, sheet, stored, test, visit } from "../support/app.js";
import { centre, doubleClick, doubleTap, hand } from "../support/presses.js";

const actions = (page) => page.getByRole("region", { name: "Actions" });
const attacks = (page) => page.getByRole("log").getByText(/New hero attacks/);

test.beforeEach(async ({ page }) => {
  await page.addInitScript(() => (Math.random = () => 0.25));
  await visit(page);
});

test("a double click on Open changes no class", async ({ page }) => {
  await item(page, "Common Axe").click();
  const before = await stored(page);
  await goTo(page, "Builds");

  await doubleClick(page, button(page, "Open New hero"));

  await expect(sheet(page)).toContainText("Level 1 Warrior");
  expect(await stored(page)).toEqual(before);
});

test("a double click on Use starter opens that starter as it is", async ({ page }) => {
  await goTo(page, "Builds");
  const starter = page.locator(".card").first();
  const described = await starter.getByText(/^Level/).textContent();

  await doubleClick(page, button(starter, /^Use starter/));

  await expect(sheet(page)).toContainText(described);
  // Taking the starter is the only step.
  await button(page, "Undo").click();
  await expect(button(page, "Undo")).toBeDisabled();
});

test("a double click on Exclude excludes one item", async ({ page }) => {
  await button(page, "Best gear").click();

  await doubleClick(page, button(page, /^Exclude/).first());

  await expect(button(page, /^Allow/)).toHaveCount(1);
});

test("a double click on Level up gains two levels", async ({ page }) => {
  await doubleClick(page, button(page, "Level up"));

  await expect(levelField(page)).toHaveValue("3");
});

test("a double Enter opens a dialog and does not close it", async ({ page }) => {
  await button(page, "Point worth").focus();
  const user = await hand(page);

  await user.enter();
  user.wait(90);
  await user.enter();

  await expect(dialog(page)).toBeVisible();
});

test("a held Enter deletes a build and does not go on to undo that", async ({ page }) => {
  await item(page, "Common Axe").click();
  await goTo(page, "Builds");
  await button(page, "Delete New hero").focus();

  await page.keyboard.down("Enter");
  await expect(button(page, "Take it back")).toBeFocused();
  await page.keyboard.down("Enter");

  await expect(page.getByText("You have no builds yet")).toBeVisible();
});

test.describe("in the arena", () => {
  async function fightTheDummyWithTheParty(page) {
    await goTo(page, "Arena");
    await page.getByRole("radio", { name: /Dummy/i }).check();
    await button(page, "Fight").click();
    await button(page, /^Attack/).waitFor();
  }
  const turns = (page) => page.getByRole("log").getByText(/ attacks /);

  test("a double click on Attack spends one turn", async ({ page }) => {
    await fightTheDummyWithTheParty(page);

    await doubleClick(page, button(page, /^Attack/));

    await expect(turns(page)).toHaveCount(1);
  });

  test("three clicks a second on Attack spend a turn each", async ({ page }) => {
    await fightTheDummyWithTheParty(page);
    const [point, user] = [await centre(button(page, /^Attack/)), await hand(page)];

    for (const count of [1, 2, 3]) {
      await user.click(point, count);
      user.wait(273);
    }

    await expect(turns(page)).toHaveCount(3);
  });

  test("a double click on the killing blow leaves the result on show", async ({ page }) => {
    await item(page, "Common Axe").click();
    await button(page, "Try in the arena").click();
    await page.getByLabel("Speed").selectOption("16×");

    let blows = 0;
    while (!/Victory/.test(await actions(page).innerText())) {
      await doubleClick(page, button(page, /^Attack/));
      await expect(actions(page)).not.toContainText("is acting");
      blows++;
    }

    await expect(attacks(page)).toHaveCount(blows);
    await expect(button(page, "Retry")).toBeVisible();
  });
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 760 } });

  test("a double tap on the workshop's Save presses nothing behind it", async ({ page }) => {
    await importItems(page, manyItems(3));
    await goTo(page, "Workshop");
    await button(page, "New item").click();
    await nameField(page).fill("Dawn");
    await centre(button(page, "Save"));
    // Where it lands depends on the list's length, so the button is put right there.
    await page.addStyleTag({ content: ".actions:last-child > .button:has([href='#trash']):only-child { position: fixed; inset: 0; z-index: 9 }" });

    await doubleTap(page, button(page, "Save"));

    await expect(button(page, "Delete all 4 items")).toBeVisible();
  });
});
