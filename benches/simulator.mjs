// The simulator's speed and memory, in the browser and natively. Run scripts/build first.
import { execFile, execFileSync } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { gamesMemory, inBrowser, median, printTable } from "./support.mjs";

const ENCOUNTER = "Winter Pack";
const RUNS = 1_000_000;
const ROUNDS = 5;

/** The worker's own source, with its own profile, for this machine. */
function buildNativeWorker() {
  const command = ["build", "--release", "--package", "panoply-worker", "--message-format", "json"];
  const output = execFileSync("cargo", command, { cwd: join(import.meta.dirname, ".."), encoding: "utf8" });
  return output.trim().split("\n").map((line) => JSON.parse(line).executable).find(Boolean);
}

/** Runs in the page: sets its cores, and notes its memory, its stalls and its workers' messages. */
function observe(value) {
  Object.defineProperty(navigator, "hardwareConcurrency", { value });
  new PerformanceObserver((tasks) => (window.stalls += tasks.getEntries().length)).observe({ type: "longtask" });
  window.Worker = class extends Worker {
    constructor(url) {
      super(url);
      this.addEventListener("message", ({ data }) => window.replies?.push(data));
    }
    postMessage(request) {
      window.requests?.push(request);
      super.postMessage(request);
    }
  };
}

async function openSimulator(open, cores) {
  const page = await open({}, "#/simulator");
  await page.addInitScript(observe, cores);
  await page.reload();
  await page.locator("summary", { hasText: "Encounter:" }).click();
  await page.getByRole("radio", { name: ENCOUNTER }).check();
  await page.locator("summary", { hasText: "Encounter:" }).click();
  return page;
}

/** Resolves to the fights a second, from the click until the page shows the last result. */
async function simulate(page, runs) {
  await page.getByLabel("How many").selectOption(`${runs.toLocaleString("en")} fights`);
  const milliseconds = await page.getByRole("button", { name: "Run", exact: true }).evaluate((button) => {
    const start = performance.now();
    const isFinished = () => document.querySelector(".run-state").textContent.startsWith("Finished");
    button.click();
    return new Promise((done) => {
      const observer = new MutationObserver(() => isFinished() && (observer.disconnect(), done(performance.now() - start)));
      observer.observe(document.querySelector("main"), { subtree: true, childList: true, characterData: true });
    });
  });
  if (await page.getByRole("alert").count()) throw new Error(await page.getByRole("alert").textContent());
  return (runs / milliseconds) * 1000;
}

/** The kibibytes of wasm memory, which never shrinks, in the games' module and in its first worker. */
async function memory(page) {
  const inWorker = async () => (await (await import(`../worker.js${location.search}`)).default()).memory.buffer.byteLength;
  const bytes = [await gamesMemory(page), await page.workers()[0].evaluate(inWorker)];
  return bytes.map((it) => String(it / 1024));
}

/** The requests that the page sends for `runs` fights, and the replies, each as lines. */
async function record(page, runs) {
  await page.evaluate(() => Object.assign(window, { requests: [], replies: [] }) && null);
  await simulate(page, runs);
  return page.evaluate(() => [window.requests, window.replies].map((all) => all.splice(0).join("\n") + "\n"));
}

/** Resolves to the fights a second of `copies` processes, each of which answers every request. */
async function natively(program, [requests, replies], copies) {
  const start = performance.now();
  const answer = async () => {
    const running = promisify(execFile)(program, { maxBuffer: Infinity });
    running.child.stdin.end(requests);
    if ((await running).stdout !== replies) throw new Error("The native worker's replies differ from the browser's.");
  };
  await Promise.all(Array.from({ length: copies }, answer));
  return ((copies * RUNS) / (performance.now() - start)) * 1000;
}

const program = buildNativeWorker();

await inBrowser(async (open) => {
  const [one, two] = [await openSimulator(open, 1), await openSimulator(open, 2)];
  const sizes = [];
  for (const runs of [10_000, 100_000, RUNS]) {
    await simulate(one, runs);
    sizes.push([runs.toLocaleString("en"), ...(await memory(one))]);
  }
  console.log(await one.locator(".win-rate .hint").textContent());
  console.log(await one.getByRole("img", { name: /^Turns/ }).getAttribute("aria-label"), "\n");
  printTable(["Runs", "Games' wasm memory, KiB", "Worker's, KiB"], sizes);

  const messages = await record(one, RUNS);
  await one.evaluate(() => (window.requests = window.replies = undefined));
  await simulate(two, 100_000);
  await two.evaluate(() => (window.stalls = 0));
  const speeds = [[], [], [], []];
  for (let round = 0; round < ROUNDS; round++) {
    speeds[0].push(await natively(program, messages, 1));
    speeds[1].push(await simulate(one, RUNS));
    speeds[2].push(await simulate(two, RUNS));
    speeds[3].push(await natively(program, messages, 2));
  }
  const [native, single, double, pair] = speeds.map(median);
  printTable(["Where", "Fights a second", "Of native", "Two against one"], [
    ["Native, one process", native, "", ""],
    ["Native, two processes", pair, "", pair / native],
    ["Browser, one worker", single, single / native, ""],
    ["Browser, two workers", double, double / pair, double / single],
  ]);
  console.log(`Tasks of over 50 ms on the page's thread, with two workers: ${await two.evaluate(() => window.stalls)}`);
});
