// How the page's speed depends on the size of the library. Run scripts/build first.
// With --tasks, it gives only the longest task of each large job.
// Given the dist/ of another release, it times that beside this one instead.
import { readFileSync } from "node:fs";
import { manyItems } from "../tests/e2e/support/items.js";
import { startServer } from "../tests/e2e/support/server.js";
import { click, inBrowser, median, medians, printTable, restart, type } from "./support.mjs";

const ROUNDS = 31;
const build = JSON.parse(readFileSync(new URL("../tests/samples/v1/build.json", import.meta.url)));

/** The items stop at level 50, so that the list starts with the same rows whatever their number. */
function library(builds, items) {
  const entries = { "panoply:open": "0" };
  const save = (kind, id, record) => (entries[`panoply:${kind}:${id}`] = JSON.stringify({ version: 1, [kind]: record }));
  for (let at = 0; at < builds; at++) save("build", at, { ...build, name: `Hero ${at}`, level: 60 });
  for (let at = 0; at < items; at++) {
    const slot = ["weapon", "head", "body", "legs"][at % 4];
    const numbers =
      slot === "weapon"
        ? { type: "sword", damage: 5 + (at % 97), attackSpeed: 1.2 }
        : { type: "mail", slot, attributes: { strength: at % 41 } };
    save("item", at, { name: `${["Relic", "Iron", "Storm"][at % 3]} ${at}`, requiredLevel: 1 + ((at >> 2) % 50), ...numbers });
  }
  return entries;
}

async function sideBySide(open) {
  const other = await startServer({ root: process.argv[2] });
  const rows = [];
  for (const items of [0, 10_000]) {
    const pages = [await open(library(1, items), "", { site: other.url }), await open(library(1, items))];
    const edits = { Equip: click(".item"), Class: click(".class-card input"), Name: type(".identity input", ["Brenna", "Zoë"]) };
    for (const [name, measure] of Object.entries({ ...edits, Start: restart })) {
      const times = await medians(pages, name === "Start" ? ROUNDS : 5 * ROUNDS, measure);
      rows.push([`${name}, with ${items} more items`, ...times, times[1] / times[0]]);
    }
    for (const page of pages) await page.close();
  }
  printTable(["ms", "The other", "This one", "Ratio"], rows);
  await other.close();
}

async function bySize(open) {
  const builds = [await open(library(1, 0)), await open(library(1_000, 0))];
  const row = async (pages, name, measure) => {
    const times = await medians(pages, ROUNDS, measure);
    return [name, ...times, times.at(-1) / times[0]];
  };
  printTable(["ms", "1 build", "1,000 builds", "Ratio"], [
    await row(builds, "Start", restart),
    await row(builds, "Edit, save and paint", type(".identity input", ["Brenna", "Zoë"])),
  ]);

  const [builtIn, some, many] = [builds[0], await open(library(1, 1_000)), await open(library(1, 10_000))];
  printTable(["ms", "Built-in items", "10,000 more", "Ratio"], [
    await row([builtIn, many], "Equip", click(".item")),
    await row([builtIn, many], "Search keystroke", type("[type=search]", ["s", "st", "sto", "st", "s", ""])),
    await row([builtIn, many], "Start", restart),
  ]);

  const rows = [];
  for (const page of [some, many]) await page.getByRole("button", { name: "Best gear" }).click();
  rows.push(await row([some, many], "Best gear, in its dialog", click("dialog [type=checkbox]")));
  for (const page of [some, many]) await page.goto(`${page.url().split("#")[0]}#/planner`);
  const fromLevel = ".route [inputmode]";
  for (const page of [some, many]) await page.locator(fromLevel).first().waitFor();
  rows.push(await row([some, many], "Planner: best gear and a 60-level route", type(fromLevel, ["1", "2"])));
  printTable(["ms", "1,000 items", "10,000 items", "Ratio"], rows);
}

/** Each is a library to start from, and what a user then does. */
function largeJobs() {
  const press = (name) => (page) => page.locator("button", { hasText: name }).first().click();
  const go = (hash) => (page) => page.evaluate((hash) => void (location.hash = hash), hash);
  const choose = (text) => async (page) => {
    await press("Import")(page);
    await page.locator("[type=file]").first().setInputFiles({ name: "file", mimeType: "text/plain", buffer: Buffer.from(text) });
    await page.locator(".verdict").waitFor();
  };
  const undo = (page) => page.keyboard.press("Control+z");
  const monk = { mainAttribute: "strength", attributes: { strength: 5 }, growth: { strength: 2 }, weapons: ["staff"], armor: ["cloth"] };
  const classes = Array.from({ length: 200 }, (_, at) => ({ ...monk, name: `Monk ${at}` }));
  const pack = JSON.stringify({ format: "panoply-pack", version: 1, classes });
  return [
    [{}, { "Preview 200 classes": choose(pack), "Take them": press("Take 200"), "The workshop with them": go("/workshop"), "The planner with them": go("/planner"), "The builder with them": go("/") }],
    [{}, { "Preview 10,000 rows": choose(manyItems(10_000)), "Take and save them": press("Take 10000"), "Undo that": undo }],
    [{}, { "Preview 50,000 rows": choose(manyItems(50_000)), "Take them, into memory": press("Take 50000"), "The workshop with those": go("/workshop"), "Preview them again, half changed": choose(manyItems(50_000).replaceAll(",1.2,", ",1.3,").replaceAll(",head,", ",body,")) }],
    [library(6_000, 0), { "The planner with 6,000 builds": go("/planner"), "Builds with them": go("/builds"), "The arena with them": go("/arena") }],
  ];
}

async function longestTasks(open) {
  const times = {};
  for (let round = 0; round < 5; round++) {
    for (const [entries, steps] of largeJobs()) {
      const page = await open(entries);
      await page.evaluate(() => window.longestTask());
      for (const [name, step] of Object.entries(steps)) {
        await step(page);
        (times[name] ??= []).push(await page.evaluate(() => window.longestTask()));
      }
      await page.close();
    }
  }
  printTable(["Longest task, ms", "Median of 5", "Worst"], Object.entries(times).map(([name, all]) => [name, median(all), Math.max(...all)]));
}

const [argument] = process.argv.slice(2);
if (!argument) await inBrowser(bySize);
await inBrowser(argument && argument !== "--tasks" ? sideBySide : longestTasks);
