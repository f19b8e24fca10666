// "Download as a site", and the site that it gives.
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { button, dialog, download, expect, expectAppUp, expectBuilds, expectDps, goTo, importText, item, nameField, shareLink, sheet, stored, visit } from "../support/app.js";
import { violations } from "../support/axe.js";
import { downloadSite, test } from "../support/publishing.js";
import { EMBERFALL, gameSwitcher, largeRuleset } from "../support/rulesets.js";
import { DIST, startServer } from "../support/server.js";
import { Site } from "../support/site.js";

const SHARPER = EMBERFALL.replace('"1.0"', '"1.1"').replace('"damage": 12', '"damage": 15').replaceAll('"buckler"', '"targe"');
/** The games, with their art and modules, and the reader of workbooks. */
const LEFT_OUT = /^(games|worker|workbook|api|rulesets|art[/](castle|enemies|maze)|js[/](maze|sound))/;
const emberfallWith = (keys) => JSON.stringify({ ...JSON.parse(EMBERFALL), ...keys });

test.use({ serviceWorkers: "allow" });

const waitUntilCached = (page, url) => page.waitForFunction((script) => navigator.serviceWorker.controller?.scriptURL === script, `${url}sw.js`);
const filesIn = (folder) => readdirSync(folder, { recursive: true }).sort();

async function saveAs(page, name) {
  await nameField(page).fill(name);
  await expect(page.locator(".save-state")).toHaveText("Saved");
}

test("a site opens in its game under a sub-path, and a build made there is shared by a short link", async ({ page, elsewhere, host, publish }) => {
  const url = host.put(await publish(EMBERFALL), "games/ember-fall");

  await visit(page, url);
  await expect(page).toHaveTitle("Builder · Emberfall");
  await expect(page.locator("header a")).toHaveText(["Emberfall", "Builder", "Builds", "Planner"]);
  await expect(gameSwitcher(page)).toHaveCount(0);
  await expectDps(page, "39.98");
  await item(page, "Slag Maul").click();
  await saveAs(page, "Ash");
  const dps = await sheet(page).locator("summary", { hasText: "DPS" }).textContent();
  const link = await shareLink(page);

  expect(link.startsWith(`${url}#/b/`) && link.length < 600).toBe(true);
  expect(JSON.parse((await download(page, "Export JSON")).text).slice.id).toBe("emberfall");
  await visit(elsewhere, link);
  await expect(elsewhere.locator(".caveats")).toHaveCount(0);
  await button(elsewhere, "Save a copy").click();
  await expect(sheet(elsewhere).locator("summary", { hasText: "DPS" })).toHaveText(dps);
  // The designer's Panoply holds that very edition.
  await visit(elsewhere, `./${new URL(link).hash}`);
  await expect(sheet(elsewhere).locator("summary", { hasText: "DPS" })).toHaveText(dps);
  await expect(button(elsewhere, "Save a copy")).toBeVisible();
  expect(filesIn(join(host.root, "games/ember-fall"))).toEqual([".nojekyll", ...filesIn(DIST).filter((file) => !LEFT_OUT.test(file))]);
});

test("a site has no other pages or games, and Import refuses them", async ({ page, host, publish }) => {
  const url = host.put(await publish(EMBERFALL), "ember");
  const classic = await shareLink(await visit(page));

  await visit(page, `${url}#/arena`);
  await expect(page.getByText("so here is the builder")).toBeVisible();
  await expectDps(page, "39.98");
  await goTo(page, "Builds");
  await expect(page.locator("main")).not.toContainText(/Classic|Duskmarch|ruleset/);
  await importText(page, classic);
  await expect(dialog(page)).toContainText("This site opens only builds and backups of Emberfall.");
  await page.goto(url + new URL(classic).hash);
  await expect(page.getByRole("heading", { name: "This link cannot be opened" })).toBeVisible();
});

