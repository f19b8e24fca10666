// Start-up beside an empty Yew app, and the time from an edit to its paint. Run scripts/build first.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { startServer } from "../tests/e2e/support/server.js";
import { click, inBrowser, medians, printTable, restart, type } from "./support.mjs";

const ROUNDS = 31;

execFileSync(join(import.meta.dirname, "empty/build"), { stdio: "inherit" });
const emptyServer = await startServer({ root: join(import.meta.dirname, "../target/empty") });

await inBrowser(async (open) => {
  const sites = [emptyServer.url, undefined];
  const firstVisit = async (site) => {
    const page = await open({}, "", site);
    return page.evaluate(() => window.started).finally(() => page.close());
  };
  const pages = [await open({}, "", sites[0]), await open()];
  const row = (name, [empty, panoply]) => [name, empty, panoply, panoply / empty];
  printTable(["ms", "Empty Yew app", "Panoply", "Ratio"], [
    row("First visit", await medians(sites, ROUNDS, firstVisit)),
    row("Reload", await medians(pages, ROUNDS, restart)),
  ]);

  const edit = async (name, act) => [name, ...(await medians([pages[1]], ROUNDS, act))];
  printTable(["ms", "Edit, save and paint"], [
    await edit("Name", type(".identity input", ["Brenna", "Zoë"])),
    await edit("Level", type(".identity [type=number]", ["59", "60"])),
    await edit("Equip", click(".item")),
    await edit("Class", click(".class-card input")),
  ]);
}).finally(emptyServer.close);
