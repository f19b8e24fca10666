import { expect, test } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { button, chooseClass, expectAppUp, expectBuilds, expectDps, goTo, item, nameField, visit } from "../support/app.js";
import { DIST } from "../support/server.js";

const WASM = "**/*.wasm";
const SCRIPT = "**/app-*.js";

async function expectFailure(page, text) {
  const alert = page.getByRole("alert");
  await expect(alert).toContainText(text);
  await expect(alert).toContainText("Your saved builds are untouched.");
  await expect(alert.getByRole("button", { name: "Reload" })).toBeFocused();
  await expect(page.locator("main")).toHaveCount(0);
}

/** Holds the wasm back, and resolves to a function that lets it through. */
async function holdWasm(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(WASM, (route) => released.then(() => route.continue()));
  return release;
}

function panic(page, detail) {
  return page.evaluate((detail) => dispatchEvent(new CustomEvent("panoply:panic", { detail })), detail);
}

function throwFromElsewhere(page) {
  const thrown = page.waitForEvent("pageerror");
  return Promise.all([thrown, page.evaluate(() => reportError(new Error("from an extension")))]);
}

test("a loading state is painted, and stays until the wasm arrives", async ({ page }) => {
  const releaseWasm = await holdWasm(page);

  await page.goto("./", { waitUntil: "domcontentloaded" });
  await expect(page.getByRole("status")).toHaveText("Opening the armoury…");
  await page.waitForFunction(() => performance.getEntriesByName("first-contentful-paint").length);

  releaseWasm();
  await expectAppUp(page);
});

const FAULTS = {
  "the wasm does not download": [WASM, (route) => route.abort()],
  "the wasm is missing": [WASM, (route) => route.fulfill({ status: 404 })],
  "the wasm is damaged": [WASM, (route) => route.fulfill({ contentType: "application/wasm", body: "\0asm" })],
  "no script downloads": ["**/*.js", (route) => route.abort()],
};

for (const [fault, [url, respond]] of Object.entries(FAULTS)) {
  test(`when ${fault}, the page says so and Reload tries again`, async ({ page }) => {
    await page.route(url, respond);

    await page.goto("./");
    await expectFailure(page, "Panoply could not start");

    await page.unroute(url);
    await page.getByRole("button", { name: "Reload" }).click();
    await expectAppUp(page);
  });
}

test("an error in the first drawing is reported", async ({ page }) => {
  const body = "export default () => queueMicrotask(() => { throw new Error('cannot draw'); });";
  await page.route(SCRIPT, (route) => route.fulfill({ contentType: "text/javascript", body }));

  await page.goto("./");

  await expectFailure(page, "cannot draw");
});

test("a browser without WebAssembly is told what it lacks", async ({ page }) => {
  await page.addInitScript(() => delete window.WebAssembly);

  await page.goto("./");

  await expectFailure(page, "Turn on WebAssembly");
});

test("a panic shows its message as text", async ({ page }) => {
  await page.goto("./");
  await expectAppUp(page);

  await panic(page, "<b>index out of bounds</b>");
  await panic(page, "an echo of the first");

  await expectFailure(page, "<b>index out of bounds</b>");
});

test("errors from elsewhere leave the app running", async ({ page }) => {
  const releaseWasm = await holdWasm(page);
  await page.goto("./", { waitUntil: "domcontentloaded" });

  await throwFromElsewhere(page);
  releaseWasm();
  await expectAppUp(page);
  await throwFromElsewhere(page);

  await expectAppUp(page);
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the page says that it is needed", async ({ page }) => {
    await page.goto("./");

    await expect(page.locator("noscript p")).toBeVisible();
  });
});

test("all that is fetched before the builder is up counts toward the size budget", async ({ page }) => {
  const report = execFileSync(join(import.meta.dirname, "../../../scripts/check-size"), [DIST], { encoding: "utf8" });
  const counted = [...report.matchAll(/ (\S+\.\w+)$/gm)].map(([, file]) => file);
  await page.addInitScript(() => addEventListener("panoply:ready", () => (window.readyAt = performance.now())));
  await visit(page);
  await page.waitForFunction(() => window.readyAt);

  const fetched = await page.evaluate(() => {
    const early = performance.getEntriesByType("resource").filter((it) => it.startTime < window.readyAt);
    return early.map((it) => it.name.slice(location.href.length));
  });

  expect(fetched.filter((file) => file.endsWith(".wasm"))).toHaveLength(1);
  expect(counted).toEqual(expect.arrayContaining(fetched));
});

test("a first visit goes on working when the network is cut", async ({ page, context }) => {
  await visit(page);
  await context.setOffline(true);

  await nameField(page).fill("Brenna");
  await item(page, "Common Axe").click();
  await chooseClass(page, "Mage");
  await button(page, "Undo").click();
  await expectDps(page, "8.09");

  await expectBuilds(page, ["Brenna"]);

  // Nothing has been cached yet, so what loads on demand waits for the network.
  await goTo(page, "Planner");
  await expect(page.locator("main").getByRole("alert")).toContainText("did not load");
  await context.setOffline(false);
  await button(page, "Try again").click();
  await expect(page.getByText("For Brenna")).toBeVisible();
  await expect(page.getByRole("slider")).toBeVisible();
});