test("a site is made offline, and works offline, its planner too", async ({ page, host }) => {
  const panoply = await startServer();
  await visit(page, panoply.url);
  await waitUntilCached(page, panoply.url);
  await panoply.close();
  await page.reload();

  const url = host.put(await downloadSite(page, "Duskmarch"), "dusk");
  await visit(page, url);
  await waitUntilCached(page, url);
  await host.close();

  await page.reload();
  await saveAs(page, "Offline");
  await page.reload();
  await expect(page).toHaveTitle("Builder · Duskmarch");
  await expect(nameField(page)).toHaveValue("Offline");
  await goTo(page, "Planner");
  await expect(page.locator(".result")).toHaveCount(10, { timeout: 60_000 });
});

test("two sites and Panoply share an origin, and touch nothing of each other's", async ({ context, host, publish }) => {
  const zip = await publish(EMBERFALL);
  new Site(host.root);
  const urls = [host.url, host.put(zip, "one"), host.put(zip, "two")];
  const tabs = [];
  for (const url of urls) {
    tabs.push(await visit(await context.newPage(), url));
    await waitUntilCached(tabs.at(-1), url);
  }

  for (const [at, tab] of tabs.entries()) await saveAs(tab, `Hero ${at}`);
  await host.close();

  for (const [at, tab] of tabs.entries()) {
    await expectBuilds(tab, [`Hero ${at}`]);
    await tab.reload();
    await expectBuilds(tab, [`Hero ${at}`]);
  }
  const own = Object.keys(await stored(tabs[0])).filter((key) => key.startsWith("panoply:"));
  expect(own.map((key) => key.split(":")[1]).sort()).toEqual(["build", "open"]);
  const databases = await tabs[0].evaluate(async () => (await indexedDB.databases()).map(({ name }) => name).sort());
  expect(databases).toEqual(['panoply-site /one "emberfall" panoply', 'panoply-site /two "emberfall" panoply']);
});

test("two tabs of one site follow each other", async ({ page, context, host, publish }) => {
  const url = host.put(await publish(EMBERFALL), "ember");
  await saveAs(await visit(page, url), "Ash");
  const other = await visit(await context.newPage(), url);

  await saveAs(page, "Cinder");

  await expect(nameField(other)).toHaveValue("Cinder");
});

