import { button, chooseClass, expect, expectAppUp, goTo, importFile, importItems, importText, inputFile, item, shareLink, test, visit } from "../support/app.js";
import { violations } from "../support/axe.js";
import { gameSwitcher, treeRuleset } from "../support/rulesets.js";
import { openSimulator, run } from "../support/simulator.js";

/** Each leaves the page in a state that is worth checking. */
const STATES = {
  "the builder, with a toast and inactive gear": async (page) => {
    await chooseClass(page, "Rogue");
    await item(page, "Common Bow").click();
  },
  "the builder, with all unfolded that a phone folds": async (page) => {
    await page.setViewportSize({ width: 360, height: 740 });
    for (const name of ["Menu", "More actions", "Class details"]) await button(page, name).click();
  },
  "another game's builder, with a broken check and a stat's steps": async (page) => {
    await gameSwitcher(page).selectOption("Duskmarch");
    await button(page, "Raise Wits").click();
    await page.locator(".sheet summary").first().click();
  },
  "an item's mods": (page) => gameSwitcher(page).selectOption("Duskmarch").then(() => button(page, /^Mods on/).first().click()),
  "the inventory": (page) => gameSwitcher(page).selectOption("Duskmarch").then(() => button(page, "Inventory").click()),
  "the form for a copy of an item": async (page) => {
    await gameSwitcher(page).selectOption("Duskmarch");
    await button(page, "Inventory").click();
    await button(page, /^Copy this item/).first().click();
  },
  "a tree, with a path on show": async (page) => {
    await importText(page, JSON.stringify(treeRuleset()));
    await button(page, "Tree").click();
    await page.getByRole("application").hover();
    await button(page, /^Take for/).waitFor();
  },
  "sockets, with a refused mod": async (page) => {
    await importText(page, JSON.stringify(treeRuleset()));
    await item(page, "Sallet").click();
    await button(page, "Mods").click();
    await item(page, "Ruby").dragTo(page.locator("[data-socket=blue]"), { steps: 5 });
    await page.locator(".toast").waitFor();
  },
  "the play view, with a roll": async (page) => {
    await gameSwitcher(page).selectOption("Fifth edition");
    await button(page, "Play").click();
    await button(page, /^Longsword/).click();
  },
  "a build's character": (page) => gameSwitcher(page).selectOption("Fifth edition").then(() => button(page, "Character").click()),
  "a whole sheet, with an adjustment being made": async (page) => {
    await gameSwitcher(page).selectOption("Fifth edition");
    await button(page, "Sheet").click();
    await page.locator(".sheet summary").first().click();
    await button(page, "Adjust").click();
  },
  "a search's outfits, with a limit": async (page) => {
    await gameSwitcher(page).selectOption("Duskmarch");
    await goTo(page, "Planner");
    await button(page.getByRole("group", { name: "Limits" }), "Add").click();
    await page.getByText("It took").waitFor();
  },
  "a balance table": async (page) => {
    await gameSwitcher(page).selectOption("Duskmarch");
    await goTo(page, "Planner");
    await button(page, "Balance table").click();
    await page.getByRole("combobox", { name: /^Gear/ }).selectOption("As given");
  },
  "a ruleset's items": async (page) => {
    await goTo(page, "Workshop");
    await button(page, "Start from blank").click();
    await button(page, "Items 1").click();
  },
  "a formula with an error": async (page) => {
    await goTo(page, "Workshop");
    await button(page, "Start from blank").click();
    await button(page, "Stats 1").click();
    await page.getByRole("textbox", { name: "Formula" }).fill("levle + 1");
  },
  "best gear": (page) => button(page, "Best gear").click(),
  "the point worth": (page) => button(page, "Point worth").click(),
  "the shortcuts": (page) => button(page, "Keyboard shortcuts").click().then(() => page.locator("kbd").first().waitFor()),
  "a share link": (page) => button(page, "Share link").click(),
  "a broken link": (page) => page.goto("./#/b/AAAA"),
  "a shared build": async (page) => page.goto(await shareLink(page)),
  "an import's review": (page) => importFile(page, inputFile("items-one-bad-row.csv")),
  "a table's mapping": async (page) => {
    await importFile(page, inputFile("workbooks/frostmarch.xlsx"));
    await page.getByRole("group", { name: "The first items" }).waitFor();
  },
  builds: (page) => goTo(page, "Builds"),
  "downloading as a site": (page) => goTo(page, "Builds").then(() => button(page, /^Download as a site for Duskmarch/).click()),
  "an offer to update, and what was recently deleted": async (page) => {
    await importItems(page, "name,type,damage,speed\nDawn,sword,9,1");
    await item(page, "Dawn Sword").click();
    await goTo(page, "Workshop");
    await button(page, "Delete Dawn").click();
  },
  "a changed sheet's review": async (page) => {
    await importItems(page, "name,type,damage,speed\nDawn,sword,9,1");
    await importText(page, "name,type,damage,speed\nDawn,sword,7,1\nDawn,axe,7,1");
    await button(page, "Back").waitFor();
  },
  "the planner": (page) => goTo(page, "Planner"),
  "the workshop": (page) => goTo(page, "Workshop"),
  "the arena": (page) => goTo(page, "Arena"),
  "a fight": async (page) => {
    await goTo(page, "Arena");
    await button(page, "Fight").click();
    await button(page, /^Attack/).click();
  },
  "the end of a replay": async (page) => {
    await button(page, "Try in the arena").click();
    await button(page, "Finish automatically").click();
    await button(page, "Watch the replay").click();
    await page.getByRole("slider").press("End");
  },
  "the simulator's odds": async (page) => {
    await openSimulator(page);
    await run(page, "Run");
    await page.getByText("As a table").first().click();
  },
  "the simulator's comparison": (page) => openSimulator(page, "A against B").then(() => run(page, "Compare")),
  "the simulator's advice": (page) => openSimulator(page, "Why did I lose?").then(() => run(page, "Find out")),
  "the simulator's outfits": async (page) => {
    await openSimulator(page, "Outfit the party");
    await page.getByRole("searchbox").fill("axe");
    await button(page, "Share out").click();
  },
  "the balance map": (page) => openSimulator(page, "Balance map").then(() => run(page, "Draw the map")),
  "the castle's menu": async (page) => {
    await goTo(page, "Castle");
    await button(page, "Play").waitFor();
  },
  "a castle corridor": async (page) => {
    await button(page, "Enter the castle").click();
    await button(page, / door/).first().waitFor();
  },
  "a castle duel": async (page) => {
    await page.evaluate(() => (Math.random = () => 0));
    await button(page, "Enter the castle").click();
    await button(page, /^(?!White)\w+ door/).first().click();
    await button(page, /^Fight/).click();
    await button(page, /^Attack/).click();
  },
  "a table of scores": async (page) => {
    for (const name of ["Enter the castle", "Pause", "Give up", "Main menu", "Best scores"]) await button(page, name).click();
    await button(page, "Watch run 1").waitFor();
  },
  "the maze's start menu": async (page) => {
    await button(page, "Race the maze").click();
    await button(page, "Start").waitFor();
  },
  "the maze's instructions": async (page) => {
    await goTo(page, "Maze");
    await button(page, "Instructions").click();
    await page.getByRole("heading", { name: "Walk" }).waitFor();
  },
  "a running maze": async (page) => {
    await goTo(page, "Maze");
    await button(page, "Start").click();
    await page.locator("maze-board canvas").first().waitFor();
  },
  "a paused maze": async (page) => {
    await goTo(page, "Maze");
    await button(page, "Start").click();
    await button(page, "Pause").click();
  },
  "the class form": async (page) => {
    await goTo(page, "Workshop");
    await button(page, "New class").click();
  },
};

