import { readFile } from "node:fs/promises";
import { button, callApi, dialog, download, editSavedRun, expect, goTo, importText, item, stored, test, visit } from "../support/app.js";
import { fillScores, shortenTimers } from "../support/games.js";
import { centre, doubleClick, hand } from "../support/presses.js";

/** The first corridor has a fire door with a chest, whose monster is the slower, and the second a healing door. */
const SEED = 329;

const WON = await readFile(new URL("../../samples/v2/castle-replay.json", import.meta.url), "utf8");

const panel = (page) => page.getByRole("region", { name: "Actions" });
const heading = (page) => panel(page).getByRole("heading");
const health = (page) => panel(page).getByRole("img", { name: /^Health/ });
const choose = (page, name) => button(panel(page), name).first().click();
const walker = (page) => page.locator(".walker");

/** Fixes the next run's seed, and makes turns pass at once and each step in so many milliseconds. */
async function open(page, address = "./#/castle", step = 1) {
  await shortenTimers(page, { 750: 1, 130: step });
  await page.addInitScript((seed) => addEventListener("click", () => (Math.random = () => seed / 2 ** 32), true), SEED);
  await visit(page, address);
}

async function play(page) {
  await button(page, "Play").click();
  await expect(page.getByRole("img", { name: "The room" })).toBeFocused();
}

/** Takes the first choice that matches, again and again, until the heading does. It says yes to any question. */
function repeatUntil(page, action, end) {
  const takeOne = ([action, end]) => {
    if (end.test(document.querySelector(".menu h2")?.textContent)) return true;
    const choices = [...document.querySelectorAll(".option:not([aria-disabled])")];
    const answer = document.querySelector("dialog .actions button:last-child");
    (answer ?? choices.find((choice) => action.test(choice.textContent)))?.click();
    return false;
  };
  return page.waitForFunction(takeOne, [action, end], { polling: 20 });
}

test("a run goes from the menu through a won duel, a healing room and a reload to game over", async ({ page }) => {
  test.slow();
  await open(page);
  await button(page, "Play").waitFor();
  await page.keyboard.press("Enter");
  await expect(heading(page)).toHaveText("Corridor 1 of 20");

  await choose(page, /^Fire door/);
  await choose(page, /^Fight/);
  await repeatUntil(page, /^Stone Toss/, /Victory/);
  await choose(page, /^Learn/);
  await choose(page, /^Leave/);
  await expect(dialog(page)).toContainText("Leave the chest?");
  await button(page, "Leave it behind").click();
  await choose(page, /^White door/);
  await expect(heading(page)).toHaveText("Healing room");
  const wounded = await health(page).getAttribute("aria-label");
  expect(wounded).not.toBe("Health 150 of 150");

  await page.reload();
  await expect(health(page)).toHaveAccessibleName(wounded);
  await choose(page, /^Drink/);
  await expect(health(page)).toHaveAccessibleName("Health 150 of 150");

  await repeatUntil(page, /^(Leave|(?!White)\w+ door|Fight|Rest|Learn nothing)/, /Game over/);
  const score = Number((await page.locator(".final-score").innerText()).split(" ")[1]);
  const { text } = await download(page, "Download replay");
  expect(await callApi(page, "replay", text)).toEqual({ mode: "castle", outcome: "defeat", score, verified: true });
  await page.reload();
  await button(page, "Best scores").click();
  await expect(page.getByRole("row", { name: new RegExp(`^1 ${score} Sagabi Level 1 Warrior`) })).toBeVisible();
  await button(page, "Watch run 1").click();
  await expect(panel(page)).toContainText(`A replay, verified: it ends in a score of ${score}`);
});

test("a chest opens on a click and shows what each item changes, and the one taken is worn after a reload", async ({ page }) => {
  await open(page);
  await play(page);
  await expect(panel(page)).toContainText(/Next guardian: Gate Golem, at corridor 5.*bring defence/);
  await choose(page, /^Fire door, with a chest/);
  await choose(page, /^Fight/);
  await repeatUntil(page, /^Stone Toss/, /Victory/);
  await choose(page, /^Learn/);

  await page.locator('[data-tile="C"]').click();
  await expect(button(page, /^Take Dented Kettle Helm/)).toContainText(/Str 12 → 14.*Defence \+0\.60/);
  await choose(page, /^Take Dented Kettle Helm/);
  await expect(heading(page)).toHaveText("The door is open");
  await page.reload();

  await expect(page.getByRole("list", { name: "Worn in this run" })).toContainText("Head: Dented Kettle Helm");
});

