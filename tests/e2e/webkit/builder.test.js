// The main job on the release site, in the engine that Safari uses.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { startServer } from "../support/server.js";
import { inWebKit } from "./browser.js";

const DPS = ".sheet .chief summary b";

async function expectArmedRanger(page) {
  await page.find(".sheet", "Level 1 Ranger");
  await page.find(DPS, "10.27");
}

test("a build is made, saved and shared in WebKit", async (context) => {
  const site = await startServer();
  context.after(site.close);

  const link = await inWebKit(async (page) => {
    await page.goTo(site.url);
    await page.click(".class-card", "Ranger");
    await page.find(".sheet", "Level 1 Ranger");
    await page.find(DPS, "1.07");
    await page.click(".item", "Common Bow");
    await expectArmedRanger(page);

    await page.reload();
    await expectArmedRanger(page);

    await page.click("button", "Share link");
    return page.value("textarea[aria-label=Link]");
  });

  await inWebKit(async (page) => {
    await page.goTo(link);
    await page.find("button", "Save a copy");
    await expectArmedRanger(page);
  });
});

test("a build that is made in another site's frame comes along to a tab of its own", async (context) => {
  const root = mkdtempSync(join(tmpdir(), "panoply-"));
  const [site, portal] = await Promise.all([startServer(), startServer({ root, base: "/" })]);
  context.after(() => Promise.all([site.close(), portal.close(), rmSync(root, { recursive: true })]));
  writeFileSync(join(root, "index.html"), `<iframe src="${site.url}" width="1240" height="760"></iframe>`);

  await inWebKit(async (page) => {
    await page.goTo(portal.url.replace("127.0.0.1", "localhost"));
    await page.enterFrame();
    await page.click(".class-card", "Ranger");
    await page.find(DPS, "1.07");
    await page.click(".item", "Common Bow");
    await page.find(".save-state", "Temporary");

    await page.click("button", "Open in its own tab");

    await page.enterNewTab();
    await page.find(".notice", "Took 1 build.");
    await page.reload();
    await expectArmedRanger(page);
  });
});
