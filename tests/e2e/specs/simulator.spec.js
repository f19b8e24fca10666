import { test as tolerant } from "@playwright/test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { button, download, expect, expectBuilds, goTo, item, nameField, stored, test, visit } from "../support/app.js";
import { DIST, startServer } from "../support/server.js";
import { chooseEncounter, expectFinished, howMany, openSimulator, results, run, setCores, status } from "../support/simulator.js";

const WORKER = "**/js/worker.js*";
const SCRIPT = readFileSync(join(DIST, "js/worker.js"), "utf8");

async function start(page, { cores = 2, question, address = "./" } = {}) {
  await setCores(page, cores);
  await visit(page, `${address}#/simulator`);
  if (question) await button(page, question).click();
}

/** Everything that the results show, the tables behind the charts included. */
const figures = (page) => results(page).locator("> .stack").textContent();

/** The figures of the default odds in a new tab, where nothing goes wrong. */
async function figuresOn(context, cores) {
  const page = await context.newPage();
  await start(page, { cores });
  await run(page, "Run");
  return figures(page);
}

let usual;
/** They are the same in every test, so each process finds them once. */
const usualFigures = async (context) => (usual ??= await figuresOn(context, 2));

/** Puts `code` in front of the script of the first `count` workers. */
function tamper(page, code, count = Infinity) {
  return page.route(WORKER, (route) => route.fulfill({ contentType: "text/javascript", body: (count-- > 0 ? code : "") + SCRIPT }));
}

/** A level 1 party of the saved build Brenna, against the first encounter. */
async function startWithBrenna(page, question) {
  await visit(page);
  await nameField(page).fill("Brenna");
  await openSimulator(page, question);
  await chooseEncounter(page, "Cellar Sporeling");
  for (let left = 4; left > 0; left--) await button(page, /^Remove /).first().click();
  await page.locator(".picker").getByRole("button").click();
}

test.describe("odds", () => {
  test("a run that is cancelled and run again gives the usual figures", async ({ page, context }) => {
    await start(page);
    await howMany(page, "10,000,000 fights");
    await button(page, "Run").click();
    await expect(results(page)).toContainText("Wins:");
    await expect(page.getByRole("progressbar")).toBeVisible();

    await button(page, "Cancel").click();
    await expect(status(page)).toContainText("Cancelled after");
    await howMany(page, "10,000 fights");
    await run(page, "Run");

    await expect(status(page)).toHaveText(/10,000 fights in .* on 2 workers/);
    expect(await figures(page)).toBe(await usualFigures(context));
  });

  test("starting a run on a phone brings Cancel into view", async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    await start(page, { cores: 1 });
    await howMany(page, "10,000,000 fights");

    await button(page, "Run").click();

    await expect(button(page, "Cancel")).toBeInViewport();
  });

  test("one worker and five give the same figures", async ({ context }) => {
    expect(await figuresOn(context, 5)).toBe(await figuresOn(context, 1));
  });

  test("another seed gives other figures", async ({ page, context }) => {
    await start(page);

    await page.getByLabel("Seed").fill("2");
    await run(page, "Run");

    expect(await figures(page)).not.toBe(await usualFigures(context));
  });

  test("a seed that is no whole number is explained and blocks the run, and no worker is loaded before one", async ({ page }) => {
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    await start(page);

    await page.getByLabel("Seed").fill("-1");

    await expect(page.getByRole("alert")).toContainText("a whole number from 0 to 4294967295");
    await expect(button(page, "Run")).toBeDisabled();
    expect(requests.filter((url) => url.includes("worker"))).toEqual([]);
  });

  test("running until a precision ends with an interval that narrow", async ({ page }) => {
    await start(page);

    await howMany(page, "Until within 0.5 points");
    await run(page, "Run");

    const [, low, high] = (await figures(page)).match(/true rate is ([\d.]+)% to ([\d.]+)%/);
    // The ends are shown rounded outward.
    expect(high - low).toBeLessThan(1.21);
  });

  test("the worst fight opens in the arena as a replay", async ({ page }) => {
    await start(page);
    await run(page, "Run");

    await button(page, "Watch the worst fight").click();

    await expect(page).toHaveURL(/#\/arena$/);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Boars in the Barley");
    await expect(page.getByRole("slider")).toBeVisible();
  });

  test("a run goes on while another page is shown", async ({ page }) => {
    await start(page);
    await howMany(page, "100,000 fights");
    await button(page, "Run").click();

    await goTo(page, "Builder");
    await item(page, "Common Axe").click();
    await goTo(page, "Simulator");

    await expectFinished(page);
  });
});

