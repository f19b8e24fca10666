// The planner's search on one worker and on two, on the real page. Run scripts/build first.
import * as problems from "./problems.mjs";
import { inBrowser, medians, printTable, restart } from "./support.mjs";

const ROUNDS = 3;
/** So that a search takes seconds. */
const SCALE = 10;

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

/** As the page reports it. Each round starts new workers. */
async function seconds(page) {
  await page.getByRole("link", { name: "Planner" }).click();
  const status = await page.locator(".run", { hasText: "It took" }).textContent({ timeout: 120_000 });
  await page.getByRole("link", { name: "Builder" }).click();
  await restart(page);
  return Number(status.match(/It took ([\d.]+)/)[1]);
}

await inBrowser(async (open) => {
  const rows = [];
  for (const [kind, make] of Object.entries(problems)) {
    const game = asGame(make(Number(process.argv[2] ?? 1), SCALE));
    const pages = [await planner(open, game, 1), await planner(open, game, 2)];
    const [one, two] = await medians(pages, ROUNDS, seconds);
    rows.push([kind, one, two, one / two]);
    await Promise.all(pages.map((page) => page.close()));
  }
  printTable(["Problem", "One worker, s", "Two, s", "Ratio"], rows);
});