test("a duel is paused, resumed and given up", async ({ page }) => {
  await open(page);
  await play(page);
  await choose(page, /^Fire door/);
  await choose(page, /^Fight/);
  await expect(heading(page)).toHaveText("Sagabi’s turn");

  await page.keyboard.press("Escape");
  await choose(page, "Resume");
  await expect(button(page, /^Attack/)).toBeFocused();
  await button(page, "Pause").click();
  await choose(page, "Give up");
  await button(page, "End the run").click();

  await expect(heading(page)).toHaveText("Game over");
});

test("the gate shows the hero that Continue resumes, not the open build", async ({ page }) => {
  await open(page);
  await play(page);
  await goTo(page, "Builder");
  await item(page, "Common Axe").click();

  await button(page, "Enter the castle").click();

  await expect(page.locator(".gatehouse")).toContainText(/^Sagabi.*in corridor 1.*A new run is played by New hero/);
});

test("a shared run offers its castle as a challenge, which outlasts a reload and the builder, and ends with both scores", async ({ page }) => {
  await open(page, "./#/castle", 130);
  await importText(page, WON);
  await expect(panel(page)).toContainText("Main menu");
  await button(page, "Skip to the end").click();
  await expect(heading(page)).toHaveText("The castle is free");

  await choose(page, "Take on this castle");
  await page.getByText("A challenge").waitFor();
  await page.reload();
  await goTo(page, "Builder");
  await button(page, "Enter the castle").click();
  await button(page, "Pause").click();
  await choose(page, "Give up");

  await expect(panel(page)).toContainText("You lose the challenge. You made 1, and your rival, Brenna, made 21.");
  expect(JSON.parse((await download(page, "Download replay")).text).seed).toBe(JSON.parse(WON).seed);
});

test("up, down and Enter lead through the menu to Learn", async ({ page }) => {
  await open(page);
  await button(page, "Play").waitFor();

  for (const key of ["ArrowUp", "ArrowDown", "ArrowDown", "Enter"]) await page.keyboard.press(key);

  await expect(page.getByRole("heading", { name: /^The story/ })).toBeVisible();
});

test("holding a key walks the hero through a door, and scrolls nothing", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 500 });
  await open(page, "./#/castle", 30);
  await play(page);
  const start = await walker(page).getAttribute("style");
  const scroll = await page.evaluate(() => scrollY);

  await page.keyboard.press("ArrowDown");
  expect(await page.evaluate(() => scrollY)).toBe(scroll);
  await expect(walker(page)).toHaveAttribute("style", start);
  await page.keyboard.down("w");

  await expect(heading(page)).not.toHaveText("Corridor 1 of 20");
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 740 } });

  test("the touch pad moves the hero", async ({ page }) => {
    await open(page, "./#/castle", 30);
    await button(page, "Play").tap();
    const start = await walker(page).getAttribute("style");

    await button(page, "Up").tap();

    await expect(walker(page)).not.toHaveAttribute("style", start);
  });

  test("all eleven actions of a duel are in view on a small one", async ({ page }) => {
    await page.setViewportSize({ width: 375, height: 553 });
    await open(page);
    await button(page, "Play").tap();
    await walker(page).waitFor();
    const starting = ["flame-lash", "maelstrom", "razor-wind", "stone-toss", "thunderclap", "blizzard", "soul-rend", "toxic-cloud"];
    await editSavedRun(page, (run) => ({ ...run, castle: { ...run.castle, classes: { warrior: { starting } } } }));
    await page.reload();

    await choose(page, /^Fire door/);
    await choose(page, /^Fight/);

    await expect(panel(page).locator(".option")).toHaveCount(11);
    for (const part of [page.locator(".intent"), ...(await panel(page).locator(".option").all())]) await expect(part).toBeInViewport({ ratio: 0.99 });
    await expect(panel(page).getByText("Half damage taken")).toBeInViewport({ ratio: 1 });
    const name = await panel(page).getByText("Thunderclap").boundingBox();
    expect(name.height).toBeLessThan(20);
  });

  test("a full table of scores opens at its top, and a long name does not cut it off", async ({ page }) => {
    await open(page, "./");
    await page.getByLabel("Name", { exact: true }).fill("W".repeat(80));
    await goTo(page, "Castle");
    for (const name of ["Play", "Pause", "Give up"]) await button(page, name).click();
    await fillScores(page);
    await page.reload();

    await button(page, "Best scores").click();

    for (const name of ["Back", "Share run 1"]) await expect(button(page, name)).toBeInViewport();
    expect(await page.locator(".scores .table").evaluate((table) => table.scrollWidth - table.clientWidth)).toBe(0);
  });
});

