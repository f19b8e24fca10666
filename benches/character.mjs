// How a tree and an inventory behave as they grow. Run scripts/build first.
// Given the files of rulesets, it also times the tree, or else an equip, in each of those.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { button } from "../tests/e2e/support/app.js";
import { largeRuleset, treeRuleset } from "../tests/e2e/support/rulesets.js";
import { click, inBrowser, median, medians, printTable, restart, timeUntil } from "./support.mjs";

const ROUNDS = 61;
const FRAMES = 120;

const memory = (page) => page.evaluate(() => window.memory.buffer.byteLength / 2 ** 20);
const saved = (page) => page.locator(".save-state", { hasText: /^Saved/ }).waitFor({ timeout: 120_000 });

async function choose(page, ruleset) {
  const buffer = Buffer.from(JSON.stringify(ruleset));
  await button(page, "Import").click();
  await page.getByLabel("Choose a file").setInputFiles({ name: "game.json", mimeType: "application/json", buffer });
}

async function playing(open, ruleset) {
  const page = await open();
  await choose(page, ruleset);
  await button(page, "Inventory").waitFor({ timeout: 60_000 });
  // Points and gear often come with levels.
  if (ruleset.levels) await page.getByRole("spinbutton", { name: "Level", exact: true }).fill(`${ruleset.levels}`);
  return page;
}

/** Runs in the page. Takes paths until about half of the points are spent, and notes the nodes that can then be taken. */
async function spendSome() {
  const tree = document.querySelector("skill-tree");
  window.point = (gesture, node) => dispatchEvent(new CustomEvent("panoply:tree", { detail: [gesture, node] }));
  const left = () => parseInt(document.querySelector(".points").textContent);
  const open = () => [...tree.getAttribute("marks").matchAll(/o/g)].map(({ index }) => index);
  const half = left() / 2;
  window.targets = [];
  for (const node of open().filter((_, at) => at % 7 === 0)) {
    await window.timeToPaint(() => window.point("move", node));
    await new Promise((done) => setTimeout(done));
    const take = document.querySelector(".node .primary");
    if (take && left() > half && parseInt(take.textContent.slice(9)) < half / 2) await window.timeToPaint(() => take.click());
    else if (take && left() <= half && window.targets.push(node) === 8) break;
  }
  window.point("move", undefined);
  if (window.targets.length === 0) throw new Error("No node is left to take.");
}

/** It is sent as a move of the mouse, so that the time includes finding the node under it. */
const preview = (page, round) =>
  page.evaluate((round) => {
    const canvas = document.querySelector("skill-tree [role=application]");
    const { left, top, width, height } = canvas.getBoundingClientRect();
    const at = { clientX: left + width / 2 + 23 * ((round % 5) - 2), clientY: top + height / 2 + 23 * ((round % 7) - 3) };
    return window.timeToPaint(() => canvas.dispatchEvent(new PointerEvent("pointermove", { ...at, pointerType: "mouse" })));
  }, round);

const pick = (page, round) =>
  page.evaluate(async (round) => {
    const node = window.targets[round % window.targets.length];
    await window.timeToPaint(() => window.point("move", node));
    const time = await window.timeToPaint(() => window.point("press", node));
    await window.timeToPaint(() => document.querySelector("[aria-label=Undo]").click());
    return time;
  }, round);

/** With many slots, an item would still be on when its turn came again. */
const equipAndUndo = async (page, round) => [await click(".item")(page, round), await click("[aria-label=Undo]")(page, 0)][0];

/** Frames a second while the tree is dragged on every frame, at the worst of five zooms from the whole tree inwards. */
async function panning(page) {
  const { x, y, width, height } = await page.locator("skill-tree").boundingBox();
  const rates = [];
  await button(page, "Show the whole tree").click();
  for (let zoom = 0; zoom < 5; zoom++) {
    await page.mouse.move(x + width / 2, y + height / 2);
    await page.mouse.down();
    rates.push(await page.evaluate(async ([frames, middle]) => {
      const canvas = document.querySelector("skill-tree [role=application]");
      const start = await new Promise(requestAnimationFrame);
      let now = start;
      for (let frame = 1; frame <= frames; frame++) {
        const at = { clientX: middle.x + 90 * Math.sin((frame * 2 * Math.PI) / 60), clientY: middle.y + 8 };
        canvas.dispatchEvent(new PointerEvent("pointermove", { ...at, pointerId: 1, pointerType: "mouse" }));
        now = await new Promise(requestAnimationFrame);
      }
      return (1000 * frames) / (now - start);
    }, [FRAMES, { x: x + width / 2, y: y + height / 2 }]));
    await page.mouse.up();
    await button(page, "Zoom in").click();
  }
  return Math.min(...rates);
}

