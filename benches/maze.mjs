// A frame of the largest maze, and memory over ten minutes of play. Run scripts/build first.
import { readFileSync } from "node:fs";
import { recordAtLevel, route } from "../tests/e2e/support/maze.js";
import { gamesMemory, inBrowser, median, printTable } from "./support.mjs";

const LEVEL = 23;
const read = (path) => JSON.parse(readFileSync(new URL(path, import.meta.url)));
// The red stays slow, so that the player lasts.
const rules = { ...read("../static/content/maze.json"), dexteritySpeed: 0, redGrowth: 0 };
const sample = { ...read("../tests/samples/v1/maze.json"), rules };

/** Runs in the page: takes the frames from the browser, and walks the routes by keys. */
function addPlayer(routes) {
  window.requestAnimationFrame = () => 0;
  const board = document.querySelector("maze-board");
  const pen = board.querySelector("canvas").getContext("2d");
  const onFrame = board.onFrame;
  let [level, step, rules, scene, held] = [0, 0, 0, []];
  const { set } = Object.getOwnPropertyDescriptor(Object.getPrototypeOf(board), "scene");
  Object.defineProperty(board, "scene", { set(numbers) { set.call(board, (scene = numbers)); } });
  board.onFrame = (elapsed) => {
    const start = performance.now();
    onFrame(elapsed);
    rules = performance.now() - start;
  };
  const key = (type, way) => dispatchEvent(new KeyboardEvent(type, { code: `Arrow${way}`, key: `Arrow${way}` }));
  const tile = () => [scene[10], scene[11]].map((it) => Math.round(it / 6000)).join();
  let last;
  // Yew gives way to the browser when it has been busy for long, and goes on from a timer.
  const nextTask = () => window.scheduler.postTask(() => {}, { priority: "background" });

  /** Milliseconds for the rules alone, and with Yew's redraw, the drawing and its rasterising. */
  window.playFrame = async (elapsed, isRasterised) => {
    const onward = document.querySelector(".game-menu button");
    if (onward?.textContent === "Restart") throw new Error("The player lost.");
    if (onward?.textContent === "Next maze" && step > 0) [level, step, last] = [level + 1, 0, undefined];
    if (onward) key("keyup", held);
    onward?.click();
    await nextTask();
    const start = performance.now();
    board.step(elapsed);
    await null;
    if (!onward && tile() !== last && routes[level][step]) {
      if (held) key("keyup", held);
      key("keydown", (held = routes[level][step++]));
      last = tile();
    }
    await null;
    if (isRasterised) pen.getImageData(0, 0, 1, 1);
    return [rules, performance.now() - start];
  };
}

await inBrowser(async (open) => {
  const levels = Array.from({ length: LEVEL + 40 }, (_, at) => at + 1);
  const mazes = await (await open()).evaluate(async ([seed, levels]) => {
    const { generateMaze, default: start } = await import("./api/panoply.js");
    await start();
    return levels.map((level) => generateMaze({ seed, level }));
  }, [sample.seed, levels]);
  const record = JSON.stringify(recordAtLevel(sample, LEVEL, ({ level }) => mazes[level - 1], rules.walkSpeed));
  const saved = { version: 1, run: { mode: "maze", hero: sample.hero.name, record } };
  const page = await open({ "panoply:run:0": JSON.stringify(saved) }, "#/maze");
  await page.reload();
  await page.locator("maze-board canvas").first().waitFor();
  await page.evaluate(addPlayer, mazes.slice(LEVEL - 1).map((rows) => route(rows)));

  const play = (frames, hertz, isRasterised) =>
    page.evaluate(async ([frames, hertz, isRasterised]) => {
      const times = [];
      while (times.length < frames) times.push(await window.playFrame(1000 / hertz, isRasterised));
      return times;
    }, [frames, hertz, isRasterised]);

  await play(120, 60, true);
  const times = await play(900, 60, true);
  const row = (name, part) => {
    const sorted = times.map((it) => it[part]).sort((a, b) => a - b);
    return [name, sorted.reduce((sum, it) => sum + it) / sorted.length, median(sorted), sorted[Math.floor(sorted.length * 0.95)]];
  };
  console.log(`${await page.locator("h1").textContent()}, 61 × 61, at 1280 × 800. A quarter of a 60 Hz frame is 4.17 ms.\n`);
  printTable(["ms a frame", "Mean", "Median", "95th percentile"], [row("Tick", 0), row("Tick, status and draw", 1)]);

  // Fewer frames on a smaller screen play the same ticks in less time.
  await page.setViewportSize({ width: 360, height: 400 });
  const session = await page.context().newCDPSession(page);
  const rows = [];
  for (let minute = 1; minute <= 10; minute++) {
    for (let part = 0; part < 6; part++) await play(200, 20, false);
    await session.send("HeapProfiler.collectGarbage");
    const [{ usedSize }, { nodes }] = await Promise.all([session.send("Runtime.getHeapUsage"), session.send("Memory.getDOMCounters")]);
    const wasm = await gamesMemory(page);
    rows.push([`${minute}`, await page.locator("h1").textContent(), usedSize / 2 ** 20, wasm / 2 ** 20, `${nodes}`]);
  }
  printTable(["Minute", "In", "JavaScript heap, MiB", "Wasm memory, MiB", "DOM nodes"], rows);
});
