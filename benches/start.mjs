// Start-up beside an empty Yew app, and the time from an edit to its paint. Run scripts/build first.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { DIST, startServer } from "../tests/e2e/support/server.js";
import { click, inBrowser, medians, printTable, restart, type } from "./support.mjs";

const ROUNDS = 31;
const BROADBAND = { offline: false, latency: 40, downloadThroughput: 1_250_000, uploadThroughput: 1_250_000 };

execFileSync(join(import.meta.dirname, "empty/build"), { stdio: "inherit" });
const roots = [join(import.meta.dirname, "../target/empty"), DIST];
const servers = await Promise.all(roots.map((root) => startServer({ root, gzip: true })));

await inBrowser(async (open) => {
  const sites = servers.map((server) => server.url);
  const firstVisit = (network) => async (site) => {
    const page = await open({}, "", { site, network });
    return page.evaluate(() => window.started).finally(() => page.close());
  };
  const pages = await Promise.all(sites.map((site) => open({}, "", { site })));
  const row = (name, [empty, panoply]) => [name, empty, panoply, panoply / empty];
  printTable(["ms", "Empty Yew app", "Panoply", "Ratio"], [
    row("First visit, loopback", await medians(sites, ROUNDS, firstVisit())),
    row("First visit, 10 Mbit/s and 40 ms", await medians(sites, ROUNDS, firstVisit(BROADBAND))),
    row("Reload, loopback", await medians(pages, ROUNDS, restart)),
  ]);

  const edit = async (name, act) => [name, ...(await medians([pages[1]], ROUNDS, act))];
  printTable(["ms", "Edit, save and paint"], [
    await edit("Name", type(".identity input", ["Brenna", "Zoë"])),
    await edit("Level", type(".identity [type=number]", ["59", "60"])),
    await edit("Equip", click(".item")),
    await edit("Class", click(".class-card input")),
  ]);
}).finally(() => Promise.all(servers.map((server) => server.close())));
