// Where a published site keeps its players' builds.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { button, expect, expectAppUp, expectBuilds, expectDps, nameField, visit } from "../support/app.js";
import { putFiles, storedFiles } from "../support/files.js";
import { test } from "../support/publishing.js";
import { EMBERFALL } from "../support/rulesets.js";

const SHARPER = EMBERFALL.replace('"1.0"', '"1.1"').replace('"damage": 12', '"damage": 15');
const FROZEN = JSON.parse(readFileSync(join(import.meta.dirname, "../../samples/v1/site-storage.json"), "utf8"));
const SAFARI = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.0 Safari/605.1.15";

async function saveAs(page, name, state = "Saved") {
  await nameField(page).fill(name);
  await expect(page.locator(".save-state")).toHaveText(state);
}

/** Shows the site as itch.io does, in a frame of another site's page. */
async function frameOf(page, host, url) {
  writeFileSync(join(host.root, "project.html"), `<link rel="icon" href="data:,"><iframe src="${url}index.html" width="1240" height="760"></iframe>`);
  await page.goto(`${host.url.replace("127.0.0.1", "localhost")}project.html`);
  await expectAppUp(page.frames()[1]);
  return page.frames()[1];
}

test("one game in two numbered folders has two sets of saves", async ({ page, host, publish }) => {
  const zip = await publish(EMBERFALL);
  await saveAs(await visit(page, host.put(zip, "2025")), "Ash");

  await saveAs(await visit(page, host.put(zip, "2026")), "Cinder");

  await expectBuilds(page, ["Cinder"]);
  await expectBuilds(await visit(page, `${host.url}2025/`), ["Ash"]);
});

test("the frozen saves of a numbered folder open with their file, and what is deleted stays so", async ({ page, host, publish }) => {
  const url = host.put(await publish(SHARPER), "2025");
  await page.goto(`${url}manifest.json`);
  await page.evaluate((entries) => void Object.assign(localStorage, entries), FROZEN.localStorage);
  const [[database, files]] = Object.entries(FROZEN.indexedDB);
  await putFiles(page, database, files);

  await visit(page, url);

  await expect(nameField(page)).toHaveValue("Ash");
  await expectDps(page, "38.96");
  await expect.poll(() => storedFiles(page, 'panoply-site /2025 "emberfall" panoply')).toEqual(files);
  await expectBuilds(page, ["Ash", "Cinder"]);
  await button(page, "Restore Soot").click();
  await button(page, "Delete Cinder").click();
  await page.reload();
  await expectBuilds(page, ["Ash", "Soot"]);
});

test("a frame in a browser that keeps its storage says nothing", async ({ page, host, publish }) => {
  const frame = await frameOf(page, host, host.put(await publish(EMBERFALL), "html/1001"));

  await saveAs(frame, "Ash");

  await expect(frame.getByRole("alert")).toHaveCount(0);
});

test.describe("with Safari's name", () => {
  test.use({ userAgent: SAFARI });

  test("a frame leads to a tab of its own, which gets its builds and their earlier edition", async ({ page, context, host, publish }) => {
    await saveAs(await frameOf(page, host, host.put(await publish(EMBERFALL), "html/1001")), "Ash", "Temporary");
    const url = host.put(await publish(SHARPER), "html/1002");
    const frame = await frameOf(page, host, url);
    await expect(frame.getByRole("alert")).toContainText("forgets builds in an embedded page");

    const [tab] = await Promise.all([context.waitForEvent("page"), button(frame, "Open in its own tab").click()]);

    await expect(nameField(tab)).toHaveValue("Ash");
    await expect(tab.locator(".save-state")).toHaveText("Saved");
    await page.close();
    await tab.reload();
    await expectDps(tab, "39.98");
    await expect(tab.getByRole("group", { name: "Update of the ruleset" })).toContainText("+8.57");
    await expect(tab.getByRole("alert")).toHaveCount(0);
  });

  test("a frame that can open no tab offers a backup", async ({ page, host, publish }) => {
    const frame = await frameOf(page, host, host.put(await publish(EMBERFALL), "html/1001"));
    await saveAs(frame, "Ash", "Temporary");
    await frame.evaluate(() => void (window.open = () => null));

    await button(frame, "Open in its own tab").click();

    const [file] = await Promise.all([page.waitForEvent("download"), button(frame, "Download a backup").click()]);
    expect(readFileSync(await file.path(), "utf8")).toContain('"Ash"');
  });
});