// These log the failed requests that they cause.
tolerant.describe("workers that fail", () => {
  const FAULTS = {
    "whose script does not load": [(page) => page.route(WORKER, (it) => it.abort()), "could not be loaded"],
    "whose wasm does not load": [(page) => page.route("**/worker_bg.wasm*", (it) => it.abort()), "could not be loaded"],
    "that the browser lacks": [(page) => page.addInitScript(() => delete window.Worker), "would not start"],
    "of another release": [(page) => tamper(page, "addEventListener('message', ({ data }) => data[0]++);"), "another release"],
  };

  for (const [fault, [cause, reason]] of Object.entries(FAULTS)) {
    tolerant(`workers ${fault} are reported, and the page gives the usual figures itself`, async ({ page, context }) => {
      await cause(page);
      await start(page);

      await run(page, "Run");

      await expect(page.getByRole("alert")).toHaveText(new RegExp(`2 workers failed.*${reason}`));
      await expect(status(page)).toContainText("the page's own thread");
      expect(await figures(page)).toBe(await usualFigures(context));
    });
  }

  tolerant("a worker that crashes is reported, and the other redoes its batches", async ({ page, context }) => {
    await tamper(page, "self.postMessage = () => reportError(new Error('crash'));", 1);
    await start(page);

    await run(page, "Run");

    await expect(page.getByRole("alert")).toHaveText(/1 worker failed.*went on with 1 worker/);
    expect(await figures(page)).toBe(await usualFigures(context));
  });

  tolerant("a worker that ends without a word is given up after ten seconds", async ({ page }) => {
    await page.clock.install();
    await tamper(page, "close();");
    await start(page, { cores: 1 });
    await howMany(page, "1,000 fights");
    await button(page, "Run").click();

    await page.clock.fastForward(10_000);

    await expectFinished(page);
    await expect(page.getByRole("alert")).toContainText("it stopped answering");
  });
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("a first simulation with the host gone runs on workers", async ({ page }) => {
    const server = await startServer();
    await start(page, { address: server.url });
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await server.close();
    await page.reload();

    await run(page, "Run");

    await expect(status(page)).toContainText("on 2 workers");
  });
});

test.describe("A against B", () => {
  test("two equal parties are too close to call, and one that lacks a hero is found worse", async ({ page }) => {
    await start(page, { question: "A against B" });
    await run(page, "Compare");
    await expect(results(page)).toContainText("Too close to call.");

    await button(page.getByRole("group", { name: "Party B" }), "Remove Torvald").click();

    await run(page, "Compare");

    await expect(results(page)).toContainText("Party A wins more often.");
  });
});

test.describe("why did I lose", () => {
  test("applying advice changes the saved build, and one click takes it back", async ({ page }) => {
    await startWithBrenna(page, "Why did I lose?");
    await run(page, "Find out");
    const saved = async () => Object.values(await stored(page)).join();

    await button(page, /^Apply Brenna equips/).first().click();
    await expect.poll(saved).toContain("attackSpeed");
    await button(page, "Take it back").click();

    await expect.poll(saved).not.toContain("attackSpeed");
  });

  test("applying advice to a ready-made hero saves it as a build, and retires the rest of the advice", async ({ page }) => {
    await start(page, { question: "Why did I lose?" });
    await run(page, "Find out");
    const apply = button(page, /^Apply /);
    const name = (await apply.first().getAttribute("aria-label")).split(" ")[1];

    await apply.first().click();

    await expect(apply.last()).toBeDisabled();
    await expectBuilds(page, [name]);
  });

  test("odds from before Apply are marked as out of date, until it is taken back", async ({ page }) => {
    await startWithBrenna(page, "Odds");
    await run(page, "Run");
    await expect(results(page)).not.toContainText("Out of date");
    await button(page, "Why did I lose?").click();
    await run(page, "Find out");

    await button(page, /^Apply Brenna equips/).first().click();
    await button(page, "Odds").click();

    await expect(results(page)).toContainText("Out of date");
    await button(page, "Take it back").click();
    await expect(results(page)).not.toContainText("Out of date");
  });

  test("advice is retired when the encounter or the tactics change", async ({ page }) => {
    await startWithBrenna(page, "Why did I lose?");
    await run(page, "Find out");
    const apply = button(page, /^Apply /).first();

    await page.getByLabel("Tactics").selectOption("Attack only");
    await expect(apply).toBeDisabled();
    await page.getByLabel("Tactics").selectOption("Automatic");
    await expect(apply).toBeEnabled();
    await page.getByRole("radio", { name: "Fen Ambush" }).check();

    await expect(apply).toBeDisabled();
    await expect(results(page)).toContainText("Ask again");
  });

  test("asking after a defeat answers for that fight, whatever was studied since", async ({ page }) => {
    await startWithBrenna(page, "Why did I lose?");
    await page.getByRole("radio", { name: "The Ash Dragon" }).check();
    await goTo(page, "Arena");
    await button(page, "Fight").click();
    await goTo(page, "Simulator");
    await chooseEncounter(page, "Cellar Sporeling");
    await run(page, "Find out");
    await goTo(page, "Arena");
    await button(page, "Finish automatically").click();

    await button(page, "Why did I lose?").click();

    await expect(results(page)).toContainText("Brenna against The Ash Dragon");
    await expect(status(page)).toBeInViewport();
  });

  test("no advice can be asked against the dummy, and the page says why", async ({ page }) => {
    await start(page, { question: "Why did I lose?" });

    await chooseEncounter(page, "Training Dummy");

    await expect(button(page, "Find out")).toBeDisabled();
    await expect(page.getByText("A training dummy cannot die")).toBeVisible();
  });
});

