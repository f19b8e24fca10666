// The main job on the release site, in the engine that Safari uses.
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
