import { button, dialog, expect, goTo, item, nameField, test, visit } from "../support/app.js";

const PAGES = ["Builds", "Planner", "Workshop", "Arena", "Simulator", "Castle", "Maze", "Builder"];

test.beforeEach(({ page }) => visit(page));

test("a first visit gets to an equipped hero in a fight with two clicks", async ({ page }) => {
  await item(page, "Common Axe").click();
  await button(page, "Try in the arena").click();

  await expect(page.getByRole("heading", { name: "New hero’s turn" })).toBeVisible();
});

test("each page is marked in the navigation, names the tab, and takes the focus", async ({ page }) => {
  for (const name of PAGES) {
    await page.getByRole("link", { name, exact: true }).focus();
    await page.keyboard.press("Shift");
    await page.keyboard.press("Enter");

    await expect(page.locator("nav [aria-current=page]")).toHaveText(name);
    await expect(page).toHaveTitle(`${name} · Panoply`);
    await expect(page.getByRole("heading", { level: 1, name })).toBeFocused();
    await expect(page.getByRole("heading", { level: 1 })).toHaveCSS("outline-style", "none");
  }
});

test("the header takes one row on a desktop and on a phone, and two between", async ({ page }) => {
  await item(page, "Common Axe").click();

  for (const [width, rows] of [[1920, 1], [1440, 1], [1180, 1], [761, 2], [620, 1], [421, 1], [360, 1]]) {
    await page.setViewportSize({ width, height: 800 });

    const { height } = await page.getByRole("banner").boundingBox();

    expect(Math.round(height / 48), `${width} px`).toBe(rows);
  }
});

test("the first two Tabs skip to the page and to the items", async ({ page }) => {
  await page.keyboard.press("Tab");
  await expect(button(page, "Skip to the page")).toBeInViewport();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");

  await expect(page.getByRole("searchbox", { name: "Search items" })).toBeFocused();
});

test("Ctrl+/ lists the shortcuts, and closing them gives the focus back", async ({ page }) => {
  await button(page, "Level up").focus();

  await page.keyboard.press("Control+/");
  await expect(dialog(page)).toContainText("Drop a bomb");
  await page.keyboard.press("Escape");

  await expect(button(page, "Level up")).toBeFocused();
});

test.describe("the content security policy", () => {
  test("names no host, and only the site itself by default", async ({ page }) => {
    const policy = await page.locator("meta[http-equiv=Content-Security-Policy]").getAttribute("content");

    const sources = policy.split(";").flatMap((directive) => directive.trim().split(" ").slice(1));

    expect(policy).toContain("default-src 'self';");
    expect(sources.filter((source) => !/^('.+'|data:|blob:)$/.test(source))).toEqual([]);
  });

  test("stops an inline script that is not the page's own", async ({ browser, page }) => {
    // Not the test's own page, where the refusal would count as an error.
    const other = await visit(await browser.newPage(), page.url());

    const hasRun = await other.evaluate(() => {
      document.body.append(Object.assign(document.createElement("script"), { textContent: "window.hasRun = true" }));
      return "hasRun" in window;
    });

    expect(hasRun).toBe(false);
    await other.close();
  });
});

test("a dialog does not show the notice of an earlier one", async ({ page }) => {
  await button(page, "Best gear").click();
  await button(page, "Apply").click();
  await button(page, "Take it back").waitFor();

  await button(page, "Keyboard shortcuts").click();

  await expect(dialog(page)).toContainText("Drop a bomb");
  await expect(button(page, "Take it back")).toHaveCount(0);
});

test("typing in a new form replaces its default name", async ({ page }) => {
  await goTo(page, "Workshop");
  await button(page, "New class").click();
  await expect(nameField(page)).toBeFocused();

  await page.keyboard.type("Paladin");

  await expect(nameField(page)).toHaveValue("Paladin");
});

test("Escape leaves a game's sub-menu, and Tab in the maze pauses it", async ({ page }) => {
  await goTo(page, "Maze");
  await button(page, "Leaderboard").click();
  await page.keyboard.press("Escape");
  await button(page, "Start").click();
  await expect(page.getByRole("application")).toBeFocused();

  await page.keyboard.press("Tab");

  await expect(button(page, "Resume")).toBeFocused();
});

for (const [screen, width, height] of [["a phone", 360, 740], ["a desktop at 200%", 640, 400]]) {
  test(`on ${screen}, a first fight opens with the enemy and the actions in view`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await item(page, "Common Axe").click();

    await button(page, "Try in the arena").click();

    await expect(button(page, /^Attack/)).toBeInViewport({ ratio: 1 });
    await expect(page.getByRole("list", { name: "Enemies" })).toBeInViewport({ ratio: 0.9 });
  });
}
