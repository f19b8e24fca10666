import { button, expect, expectDps, item, items, sheet, slot, test, visit } from "../support/app.js";
import { gameSwitcher } from "../support/rulesets.js";

const notice = (page) => page.locator(".notice");

async function centre(target) {
  const { x, y, width, height } = await target.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Presses on one thing and moves to another, without letting go. */
async function carry(page, from, to) {
  await from.hover();
  await page.mouse.down();
  const { x, y } = await centre(to);
  await page.mouse.move(x, y, { steps: 5 });
}

/** A real touch, sent through the browser's own input pipeline. It may first rest until it lifts the item. */
async function swipe(page, from, to, { end = "touchEnd", rests = false } = {}) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", from);
  if (rests) await expect(page.locator(".ghost")).toBeVisible();
  for (let step = 1; step <= 8; step++) {
    await touch("touchMove", { x: from.x + ((to.x - from.x) * step) / 8, y: from.y + ((to.y - from.y) * step) / 8 });
  }
  await touch(end);
}

test.beforeEach(({ page }) => visit(page));

test("a mouse drag lights the slot that fits, equips, and unequips on the way out", async ({ page }) => {
  await carry(page, item(page, "Common Axe"), slot(page, "Head"));
  await expect(page.locator(".slot[data-state=fits]")).toHaveAccessibleName(/^Weapon/);
  await slot(page, "Weapon").hover();
  await page.mouse.up();
  await expectDps(page, "8.09");

  await carry(page, slot(page, "Weapon"), sheet(page));
  await page.mouse.up();
  await expectDps(page, "1.05");
});

test("each way of losing a piece says so, and can be taken back", async ({ page }) => {
  await item(page, "Common Axe").click();
  await expectDps(page, "8.09");
  await expect(notice(page)).toHaveCount(0);

  for (const [lose, words] of [
    [() => slot(page, "Weapon").click(), "Took off Common Axe."],
    [() => slot(page, "Weapon").press("Delete"), "Took off Common Axe."],
    [() => slot(page, "Weapon").dragTo(sheet(page), { steps: 5 }), "Took off Common Axe."],
    [() => items(page).locator(".item:not(.worn, .unusable)", { hasText: "damage" }).first().click(), "replaced Common Axe."],
  ]) {
    await lose();
    await expect(notice(page)).toContainText(words);
    await button(notice(page), "Take it back").click();
    await expectDps(page, "8.09");
  }
});

test("a drop on the figure goes to the slot that fits", async ({ page }) => {
  await carry(page, item(page, "Common Axe"), page.locator(".stage .figure"));
  await page.mouse.up();

  await expectDps(page, "8.09");
});

test("a drop on the wrong slot says where the item goes", async ({ page }) => {
  await carry(page, item(page, "Common Axe"), slot(page, "Head"));
  await page.mouse.up();

  await expect(page.getByRole("alert")).toContainText("goes in Weapon, not in");
  await expectDps(page, "1.05");
});

test("Escape cancels a drag, wherever the button is then let go", async ({ page }) => {
  for (const end of [slot(page, "Weapon"), item(page, "Common Axe")]) {
    await carry(page, item(page, "Common Axe"), slot(page, "Weapon"));
    await page.keyboard.press("Escape");
    await end.hover();
    await page.mouse.up();

    await expect(page.locator(".ghost")).toHaveCount(0);
    await expectDps(page, "1.05");
  }
});

test.describe("by touch", () => {
  test.use({ hasTouch: true });

  test("a drag equips, and a drag away unequips", async ({ page }) => {
    await swipe(page, await centre(item(page, "Common Axe").locator(".tile")), await centre(slot(page, "Weapon")));
    await expectDps(page, "8.09");

    await swipe(page, await centre(slot(page, "Weapon").locator(".tile")), await centre(sheet(page)));
    await expectDps(page, "1.05");
  });

  test("a touch that the system cancels equips nothing", async ({ page }) => {
    const from = await centre(item(page, "Common Axe").locator(".tile"));

    await swipe(page, from, await centre(slot(page, "Weapon")), { end: "touchCancel" });

    await expect(page.locator(".ghost")).toHaveCount(0);
    await expectDps(page, "1.05");
  });

  for (const [part, selector, width] of [["text", "b", 1280], ["picture", ".tile", 360]]) {
    test(`a swipe on an item's ${part} scrolls the list, ${width} px wide`, async ({ page }) => {
      await page.setViewportSize({ width, height: 800 });
      await items(page).evaluate((list) => list.scrollIntoView());
      const from = await centre(items(page).locator(".item").nth(5).locator(selector));

      await swipe(page, from, { x: from.x, y: from.y - 200 });

      await expect.poll(() => page.locator(".item-list").evaluate((list) => list.scrollTop)).toBeGreaterThan(100);
      await expectDps(page, "1.05");
    });
  }

  test("on a phone, gear is dragged to the bar that keeps DPS in view", async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    await items(page).evaluate((list) => list.scrollIntoView());
    const from = await centre(item(page, "Common Axe").locator(".tile"));

    await swipe(page, from, await centre(page.locator(".dock-slot:last-of-type")), { rests: true });

    await expect(page.locator(".dock").getByText("8.09")).toBeInViewport();
  });
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 740 } });
  const scrolled = (page) => page.evaluate(() => scrollY);

  async function wornSlot(page, game, name) {
    if (game === "Classic") await item(page, "Common Axe").tap();
    else {
      await button(page, "Menu").tap();
      await gameSwitcher(page).selectOption(game);
    }
    await expect(slot(page, name)).toHaveAttribute("data-rarity");
    await slot(page, name).evaluate((element) => element.scrollIntoView({ block: "center" }));
    return slot(page, name);
  }

  for (const [game, name] of [["Classic", "Weapon"], ["Duskmarch", "Main hand"], ["Fifth edition", "Main hand"]]) {
    test(`a swipe that starts on a worn item scrolls, and leaves it on, in ${game}`, async ({ page }) => {
      const worn = await wornSlot(page, game, name);
      const [before, from] = [await scrolled(page), await centre(worn.locator(".tile"))];

      await swipe(page, from, { x: from.x + 30, y: from.y - 200 });

      await expect.poll(() => scrolled(page)).toBeGreaterThan(before + 100);
      await expect(worn).toHaveAttribute("data-rarity");
      await expect(notice(page)).toHaveCount(0);
    });
  }

  test("a worn item that is lifted and dragged off says so, and comes back with its mod where the page stands", async ({ page }) => {
    const worn = await wornSlot(page, "Fifth edition", "Main hand");
    const [before, from] = [await scrolled(page), await centre(worn.locator(".tile"))];

    await swipe(page, from, { x: from.x, y: from.y - 200 }, { rests: true });

    await expect(notice(page)).toContainText("Took off Longsword with +1, which is now in the pack.");
    await button(notice(page), "Take it back").tap();
    await expect(button(page, "Mods on Longsword: +1")).toBeVisible();
    expect(await scrolled(page)).toBe(before);
  });
});
