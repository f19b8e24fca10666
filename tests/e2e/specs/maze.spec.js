import { readFileSync } from "node:fs";
import { button, callApi, dialog, download, editSavedRun, expect, goTo, importText, item, stored, test, visit } from "../support/app.js";
import { fillScores } from "../support/games.js";
import { centre, doubleTap, hand } from "../support/presses.js";
import { route } from "../support/maze.js";

const NOON = new Date("2027-01-31T12:00:00Z");
const DAILY_SEED = Math.floor(NOON / 86_400_000);
const SAMPLE = readFileSync(new URL("../../samples/v1/maze.json", import.meta.url), "utf8");

const panel = (page, name) => page.getByRole("region", { name, exact: true });
const options = (page) => page.locator(".game-menu button");
const status = (page, name) => page.getByRole("list", { name: "Status" }).locator("li", { hasText: name }).locator("b");
const way = async (page, level, seed = DAILY_SEED) =>
  route(await callApi(page, "generateMaze", { seed, level }));

/** The date stands still and frames come only from `play`, so a busy machine changes nothing. */
async function open(page) {
  await page.clock.setFixedTime(NOON);
  await page.addInitScript(() => {
    let [now, waiting, count] = [0, new Map(), 0];
    window.requestAnimationFrame = (callback) => (waiting.set(++count, callback), count);
    window.cancelAnimationFrame = (id) => waiting.delete(id);
    window.playFrames = async (milliseconds, step) => {
      for (const end = now + milliseconds; now < end; await null) {
        const due = waiting;
        [now, waiting] = [now + step, new Map()];
        due.forEach((callback) => callback(now));
      }
    };
  });
  await visit(page, "./#/maze");
}

const play = (page, milliseconds, step = 200) => page.evaluate((times) => window.playFrames(...times), [milliseconds, step]);

/** The fake clock stamps events with the machine's time. From here on they have this one. */
const setEventTime = (page, value) => page.evaluate((value) => void Object.defineProperty(Event.prototype, "timeStamp", { value, configurable: true }), value);

async function begin(page, name = "Daily maze") {
  await button(page, name).click();
  await page.locator("maze-board canvas").first().waitFor({ state: "attached" });
  await play(page, 1, 1);
}

async function walk(page, ways) {
  for (const way of ways) {
    await page.keyboard.press(`Arrow${way}`);
    await play(page, 200);
  }
}

/** The same from within the page, which is quicker over a whole maze. */
const hurry = (page, ways) =>
  page.evaluate(async (ways) => {
    for (const way of ways) {
      for (const type of ["keydown", "keyup"]) document.activeElement.dispatchEvent(new KeyboardEvent(type, { code: `Arrow${way}`, bubbles: true }));
      await window.playFrames(200, 200);
    }
  }, ways);

test("a run is won by keys, shops, continues, pauses, is lost, and is on the leaderboard after a reload", async ({ page }) => {
  test.slow();
  await open(page);
  await begin(page);

  await hurry(page, await way(page, 1));
  await expect(options(page)).toHaveText(["Continue", "Main menu", "Exit"]);
  await page.keyboard.press("Enter");
  const [hearts, points, earned] = (await Promise.all(["Hearts", "Purse", "Score"].map((it) => status(page, it).textContent()))).map(Number);
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await expect(status(page, "Hearts")).toHaveText(`${hearts + 1}`);
  await expect(status(page, "Purse")).toHaveText(`${points - 1000}`);
  await expect(status(page, "Score")).toHaveText(`${earned}`);
  await button(page, /^Bomb/).click();
  await expect(panel(page, "Shop").getByRole("alert")).toHaveText("Bomb: You already have the most: 5.");
  await button(page, "Next maze").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Maze 2");

  await walk(page, (await way(page, 2)).slice(0, 2));
  await page.keyboard.press("Escape");
  await expect(options(page)).toHaveText(["Resume", "Restart", "Give up", "Main menu", "Exit"]);
  await play(page, 30_000);
  await expect(status(page, "Time")).toHaveText("0:00");
  await page.keyboard.press("Enter");
  await play(page, 30_000);
  await expect(options(page)).toHaveText(["Restart", "Main menu", "Exit"]);
  const score = await status(page, "Score").textContent();

  await page.reload();
  await button(page, "Leaderboard").click();
  await expect(page.locator("tbody td")).toHaveText([score, /Level 1 Warrior · to maze 2 · .*2027/, ""]);

  await button(page, "Watch run 1").click();
  await page.locator("maze-board canvas").first().waitFor({ state: "attached" });
  await play(page, 90_000);
  await expect(panel(page, "End of the replay")).toContainText(`verified: it ends in a score of ${score}`);
});

