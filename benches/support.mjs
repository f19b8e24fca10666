// A browser on the release site, and ways to time what happens in it.
import { createRequire } from "node:module";
import { cpus } from "node:os";
import { launchOptions } from "../tests/e2e/support/chromium.js";
import { startServer } from "../tests/e2e/support/server.js";

const { chromium } = createRequire(new URL("../tests/e2e/", import.meta.url))("@playwright/test");

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Runs `benchmark` with a function that opens the site in a new profile holding `entries`. */
export async function inBrowser(benchmark) {
  const [server, browser] = await Promise.all([startServer(), chromium.launch(launchOptions)]);
  console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}\n`);
  const open = async (entries = {}, hash = "", { site = server.url, network } = {}) => {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, serviceWorkers: "block" });
    await page.addInitScript(addTimers);
    await page.goto(`${site}manifest.json`);
    await page.evaluate((entries) => void Object.assign(localStorage, entries), entries);
    if (network) await (await page.context().newCDPSession(page)).send("Network.emulateNetworkConditions", network);
    await page.goto(site + hash);
    await page.evaluate(() => window.started);
    return page;
  };
  try {
    await benchmark(open);
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
}

/** Runs in the page. */
function addTimers() {
  // A message posted during a frame arrives once the frame has been styled, laid out and painted.
  const afterPaint = () =>
    new Promise((done) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => done(performance.now());
      port2.postMessage(null);
    });
  const frame = () => new Promise(requestAnimationFrame);

  const drawn = new Promise((done) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector("main:not(#loading, [aria-busy]), body > h1")) return;
      observer.disconnect();
      done();
    });
    observer.observe(document, { childList: true, subtree: true });
  });
  addEventListener("TrunkApplicationStarted", ({ detail }) => (window.memory = detail.wasm.memory));
  const listening = new Promise((done) => addEventListener("panoply:ready", () => done(performance.now())));

  /** Milliseconds from navigation until the app is both painted and listening. */
  window.started = Promise.all([drawn.then(frame).then(afterPaint), listening]).then((times) => Math.max(...times));

  /** Acts at the start of a frame, so that no time is spent waiting for one. */
  window.timeToPaint = async (act) => {
    await frame();
    const start = performance.now();
    act();
    return (await afterPaint()) - start;
  };

  let longest = 0;
  new PerformanceObserver((tasks) => (longest = Math.max(longest, ...tasks.getEntries().map((task) => task.duration)))).observe({ type: "longtask" });

  /** The longest task since the last call, once all long work is done. Under 50 ms counts as 0. */
  window.longestTask = async () => {
    do await new Promise((done) => setTimeout(done, 500));
    while ([...document.querySelectorAll(".long-work")].some((each) => each.checkVisibility()));
    return [longest, (longest = 0)][0];
  };

  window.typeIn = (selector, value) => {
    const input = Object.assign(document.querySelector(selector), { value });
    input.dispatchEvent(new InputEvent("input", { bubbles: true }));
  };
}

export const restart = (page) => page.reload().then(() => page.evaluate(() => window.started));
export const click = (selector) => (page, round) =>
  page.evaluate(([selector, round]) => {
    const targets = document.querySelectorAll(selector);
    return window.timeToPaint(() => targets[round % Math.min(targets.length, 8)].click());
  }, [selector, round]);
export const type = (selector, texts) => (page, round) =>
  page.evaluate(([selector, text]) => window.timeToPaint(() => window.typeIn(selector, text)), [selector, texts[round % texts.length]]);

/** Milliseconds from an action until an element is there, which includes driving the browser. */
export async function timeUntil(act, awaited) {
  const start = performance.now();
  await act();
  await awaited.waitFor({ timeout: 120_000 });
  return performance.now() - start;
}

/** The median of `measure(page, round)` for each page. Pages take turns, so they share any noise. */
export async function medians(pages, rounds, measure) {
  const times = pages.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, page] of pages.entries()) times[index].push(await measure(page, round));
  }
  return times.map(median);
}

export function printTable(headings, rows) {
  const cell = (value) => (typeof value === "number" ? value.toFixed(value < 1000 ? 2 : 0) : value);
  for (const row of [headings, headings.map(() => "---"), ...rows]) console.log(`| ${row.map(cell).join(" | ")} |`);
  console.log();
}

/** The bytes of the games' wasm memory. `panoplyModules` is in static/js/boot.js. */
export const gamesMemory = (page) => page.evaluate("panoplyModules.games.then((wasm) => wasm.memory.buffer.byteLength)");
