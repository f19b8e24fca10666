// The games are a second module, which the page loads when one of them is opened.
import { readFile } from "node:fs/promises";
import { test as tolerant } from "@playwright/test";
import { button, dialog, expect, goTo, importItems, importText, manyItems, nameField, stored, test, visit } from "../support/app.js";

const CASTLE_REPLAY = await readFile(new URL("../../samples/v2/castle-replay.json", import.meta.url), "utf8");
const GAMES = /[/]games(_bg[.]wasm|[.]js)/;

const blockStorage = (page) =>
  page.addInitScript(() => Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException("denied", "SecurityError"); } }));

test("the games are fetched when one is first opened, and only once", async ({ page }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(...(GAMES.exec(request.url())?.slice(1) ?? [])));
  await visit(page);
  for (const name of ["Builds", "Planner", "Workshop"]) await goTo(page, name);
  expect(fetched).toEqual([]);

  for (const name of ["Arena", "Builder", "Castle", "Simulator", "Maze"]) await goTo(page, name);

  expect(fetched).toEqual([".js", "_bg.wasm"]);
});

test("with storage blocked, a hero reaches the castle, its run outlasts a visit to the builder, and Undo still works", async ({ page }) => {
  await blockStorage(page);
  await visit(page);
  await nameField(page).fill("Brenna");

  await button(page, "Enter the castle").click();
  await expect(page.locator(".keep")).toContainText("Brenna");
  await goTo(page, "Builder");
  await button(page, "Undo").click();
  await expect(nameField(page)).toHaveValue("New hero");
  await goTo(page, "Castle");

  await expect(page.locator(".keep")).toContainText("Brenna");
});

test("a library that crosses in several parts reaches the arena, and the fight then begins", async ({ page }) => {
  await visit(page);
  await importItems(page, manyItems(1_600));

  await button(page, "Try in the arena").click();

  await expect(page.getByRole("heading", { name: "New hero’s turn" })).toBeVisible();
  await expect(page.getByRole("region", { name: "Actions" })).toBeFocused();
});

test("a race is saved within the event that hides the page", async ({ page }) => {
  await visit(page, "./#/maze");
  await button(page, "Start").click();
  await expect(page.getByRole("application")).toBeFocused();
  const savedRun = (entries) => Object.entries(entries).find(([key]) => key.startsWith("panoply:run:"))?.[1];
  await expect.poll(async () => savedRun(await stored(page))).toBeDefined();
  const before = savedRun(await stored(page));
  await page.keyboard.press("ArrowRight");

  const after = await page.evaluate(() => dispatchEvent(new Event("pagehide")) && { ...localStorage });

  expect(savedRun(after)).not.toBe(before);
});

const FAILURES = {
  "their script does not download": ["**/games.js*", (route) => route.abort()],
  "their wasm is missing": ["**/games_bg.wasm*", (route) => route.fulfill({ status: 404 })],
  "their wasm is damaged": ["**/games_bg.wasm*", (route) => route.fulfill({ contentType: "application/wasm", body: "\0asm" })],
};

for (const [cause, [file, answer]] of Object.entries(FAILURES)) {
  tolerant(`when ${cause}, the page says so, and trying again goes on with unsaved work`, async ({ page }) => {
    await blockStorage(page);
    await page.route(file, answer);
    await visit(page);
    await nameField(page).fill("Brenna");

    await button(page, "Try in the arena").click();
    await expect(page.locator("main").getByRole("alert")).toHaveText("The games did not load. Check your connection, then try again.");
    await expect(page.getByRole("heading", { name: "Arena" })).toBeFocused();
    await page.unroute(file);
    await button(page, "Try again").click();

    await expect(page.getByRole("heading", { name: "Brenna’s turn" })).toBeVisible();
  });
}

tolerant("a replay that is imported while the games cannot load stays in the box for another try", async ({ page }) => {
  await page.route(GAMES, (route) => route.abort());
  await visit(page);

  await importText(page, CASTLE_REPLAY);
  await expect(dialog(page)).toContainText("The games did not load.");
  await page.unroute(GAMES);
  await button(page, "Import text").click();

  await expect(page.getByText("A replay, verified")).toBeVisible();
  await expect(dialog(page)).toHaveCount(0);
});

test("games of another release do not start, and the page offers a reload", async ({ page }) => {
  // In postcard's encoding, the question is the byte 0, and the answer is the text "1".
  await page.addInitScript(() => addEventListener("panoply:message", ({ detail }) => String(detail[0]) === "0" && detail.push(Uint8Array.of(1, 49))));

  await visit(page, "./#/castle");

  await expect(page.locator("main").getByRole("alert")).toContainText("Panoply has been updated since this page was opened.");
  await expect(button(page, "Reload")).toBeVisible();
});