test("a revision is offered, keeps the builds, shows what changed, and opens older links", async ({ page, host, publish }) => {
  const url = host.put(await publish(EMBERFALL), "ember");
  await saveAs(await visit(page, url), "Ash");
  await waitUntilCached(page, url);
  const link = await shareLink(page);

  host.put(await publish(SHARPER), "ember");
  const offer = page.getByText("A new version of Emberfall is ready.");
  await expect.poll(() => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange"))).then(() => offer.count())).toBe(1);
  await button(page, "Reload").click();

  const update = page.getByRole("group", { name: "Update of the ruleset" });
  await expect(update).toContainText(/revision 1.1.*DPS.*[+]8.57.*buckler/s);
  await expectDps(page, "39.98");
  await button(page, "Take the update").click();
  await expectDps(page, "48.55");
  await page.goto(link);
  await expect(page.locator(".caveats")).toContainText(/made with.*1[.]0.*numbers here.*1[.]1.*buckler/s);
  await expectDps(page, "48.55");
});

test("in another site's frame, with a new path for each upload, players keep their builds", async ({ page, host, publish }) => {
  const openUpload = async (ruleset, folder) => {
    const url = host.put(await publish(ruleset), folder);
    writeFileSync(join(host.root, "project.html"), `<link rel="icon" href="data:,"><iframe src="${url}index.html?v=1" width="1240" height="760"></iframe>`);
    await page.goto(`${host.url.replace("127.0.0.1", "localhost")}project.html`);
    await expectAppUp(page.frames()[1]);
    await waitUntilCached(page.frames()[1], url);
    return page.frames()[1];
  };
  const first = await openUpload(EMBERFALL, "html/1001");
  await saveAs(first, "Ash");

  const second = await openUpload(SHARPER, "html/1002-7");

  await expect(nameField(second)).toHaveValue("Ash");
  await expect(second.getByRole("group", { name: "Update of the ruleset" })).toContainText("+8.57");
});

test("a site starts in a sandboxed frame", async ({ browser, host, publish }) => {
  const url = host.put(await publish(EMBERFALL), "ember");
  writeFileSync(join(host.root, "frame.html"), `<iframe sandbox="allow-scripts" src="${url}" width="1240" height="760"></iframe>`);
  // Its refused preloads are logged as errors, so this page is not watched for them.
  const page = await browser.newPage();

  await page.goto(`${host.url}frame.html`);

  await expectDps(page.frames()[1], "39.98");
  await page.close();
});

test("a ruleset's words stay text, and the policy stays as it is", async ({ page, host, publish }) => {
  const name = `</title></script><img src=x>"'$&../panoply-release-0<!--<script>`;
  const zip = await publish(emberfallWith({ name, credit: "</script><link rel=stylesheet href=y> $` \u2028" }));
  const url = host.put(zip, "ember");
  const requests = [];
  page.on("request", (request) => requests.push(request.url().replace(url, "")));

  await visit(page, url);
  await waitUntilCached(page, url);

  expect(zip.name).toMatch(/^[\w-]+[.]zip$/);
  await expect(page).toHaveTitle(`Builder · ${name}`);
  await expect(page.locator(".brand")).toHaveText(name);
  expect(requests.filter((path) => !["", ...filesIn(DIST)].includes(path.split("#")[0]))).toEqual([]);
  const read = (folder, path) => readFileSync(join(folder, path), "utf8");
  const [folder, policy] = [join(host.root, "ember"), /"default-src[^"]*"/];
  expect(JSON.parse(read(folder, "manifest.json")).name).toBe(name);
  expect(read(folder, "index.html")).toContain("<h1>&lt;/title&gt;&lt;/script&gt;");
  expect(read(folder, "index.html").match(policy)[0]).toBe(read(DIST, "index.html").match(policy)[0]);
});

test("a release that has changed on the host is not mixed into a zip", async ({ browser, host }) => {
  const panoply = new Site(host.root);
  const page = await visit(await browser.newPage({ serviceWorkers: "block" }), host.url);
  await goTo(page, "Builds");
  await button(page, "Download as a site for Duskmarch").click();

  panoply.release("second");
  await button(page, "Download the zip").click();

  await expect(dialog(page)).toContainText("The site could not be made. The host has another version");
  await page.close();
});

test("the accent starts as the ruleset's, and any is legible in both themes", async ({ page, elsewhere, host, publish }) => {
  await publish(emberfallWith({ accent: "#3366CC" }));
  await expect(elsewhere.getByLabel("Accent colour")).toHaveValue("#3366cc");

  for (const accent of ["#000080", "#ffff00"]) {
    await elsewhere.getByLabel("Accent colour").fill(accent);
    await visit(page, host.put(await download(elsewhere, "Download the zip"), `colour${accent.slice(1)}`));
    // Each of the two can stand as it is in one theme.
    await page.emulateMedia({ colorScheme: accent === "#ffff00" ? "dark" : "light" });
    expect(await page.evaluate(() => getComputedStyle(document.body).getPropertyValue("--accent"))).toBe(accent);
    for (const [name, colorScheme] of [["Builder", "dark"], ["Builder", "light"], ["Planner", "dark"], ["Planner", "light"]]) {
      await goTo(page, name);
      await page.emulateMedia({ colorScheme });
      expect(await violations(page, { runOnly: ["color-contrast"] }), `${accent}, ${name}, ${colorScheme}`).toEqual([]);
    }
  }
});

test("a site of 5,000 items and no presets opens, and its links are short", async ({ page, host, publish }) => {
  await visit(page, host.put(await publish(JSON.stringify(largeRuleset())), "large"));

  await page.locator(".item").first().click();

  await expect(page.locator(".save-state")).toHaveText("Saved");
  expect((await shareLink(page)).length).toBeLessThan(600);
});

test("a long name leaves a phone's header on one row", async ({ page, host, publish }) => {
  const url = host.put(await publish(emberfallWith({ name: "The Long Chronicle of Emberfall and the Nine Forgotten Kingdoms" })), "ember");
  await page.setViewportSize({ width: 360, height: 740 });

  await saveAs(await visit(page, url), "Ash");
  await goTo(page, "Builds");

  expect((await page.locator("header").boundingBox()).height).toBeLessThan(60);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});