/** axe leaves these rules of WCAG 2.2 out unless asked. */
const WCAG_22 = { rules: { "target-size": { enabled: true }, "label-content-name-mismatch": { enabled: true } } };

/** The last two only add what the first two cannot show. */
const SCREENS = {
  "a dark desktop": { colorScheme: "dark", viewport: { width: 1280, height: 800 } },
  "a light phone": { colorScheme: "light", viewport: { width: 360, height: 740 } },
  "a light, wide desktop": { colorScheme: "light", viewport: { width: 1920, height: 1080 }, runOnly: ["color-contrast"] },
  "a dark desktop at 200%": { colorScheme: "dark", viewport: { width: 640, height: 400 }, runOnly: ["scrollable-region-focusable"] },
};

/** The names of controls under 44 px. A box to tick is as large as its label. */
function smallTargets() {
  const controls = [...document.querySelectorAll("a, button, input, select, summary")];
  const boxes = controls.map((it) => [it.outerHTML, (it.closest("label") ?? it).getBoundingClientRect()]);
  return boxes.filter(([, { width, height }]) => width > 0 && Math.min(width, height) < 44).map(([html, { width, height }]) => `${width} × ${height}: ${html}`);
}

/** The texts that are shown smaller than 12 px. */
function smallTexts() {
  const hasText = (it) => [...it.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
  const shown = [...document.querySelectorAll("#app *")].filter((it) => hasText(it) && it.checkVisibility());
  return shown.filter((it) => parseFloat(getComputedStyle(it).fontSize) < 12).map((it) => it.outerHTML);
}

test.use({ reducedMotion: "reduce" });

for (const [state, reach] of Object.entries(STATES)) {
  test(`${state} passes axe-core and fits the width`, async ({ page }) => {
    await visit(page);
    await item(page, "Common Axe").click();
    await reach(page);
    await expectAppUp(page);

    for (const [screen, { colorScheme, viewport, runOnly }] of Object.entries(SCREENS)) {
      await Promise.all([page.emulateMedia({ colorScheme }), page.setViewportSize(viewport)]);

      expect(await violations(page, runOnly ? { runOnly } : WCAG_22), screen).toEqual([]);
      const overflows = (all) => all.filter((it) => it.scrollWidth > it.clientWidth).length;
      expect(await page.locator("html, dialog").evaluateAll(overflows), screen).toBe(0);
      expect(await page.evaluate(smallTexts), screen).toEqual([]);
      if (viewport.width === 360) expect(await page.evaluate(smallTargets)).toEqual([]);
    }
  });
}