test("one click from the builder shows the start menu and what the build's attributes give", async ({ page }) => {
  await visit(page);
  await item(page, "Mended Chain Chausses").click();

  await button(page, "Race the maze").click();

  await expect(options(page)).toHaveText(["Start", "Instructions", "Leaderboard", "Exit"]);
  await expect(panel(page, "Your runner").getByRole("listitem")).toHaveText([
    /Strength 5, \+2 from gear\s*7 hearts\s*With no gear: 6 hearts/,
    /Dexterity 2, \+2 from gear\s*7\.1 tiles a second\s*With no gear: 6\.6/,
    /Red waits 4\.0 seconds/,
    /DPS 1\.07\s*A blast stops the red for 1\.5 seconds/,
  ]);
});

test("the instructions load, and lead back to the main menu", async ({ page }) => {
  await visit(page, "./#/maze");

  await button(page, "Instructions").click();
  await expect(page.getByRole("heading", { name: "Keep off the red" })).toBeVisible();
  await page.keyboard.press("Enter");

  await expect(button(page, "Start")).toBeFocused();
});

test("a reload brings the run back, paused", async ({ page }) => {
  await open(page);
  await begin(page);
  await walk(page, (await way(page, 1)).slice(0, 6));
  await page.keyboard.press("Space");
  const before = await page.getByRole("list", { name: "Status" }).textContent();

  await page.reload();

  await expect(panel(page, "Paused")).toBeVisible();
  await expect(page.getByRole("list", { name: "Status" })).toHaveText(before);
  await expect(status(page, "Bombs")).toHaveText("4");
});

test("resuming a run that went on in another tab takes it up from there", async ({ page, context }) => {
  await open(page);
  await begin(page);
  await page.keyboard.press("Escape");
  const other = await visit(await context.newPage(), "./#/maze");
  await button(other, "Resume").click();
  await other.keyboard.press("Space");
  await other.keyboard.press("Escape");
  await other.close();
  await page.waitForFunction(() => Object.values(localStorage).some((text) => /\dB/.test(text.split("inputs")[1])));

  await button(page, "Resume").click();

  await expect(status(page, "Bombs")).toHaveText("4");
});

test("restarting a run that went on in another tab shows it, and does not end it", async ({ page }) => {
  await open(page);
  await begin(page);
  await page.keyboard.press("Escape");
  await panel(page, "Paused").waitFor();
  await editSavedRun(page, (run) => ({ ...run, inputs: "0B" }));

  await button(page, "Restart").click();

  await expect(page.getByText("This run went on in another tab.")).toBeVisible();
  await expect(status(page, "Bombs")).toHaveText("4");
});

test("a save that now replays to a defeat opens unverified, and is kept until the user ends it", async ({ page }) => {
  await open(page);
  await begin(page);
  await page.keyboard.press("Escape");
  await panel(page, "Paused").waitFor();
  await editSavedRun(page, () => ({ ...JSON.parse(SAMPLE), rulesVersion: 2 }));
  const before = await stored(page);

  await page.reload();

  await expect(panel(page, "Game over")).toContainText("Unverified");
  expect(await stored(page)).toEqual(before);
  await button(page, "Main menu").click();
  await expect.poll(async () => Object.keys(await stored(page)).map((key) => key.split(":")[1])).toEqual(["score"]);
});

test("a save that cannot be read is reported, and can be discarded", async ({ page }) => {
  await open(page);
  await begin(page);
  await page.keyboard.press("Escape");
  await panel(page, "Paused").waitFor();
  await editSavedRun(page, (run) => ({ ...run, seed: "none" }));

  await page.reload();

  await expect(page.getByRole("alert")).toContainText(/cannot be read.*seed/s);
  for (const name of ["Discard the saved run", "Discard it"]) await button(page, name).click();
  await expect.poll(() => stored(page)).toEqual({});
});

test("hiding the tab pauses", async ({ page }) => {
  await open(page);
  await begin(page);

  await page.evaluate(() => Object.defineProperty(document, "hidden", { value: true }).dispatchEvent(new Event("visibilitychange")));

  await expect(panel(page, "Paused")).toBeVisible();
});

test("a visit to another page pauses", async ({ page }) => {
  await open(page);
  await begin(page);

  await goTo(page, "Builds");
  await goTo(page, "Maze");

  await expect(panel(page, "Paused")).toBeVisible();
});

