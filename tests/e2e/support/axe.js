// Checks a page with axe-core.
import axe from "axe-core";

/** A line for each rule that the page breaks. axe is slow to load, so a page gets it only once. */
export async function violations(page, options) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  return page.evaluate(async (options) => {
    const { violations } = await window.axe.run({ resultTypes: ["violations"], ...options });
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
  }, options);
}
