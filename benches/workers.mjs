// The planner's search on one worker and on two, on the real page. Run scripts/build first.
import * as problems from "./problems.mjs";
import { inBrowser, medians, printTable, restart } from "./support.mjs";

const ROUNDS = 5;
/** Each with its multiple of the items. */
const PROBLEMS = [["melee", 10], ["relics", 10], ["relics", 30], ["loadout", 10], ["loadout", 40]];

/** The planner searches for the headline, and keeps to the checks. */
function asGame({ ruleset, query }) {
  const checks = query.subjectTo.map((formula) => ({ check: formula, message: formula }));
  return { ...ruleset, stats: [...ruleset.stats, { id: "goal", formula: query.maximize }], headline: ["goal"], checks };
}

async function planner(open, game, cores) {
  const page = await open();
  await page.addInitScript((value) => Object.defineProperty(navigator, "hardwareConcurrency", { value }), cores);
  await page.getByRole("button", { name: "Import", exact: true }).click();
  await page.getByLabel("Choose a file").setInputFiles({ name: "game.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(game)) });
  await page.locator(".slot").nth(4).waitFor();
  await page.locator(".item").first().click();
  await page.locator(".save-state", { hasText: /^Saved/ }).waitFor();
  await restart(page);
  return page;
}

/** As the page reports it. The first round also starts the workers. */
async function seconds(page) {
  await page.getByRole("link", { name: "Planner" }).click();
  // Asked seldom, since asking takes from the same cores.
  const isDone = () => document.querySelector(".run")?.textContent.includes("It took");
  await page.waitForFunction(isDone, null, { polling: 250, timeout: 120_000 });
  const status = await page.locator(".run").textContent();
  await page.getByRole("link", { name: "Builder" }).click();
  return Number(status.match(/It took ([\d.]+)/)[1]);
}

await inBrowser(async (open) => {
  const rows = [];
  for (const [kind, scale] of PROBLEMS) {
    const game = asGame(problems[kind](1, scale));
    const pages = [await planner(open, game, 1), await planner(open, game, 2)];
    const [one, two] = await medians(pages, ROUNDS, seconds);
    rows.push([`${kind}, ${game.items.length} items`, one, two, one / two]);
    await Promise.all(pages.map((page) => page.close()));
  }
  printTable(["Problem", "One worker, s", "Two, s", "Ratio"], rows);
});