test("a held key gives the same game at 60 and at 144 frames a second, and scrolls nothing", async ({ page }) => {
  await page.setViewportSize({ width: 900, height: 240 });
  await open(page);
  const records = [];
  for (const hertz of [60, 144]) {
    await begin(page);
    const key = `Arrow${(await way(page, 1))[0]}`;
    const top = await page.evaluate(() => scrollY);
    await page.keyboard.down(key);
    await page.keyboard.press("Space");
    await play(page, 1003, 1004 / hertz);
    await page.keyboard.up(key);
    expect(await page.evaluate(() => scrollY)).toBe(top);
    await page.keyboard.press("Escape");
    await panel(page, "Paused").waitFor();
    records.push(JSON.parse(Object.entries(await stored(page)).find(([key]) => key.includes(":run:"))[1]).run.record);
    for (const name of ["Give up", "End the run", "Main menu"]) await button(page, name).click();
  }

  expect(records[1]).toBe(records[0]);
  expect(JSON.parse(records[0]).result.points).toBeGreaterThanOrEqual(4);
});

test("Exit keeps the run, Restart asks before it ends it, and the backup holds both", async ({ page }) => {
  await open(page);
  await begin(page);
  await expect(page.getByText("Daily maze, 2027-01-31")).toBeVisible();
  await walk(page, (await way(page, 1)).slice(0, 3));
  await page.keyboard.press("Escape");

  await button(page, "Exit").click();
  await goTo(page, "Maze");
  for (const name of ["Restart", "Keep the run"]) await button(page, name).click();
  await expect(status(page, "Score")).toHaveText("6");
  await page.clock.setFixedTime(new Date("2027-02-01T00:01:00Z"));
  for (const name of ["Restart", "End the run"]) await button(page, name).click();

  await expect(status(page, "Score")).toHaveText("0");
  await expect(page.getByText("Daily maze, 2027-01-31")).toBeVisible();
  await goTo(page, "Builds");
  const backup = JSON.parse((await download(page, /back ?up/i)).text);
  expect([backup.scores.length, backup.runs.length]).toEqual([1, 1]);
});

test("a tab at the menu offers the run that another tab began", async ({ page, context }) => {
  const other = await visit(await context.newPage(), "./#/maze");
  await open(page);
  await begin(page);
  await walk(page, (await way(page, 1)).slice(0, 3));
  await page.keyboard.press("Escape");
  await panel(page, "Paused").waitFor();
  await other.waitForFunction(() => Object.values(localStorage).some((text) => /\dS/.test(text.split("inputs")[1])));

  await button(other, "Continue").click();

  await expect(status(other, "Score")).toHaveText("6");
});

test("a challenge link verifies its score, and its reader races the ghost", async ({ page, context }) => {
  await open(page);
  await begin(page);
  await walk(page, (await way(page, 1)).slice(0, 4));
  await page.keyboard.press("Escape");
  const points = await status(page, "Score").textContent();
  await button(page, "Challenge a friend").click();
  const link = await dialog(page).getByRole("textbox", { name: "Link" }).inputValue();
  await page.close();

  const reader = await visit(await context.newPage(), link);
  await expect(panel(reader, "Challenge")).toContainText(new RegExp(`made ${points} points.*A replay, verified`));
  for (const name of ["Builder", "Maze"]) await goTo(reader, name);
  for (const name of ["Race the ghost", "End the run"]) await button(reader, name).click();
  await reader.getByRole("application").waitFor();
  await reader.reload();

  await expect(panel(reader, "Paused")).toContainText("The ghost of");
  await button(reader, "Give up").click();
  await expect(panel(reader, "Game over")).toContainText(`You lose the challenge. You made 0, and your rival, New hero, made ${points}.`);
});