test.describe("outfitting", () => {
  test("a stash of one picked axe arms the hero with it", async ({ page }) => {
    await startWithBrenna(page, "Outfit the party");
    await page.getByLabel("The whole catalogue").uncheck();
    await page.getByRole("searchbox").fill("common axe");
    await button(page, "Add Common Axe").click();

    await button(page, "Share out").click();

    await expect(page.getByText("1.05 → 8.09 total DPS")).toBeVisible();
  });

  test("outfits for DPS that win less often show both rates and cannot be applied", async ({ page }) => {
    await start(page, { question: "Outfit the party" });
    await chooseEncounter(page, "The Drowned King");

    await run(page, "Share out");

    await expect(results(page)).toContainText(/49.9% wins now → [\d.]+% −[\d.]+ points/);
    await expect(button(page, /^Apply /)).toHaveCount(0);
  });

  test("applying outfits to the ready-made party and taking it back leaves no build", async ({ page }) => {
    await start(page, { question: "Outfit the party" });
    await chooseEncounter(page, "Training Dummy");
    await run(page, "Share out");

    await button(page, "Apply the outfits for DPS").click();
    await button(page, "Take it back").click();

    await expect.poll(async () => Object.keys(await stored(page)).filter((key) => key.includes(":build:"))).toEqual([]);
  });

  test("applying the outfits for win rate gives the odds that were promised", async ({ page }) => {
    test.slow();
    await start(page, { question: "Outfit the party" });
    await run(page, "Improve for win rate");
    const [, promised] = (await figures(page)).match(/wins now → ([\d.]+%) \+.*An estimate:/);

    await button(page, "Apply the outfits for win rate").click();
    await button(page, "Odds").click();
    await run(page, "Run");

    await expect(page.locator(".headline")).toHaveText(promised);
  });
});

test("the balance map shows its gear, and exports a line for each class and encounter", async ({ page }) => {
  await start(page, { question: "Balance map" });
  await page.getByLabel("Fights a cell").selectOption("200");
  await run(page, "Draw the map");

  const { name, text } = await download(page, "Export CSV");

  expect(name).toBe("panoply-balance.csv");
  expect(text.trim().split("\r\n")).toHaveLength(1 + (await page.locator(".heat").count()));
  expect(text).toContain('"The Ash Dragon",60,"White Mage",200,');
  await page.getByLabel("Against").selectOption("The Ash Dragon (60, boss)");
  const weapon = await page.getByRole("group", { name: "White Mage" }).locator(".item-line b").last().textContent();
  expect(text.trim().split("\r\n").at(-1)).toContain(`"${weapon}",in the ready-made party,auto,1`);
});

test("a new question asks before it cancels a run, and the set-up survives a reload", async ({ page }) => {
  await start(page);
  await chooseEncounter(page, "Winter Pack");
  await howMany(page, "10,000,000 fights");
  await button(page, "Run").click();

  await button(page, "A against B").click();
  await button(page, "Compare").click();
  await button(page, "Let it finish").click();
  await button(page, "Odds").click();
  await expect(status(page)).toHaveText("Running…");

  await page.reload();
  await expect(page.getByLabel("How many")).toHaveValue("10,000,000 fights");
  await expect(page.locator("summary", { hasText: "Encounter:" })).toContainText("Winter Pack");
});

test("watching a fight asks before it ends one that is paused", async ({ page }) => {
  await visit(page);
  await button(page, "Try in the arena").click();
  await expect(button(page, /^Attack/)).toBeVisible();
  await openSimulator(page);
  await run(page, "Run");

  await button(page, "Watch the median fight").click();
  await button(page, "Give it up").click();

  await expect(button(page, "Take over")).toBeVisible();
});
