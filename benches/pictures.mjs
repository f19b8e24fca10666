// How a game behaves as its pictures grow to their limit. Run scripts/build first.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { button } from "../tests/e2e/support/app.js";
import { picturedRuleset } from "../tests/e2e/support/rulesets.js";
import { click, inBrowser, medians, printTable, restart, timeUntil } from "./support.mjs";

const folder = mkdtempSync(join(tmpdir(), "panoply-pictures-"));

/** Opens the import box, and returns what chooses the file. */
async function offer(page, mebibytes) {
  const path = join(folder, "game.json");
  writeFileSync(path, JSON.stringify(picturedRuleset(mebibytes)));
  await button(page, "Import").click();
  return () => page.getByLabel("Choose a file").setInputFiles(path);
}

async function row(page, mebibytes) {
  const importing = await timeUntil(await offer(page, mebibytes), page.locator(".item img").first());
  const [equip] = await medians([page], 31, click(".item"));
  await page.locator(".save-state", { hasText: /^Saved/ }).waitFor({ timeout: 120_000 });
  const [start] = await medians([page], 3, restart);
  const memory = await page.evaluate(() => window.memory.buffer.byteLength / 2 ** 20);
  const search = await timeUntil(() => button(page, "Best gear").click(), page.locator(".run", { hasText: /proved/i }));
  await page.close();
  return [`${mebibytes} MiB`, importing, start, equip, search, memory];
}

await inBrowser(async (open) => {
  const rows = [await row(await open(), 6.4), await row(await open(), 63.9)];
  printTable(["Pictures", "Import, ms", "Start, ms", "Equip, ms", "First search, ms", "Wasm memory, MiB"], rows);

  const page = await open();
  const refusal = await timeUntil(await offer(page, 65), page.getByRole("dialog").getByRole("alert"));
  printTable(["Past the limit", "Refused after, ms"], [["65 MiB", refusal]]);
}).finally(() => rmSync(folder, { recursive: true }));