async function treeRow(open, classic, name, ruleset) {
  const page = await playing(open, ruleset);
  const opening = await timeUntil(() => button(page, "Tree").click(), page.locator("skill-tree canvas[width]").first());
  await page.evaluate(spendSome);
  const [equips, picks, previews] = [[], [], []];
  for (let round = 0; round < ROUNDS; round++) {
    equips.push(await click(".item")(classic, round));
    picks.push(await pick(page, round));
  }
  await button(page, "Show the whole tree").click();
  for (let round = 0; round < ROUNDS; round++) previews.push(await preview(page, round));
  const row = [name, opening, median(previews), median(picks), median(equips), await panning(page), await memory(page)];
  await page.close();
  return row;
}

async function paste(page, pieces) {
  const rows = Array.from({ length: pieces }, (_, at) => `Relic,ring,${at + 1},${1 + (at % 97)}`);
  const buffer = Buffer.from(["Name,Kind,value0,value11", ...rows].join("\n"));
  await button(page, "Inventory").click();
  await button(page, "Fill from a table").click();
  return () => page.getByLabel("Choose a table").setInputFiles({ name: "owned.csv", mimeType: "text/csv", buffer });
}

async function inventoryRow(open, pieces) {
  const page = await playing(open, largeRuleset({ stats: 40, items: 120 }));
  const reading = await timeUntil(await paste(page, pieces), button(page, /^Take \d/));
  const taking = await timeUntil(() => button(page, /^Take \d/).click(), page.locator(".inventory li").first());
  await page.locator(".long-work:visible").waitFor({ state: "detached", timeout: 120_000 });
  const first = page.locator(".inventory li").first();
  const oneMore = (_, round) => timeUntil(() => button(first, /^One more/).click(), first.locator("output", { hasText: `${round + 2}` }));
  const [count] = await medians([page], 5, oneMore);
  await button(page, "Close").click();
  await page.locator(".item").first().click();
  await saved(page);
  const [start] = await medians([page], 5, restart);
  const [equip] = await medians([page], ROUNDS, click(".item"));
  const row = [`${pieces} own pieces`, reading, taking, count, start, equip, await memory(page)];
  await page.close();
  return row;
}

async function refusals(open) {
  const page = await playing(open, largeRuleset({ stats: 40, items: 120 }));
  const alert = page.getByRole("dialog").getByRole("alert");
  const inventory = await timeUntil(await paste(page, 10_001), alert);
  await button(page, "Close").click();
  const tree = await timeUntil(() => choose(page, treeRuleset({ nodes: 5_001 })), alert);
  return [["10,001 pieces", inventory], ["5,001 nodes", tree]];
}

const withRatio = ([small, large]) => [small, large, ["Ratio", ...large.slice(1).map((value, at) => value / small[at + 1])]];

await inBrowser(async (open) => {
  const classic = await open();
  const files = process.argv.slice(2).map((path) => [basename(path), JSON.parse(readFileSync(path, "utf8"))]);
  const hasTree = ([, ruleset]) => ruleset.choices?.some(({ options }) => options?.some(({ after }) => after));

  const trees = [];
  for (const nodes of [500, 5_000]) trees.push(await treeRow(open, classic, `${nodes} nodes`, treeRuleset({ nodes })));
  const given = [];
  for (const [name, ruleset] of files.filter(hasTree)) given.push(await treeRow(open, classic, name, ruleset));
  printTable(["Tree", "Open, ms", "Preview, ms", "Pick, ms", "Classic's equip, ms", "Panning, frames a second", "Wasm memory, MiB"], [...withRatio(trees), ...given]);

  for (const [name, ruleset] of files.filter((file) => !hasTree(file))) {
    printTable(["Equip, ms", "Classic", name], [["", ...(await medians([classic, await playing(open, ruleset)], ROUNDS, equipAndUndo))]]);
  }

  const inventories = [await inventoryRow(open, 1_000), await inventoryRow(open, 10_000)];
  printTable(["Inventory", "Read a table, ms", "Take it, ms", "Change a count, ms", "Start, ms", "Equip, ms", "Wasm memory, MiB"], withRatio(inventories));
  printTable(["Past a limit", "Refused after, ms"], await refusals(open));
});