test("a run entered from the builder survives a visit there, and leaves the build alone", async ({ page }) => {
  const builds = async () => Object.entries(await stored(page)).filter(([key]) => key.startsWith("panoply:build:"));
  await open(page, "./");
  await item(page, "Common Axe").click();
  await expect.poll(builds).toHaveLength(1);
  const before = await builds();
  await button(page, "Enter the castle").click();
  await choose(page, /^Fire door/);
  await choose(page, /^Fight/);
  await repeatUntil(page, /^Stone Toss/, /Victory/);

  await goTo(page, "Builder");
  await goTo(page, "Castle");

  await expect(heading(page)).toHaveText("Victory! Level 2");
  expect(await builds()).toEqual(before);
});

test("Escape pauses with level, health and energy, and giving up ends the run", async ({ page }) => {
  await open(page);
  await play(page);

  await page.keyboard.press("Escape");
  await expect(panel(page)).toContainText(/Paused.*Level 1.*100 \/ 100.*20 \/ 20/);
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");

  await expect(heading(page)).toHaveText("Game over");
  await button(page, "Share replay").click();
  await expect(dialog(page).getByRole("textbox")).toHaveValue(/#\/r\//);
});

test("a run that another tab has taken further is followed, not overwritten", async ({ page, context }) => {
  await open(page);
  await play(page);
  const other = await context.newPage();
  await open(other);
  await choose(other, /^Fire door/);
  await button(other, /^Fight/).waitFor();

  await choose(page, /^(?!Fire)\w+ door/);

  await expect(heading(page)).toHaveText(await heading(other).innerText());
});

test("a replay link plays verified, and stores nothing", async ({ page }) => {
  const link = await readFile(new URL("../../samples/v1/castle-replay-link.txt", import.meta.url), "utf8");
  await open(page, `./${new URL(link).hash}`, 130);

  await button(page, "Skip to the end").click();

  await expect(panel(page)).toContainText(/Game over.*A replay, verified/);
  expect(await stored(page)).toEqual({});
});

test("no sound is played until it is switched on", async ({ page }) => {
  await page.addInitScript(() => {
    window.tones = 0;
    OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => window.tones++;
  });
  await open(page);
  await play(page);
  await choose(page, /^Fire door/);
  await button(page, /^Fight/).waitFor();
  expect(await page.evaluate(() => window.tones)).toBe(0);

  await button(page, "Sound").click();

  await expect.poll(() => page.evaluate(() => window.tones)).toBeGreaterThan(0);
});

test("a save that no longer replays opens unverified, and stays as it was", async ({ page }) => {
  await open(page);
  await play(page);
  await editSavedRun(page, (run) => ({ ...run, moves: ["retire", "leave"] }));
  const before = await stored(page);

  await page.reload();

  await expect(panel(page)).toContainText(/Game over.*Unverified/);
  expect(await stored(page)).toEqual(before);
});

test("a double click on the killing blow learns no lesson", async ({ page }) => {
  await open(page);
  await play(page);
  await choose(page, /^Fire door/);
  await choose(page, /^Fight/);

  while (!/Victory/.test(await heading(page).innerText())) {
    await expect(button(panel(page), /^Stone Toss/)).toBeEnabled();
    await doubleClick(page, button(panel(page), /^Stone Toss/));
    await expect(heading(page)).toHaveText(/Sagabi’s turn|Victory/);
  }

  await expect(button(page, "Learn nothing")).toBeVisible();
});

test.describe("on a phone on its side", () => {
  test.use({ hasTouch: true, viewport: { width: 720, height: 360 } });

  test("the step into a monster does not also spend the first turn", async ({ page }) => {
    await open(page, "./#/castle", 130);
    await play(page);
    await choose(page, /^Fire door/);
    await button(page, /^Fight/).waitFor();
    // From the monster's right, since Attack comes to lie where Left was.
    for (const key of ["ArrowUp", ...Array(8).fill("ArrowRight"), "ArrowDown"]) await page.keyboard.press(key);
    const [arrow, user] = [await centre(button(page, "Left")), await hand(page)];

    await user.down(arrow);
    await page.getByRole("log").waitFor();
    expect(await page.evaluate(({ x, y }) => document.elementFromPoint(x, y).closest("button")?.textContent, arrow)).toMatch(/^Attack/);
    await user.up();

    await expect(page.getByRole("log")).toHaveText("Sagabi moves first.");
  });
});