test("a challenge with inflated points shows the real ones, unverified", async ({ page }) => {
  await visit(page);

  await importText(page, SAMPLE.replace(/"points":\d+/, '"points":999999'));

  await expect(panel(page, "Challenge")).toContainText(new RegExp(`made ${JSON.parse(SAMPLE).result.points} points.*is unverified`));
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, deviceScaleFactor: 3 });

  test("the pad walks and drops a bomb, under a board with a pixel for each of the screen's", async ({ page }) => {
    await open(page);
    await begin(page);

    await button(page, (await way(page, 1))[0]).tap();
    await play(page, 200);
    await button(page, "Bomb").tap();

    await expect(status(page, "Score")).toHaveText("2");
    await expect(status(page, "Bombs")).toHaveText("4");
    await expect(button(page, "Down")).toBeInViewport({ ratio: 1 });
    const density = (canvas) => canvas.width / canvas.getBoundingClientRect().width;
    expect(await page.locator("maze-board canvas").first().evaluate(density)).toBeCloseTo(3);
  });

  const inputs = async (page) => {
    await button(page, "Pause").click();
    await panel(page, "Paused").waitFor();
    await expect.poll(async () => JSON.stringify(await stored(page))).toMatch(/\d[UDLR]/);
    const [, save] = Object.entries(await stored(page)).find(([key]) => key.includes(":run:"));
    return JSON.parse(JSON.parse(save).run.record).inputs.replace(/[\d ]/g, "");
  };

  test("a thumb that slides across the pad steers, and lifting it stops", async ({ page }) => {
    await open(page);
    await begin(page);
    const user = await hand(page);

    await user.down(await centre(button(page, "Left")));
    for (const name of ["Down", "Up", "Right"]) await user.slide(await centre(button(page, name)));
    await user.up();
    await play(page, 200);

    expect(await inputs(page)).toBe("LDURS");
  });

  test("a swipe on the board steers until a tap", async ({ page }) => {
    await open(page);
    await begin(page);
    const [{ x, y }, user] = [await centre(page.getByRole("application")), await hand(page)];

    await user.down({ x, y });
    for (const point of [{ x: x + 40, y }, { x: x + 40, y: y - 40 }]) await user.slide(point);
    await user.up();
    await play(page, 400);
    await user.down({ x, y });
    await user.up();
    await play(page, 200);

    expect(await inputs(page)).toBe("RUS");
  });
});

test("Space just after dying does not press Restart, and later does", async ({ page }) => {
  await open(page);
  await begin(page);
  await walk(page, (await way(page, 1)).slice(0, 2));
  await setEventTime(page, 1e6);

  await play(page, 60_000);
  await expect(button(page, "Restart")).toBeFocused();
  await setEventTime(page, 1e6 + 300);
  await page.keyboard.press("Space");
  await expect(panel(page, "Game over")).toBeVisible();

  await setEventTime(page, 1e6 + 1_000);
  await page.keyboard.press("Space");
  await expect(page.getByRole("application")).toBeFocused();
});

test.describe("on a short phone", () => {
  test.use({ viewport: { width: 375, height: 553 }, hasTouch: true });

  test("lifting a thumb that held an arrow into the trophy presses nothing", async ({ page }) => {
    await open(page);
    await begin(page);
    const [ways, user] = [await way(page, 1), await hand(page)];
    await hurry(page, ways.slice(0, -1));

    await user.down(await centre(button(page, ways.at(-1))));
    await play(page, 400);
    await panel(page, "Victory").waitFor();
    await user.up();

    await expect(options(page)).toHaveText(["Continue", "Main menu", "Exit"]);
  });

  test("a tap 400 ms after the trophy presses nothing, and a later double tap on Continue buys nothing", async ({ page }) => {
    await open(page);
    await begin(page);
    const ways = await way(page, 1);
    await hurry(page, ways.slice(0, -1));
    await setEventTime(page, 1e6);
    await button(page, ways.at(-1)).tap();
    await play(page, 400);
    await expect(button(page, "Continue")).toBeFocused();
    const hearts = await status(page, "Hearts").textContent();

    await setEventTime(page, 1e6 + 400);
    await button(page, "Exit").tap();
    await setEventTime(page, 1e6 + 2_000);

    await doubleTap(page, button(page, "Continue"));

    await expect(panel(page, "Shop").getByRole("alert")).toBeEmpty();
    await expect(status(page, "Hearts")).toHaveText(hearts);
  });

  test("on its side the daily maze shows its figures whole, and upright a full leaderboard opens at its top", async ({ page }) => {
    await page.setViewportSize({ width: 553, height: 325 });
    await open(page);
    await begin(page);
    await walk(page, (await way(page, 1)).slice(0, 2));
    const overflows = (bar) => [bar, ...bar.querySelectorAll("ul, li, b")].filter((part) => part.scrollWidth > part.clientWidth).length;
    expect(await page.locator(".maze-status").evaluate(overflows)).toBe(0);

    await page.setViewportSize({ width: 375, height: 553 });
    for (const name of ["Pause", "Give up", "End the run"]) await button(page, name).click();
    await fillScores(page);
    await page.reload();
    await button(page, "Leaderboard").click();

    for (const name of ["Main menu", "Watch run 1", "Watch run 3"]) await expect(button(page, name)).toBeInViewport({ ratio: 1 });
  });
});
