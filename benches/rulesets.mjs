// The builder on a large ruleset, beside Classic. Run scripts/build first.
import { largeRuleset } from "../tests/e2e/support/rulesets.js";
import { click, inBrowser, medians, printTable, restart } from "./support.mjs";

const ROUNDS = 31;

async function withRuleset(open, items) {
  const page = await open();
  const buffer = Buffer.from(JSON.stringify(largeRuleset({ items })));
  await page.getByRole("button", { name: "Import", exact: true }).click();
  await page.getByLabel("Choose a file").setInputFiles({ name: "large.json", mimeType: "application/json", buffer });
  await page.locator(".slot").nth(11).waitFor({ timeout: 60_000 });
  await page.locator(".item").first().click();
  await page.locator(".save-state", { hasText: /^Saved/ }).waitFor();
  return page;
}

/** From the order by name to that by the gain in the first headline stat. */
const sortByGain = (page) =>
  page.getByLabel("Sort by").evaluate(async (select) => {
    const choose = (pattern) => {
      select.selectedIndex = [...select.options].findIndex((option) => pattern.test(option.text));
      select.dispatchEvent(new Event("change", { bubbles: true }));
    };
    await window.timeToPaint(() => choose(/^Name/));
    const time = await window.timeToPaint(() => choose(/gain/));
    await window.timeToPaint(() => choose(/^Best fit/));
    return time;
  });

await inBrowser(async (open) => {
  const pages = [await open(), await withRuleset(open, 5_000), await withRuleset(open, 49_000)];
  const start = await medians(pages, ROUNDS, restart);
  const equip = await medians(pages, 5 * ROUNDS, click(".item"));
  const sort = await medians(pages, ROUNDS, sortByGain);
  const memory = await medians(pages, 1, (page) => page.evaluate(() => window.memory.buffer.byteLength / 2 ** 20));
  const row = (name, [classic, large, larger], base = classic) => [name, classic, large, large / base, larger, larger / large];
  printTable(["", "Classic", "5,000 items", "Against Classic", "49,000 items", "Against 5,000"], [
    row("Equip, ms", equip),
    row("Sort by gain, ms, against Classic's equip", sort, equip[0]),
    row("Start, ms", start),
    row("Wasm memory, MiB", memory),
  ]);
});
