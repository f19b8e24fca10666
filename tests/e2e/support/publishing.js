// Publishing a game as a site, and a host to put it on.
import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { button, download, expect, goTo, importText, sheet, test as base, visit } from "./app.js";
import { startServer } from "./server.js";

export const test = base.extend({
  /** An empty static host. `put` unzips a download in place of one of its folders, and gives the address. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  host: async ({}, use, testInfo) => {
    const root = testInfo.outputPath("host");
    // As itch.io does, it refuses the address of an upload's folder.
    const server = await startServer({ root, base: "/", refuses: /^[/]html[/].*[/]$/ });
    const put = (zip, folder) => {
      rmSync(join(root, folder), { recursive: true, force: true });
      mkdirSync(join(root, folder), { recursive: true });
      execFileSync("unzip", ["-q", zip.path, "-d", join(root, folder)]);
      return `${server.url}${folder}/`;
    };
    await use({ ...server, root, put });
    await server.close();
  },
  /** Has a designer, in another browser profile, download a ruleset as a site. */
  publish: async ({ elsewhere }, use) => {
    const published = new Set();
    await use(async (ruleset, accent) => {
      const { id } = JSON.parse(ruleset);
      await importText(await visit(elsewhere), ruleset);
      if (published.has(id)) await button(elsewhere, "Take this revision").click();
      published.add(id);
      await expect(sheet(elsewhere)).toBeVisible();
      return downloadSite(elsewhere, JSON.parse(ruleset).name, accent);
    });
  },
});

export async function downloadSite(page, name, accent) {
  await goTo(page, "Builds");
  await button(page, `Download as a site for ${name}`).click();
  if (accent) await page.getByLabel("Accent colour").fill(accent);
  return download(page, "Download the zip");
}
