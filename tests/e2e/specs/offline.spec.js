import { test as base, expect } from "@playwright/test";
import { join } from "node:path";
import { dialog, download, expectAppUp, goTo, importFile, importText, inputFile, nameField } from "../support/app.js";
import { startServer } from "../support/server.js";
import { Site } from "../support/site.js";

// Each test has a host of its own. Closing it is the surest way to be offline, since the browser's
// offline switch does not reach every request that a worker makes.
const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  site: async ({}, use, testInfo) => {
    const site = new Site(testInfo.outputPath("site"));
    site.release("first");
    await use(site);
  },
  host: async ({ site }, use) => {
    const host = await startServer({ root: site.folder });
    await use(host);
    await host.close();
  },
});

test.use({ serviceWorkers: "allow" });

const offer = (page) => page.getByRole("status").filter({ hasText: "A new version" });
const failure = (page) => page.getByRole("status").filter({ hasText: "could not be kept for use offline" });
const cacheNames = (page) => page.evaluate(() => caches.keys());
const releaseCaches = async (page) => (await cacheNames(page)).filter((name) => name.includes("-release-"));
const returnToTab = (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

/** Opens the app, and waits until its own worker is in charge. */
async function visit(page, url) {
  await page.goto(url);
  await expectAppUp(page);
  await page.waitForFunction((script) => navigator.serviceWorker.controller?.scriptURL === script, `${url}sw.js`);
}

/** Returns to the tab until it offers an update: the browser folds a check into one under way. */
function waitForOffer(page) {
  return expect.poll(() => returnToTab(page).then(() => offer(page).count()), { timeout: 15_000 }).toBe(1);
}

/** Checks the page itself, and a file that it fetches only now. */
async function expectEdition(page, edition) {
  await expect(page.locator("html")).toHaveAttribute("data-edition", edition);
  await expectAppUp(page);
  expect(await page.evaluate(async () => (await fetch("art/edition.txt")).text())).toBe(edition);
}

/** Checks for an update, and resolves to the state in which the new worker ends. */
function tryUpdate(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing;
    while (worker && !["activated", "redundant"].includes(worker.state)) {
      await new Promise((changed) => worker.addEventListener("statechange", changed));
    }
    return worker?.state ?? "redundant";
  });
}

async function sendToBrowser(page, ...commands) {
  const session = await page.context().newCDPSession(page);
  let answer;
  for (const command of commands) answer = await session.send(...[command].flat());
  return answer;
}

test("after one visit to the builder, every page opens offline", async ({ page, host }) => {
  await visit(page, host.url);
  await host.close();
  await page.reload();

  for (const name of ["Planner", "Workshop", "Arena", "Simulator", "Castle", "Maze"]) {
    await goTo(page, name);
    await expect(page.getByRole("heading", { name, level: 1 })).toBeVisible();
    await expect(page.locator("main").getByRole("alert")).toHaveCount(0);
  }
});

test("after one visit to the builder, a table is imported offline", async ({ page, host }) => {
  await visit(page, host.url);
  await host.close();
  await page.reload();

  await importText(page, "Relic,Where,Power\nSun Disc,neck,8\nMoon Ring,finger,3");

  await expect(dialog(page).locator(".verdict")).toHaveText("A new game: 2 items, 0 problems");
});

test("the app is installable", async ({ page, host }) => {
  await visit(page, host.url);

  const manifest = await sendToBrowser(page, "Page.getAppManifest");
  const { installabilityErrors } = await sendToBrowser(page, "Page.getInstallabilityErrors");

  expect(manifest.errors).toEqual([]);
  expect(manifest.manifest.startUrl).toBe(host.url);
  // Every Playwright context is a private window.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});

test("after one visit the app opens with no network", async ({ page, host }) => {
  await visit(page, host.url);
  await host.close();

  await expectEdition(page, "first");
  for (const address of ["", "index.html", "?from=chat#/builds"]) {
    await page.goto(host.url + address);
    await expectEdition(page, "first");
  }
  await expect(offer(page)).toHaveCount(0);
});

test("after one visit, pages and files that load later work with no network", async ({ page, host }) => {
  await visit(page, host.url);
  await host.close();
  await page.reload();

  expect((await download(page, "PNG card")).name).toBe("panoply-New-hero.png");
  await goTo(page, "Planner");

  await expect(page.getByRole("slider")).toBeVisible();
});

test("a host that adds to the page still works offline", async ({ page, site, host }) => {
  site.write("index.html", site.read("index.html").replace("<body>", "<body><script>/* host */</script>"));
  await visit(page, host.url);
  await host.close();

  await page.reload();

  await expectEdition(page, "first");
});

for (const [what, refuses, address] of [["a folder", /\/$/, "index.html"], ["index.html", /index\.html$/, ""]]) {
  test(`a host that refuses the address of ${what}, and adds a line to the page, works offline`, async ({ page, site }) => {
    site.write("index.html", `${site.read("index.html")}\n<script defer src="host.js"></script>\n`);
    const host = await startServer({ root: site.folder, refuses });
    await page.goto(host.url + address);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await host.close();

    for (const each of ["index.html", ""]) {
      await page.goto(host.url + each);
      await expectEdition(page, "first");
    }
    await expect(failure(page)).toHaveCount(0);
  });
}

const UNFIT_HOSTS = {
  "404 for art/edition.txt": (site) => site.remove("art/edition.txt"),
  "art/edition.txt is altered": (site) => site.write("art/edition.txt", "first, and more"),
  "sw.js": (site) => site.remove("sw.js"),
  "js/offline.js": (site) => site.remove("js/offline.js"),
};

for (const [cause, spoil] of Object.entries(UNFIT_HOSTS)) {
  test(`a site that cannot be cached says so, and names the cause: ${cause}`, async ({ page, site, host }) => {
    spoil(site);

    await page.goto(host.url);

    await expect(failure(page)).toContainText(cause);
    await failure(page).getByRole("button", { name: "Dismiss" }).click();
    await expect(failure(page)).toHaveCount(0);
    await expectAppUp(page);
  });
}

test("a new release is offered, and Reload opens it and drops the old one", async ({ page, site, host }) => {
  await visit(page, host.url);
  site.release("second");

  await waitForOffer(page);
  await host.close();
  await expectEdition(page, "first");
  await offer(page).getByRole("button", { name: "Reload" }).click();

  await expectEdition(page, "second");
  await expect(offer(page)).toHaveCount(0);
  await expect.poll(() => returnToTab(page).then(() => releaseCaches(page))).toHaveLength(1);
});

test("a later visit offers the release that came out meanwhile", async ({ page, site, host }) => {
  await visit(page, host.url);
  await page.goto("about:blank");
  site.release("second");

  await page.goto(host.url);

  await waitForOffer(page);
  await expectEdition(page, "first");
});

test("a tab that chooses Later keeps its release while another moves on", async ({ page, context, site, host }) => {
  await visit(page, host.url);
  const other = await context.newPage();
  await visit(other, host.url);
  site.release("second");

  await waitForOffer(other);
  await offer(page).getByRole("button", { name: "Later" }).click();
  await offer(other).getByRole("button", { name: "Reload" }).click();
  await expectEdition(other, "second");
  await sendToBrowser(page, "ServiceWorker.enable", "ServiceWorker.stopAllWorkers");
  await returnToTab(page);

  await expectEdition(page, "first");
  await expect(offer(page)).toHaveCount(0);
});

test("a reload stopped by unsaved work leaves the tab on its release", async ({ page, site, host }) => {
  await visit(page, host.url);
  await page.evaluate(() => addEventListener("beforeunload", (event) => event.preventDefault()));
  site.release("second");
  await waitForOffer(page);

  const stayed = page.waitForEvent("dialog").then((dialog) => dialog.dismiss());
  await offer(page).getByRole("button", { name: "Reload" }).click({ noWaitAfter: true });
  await stayed;

  await expectEdition(page, "first");
  await expect(offer(page)).toBeVisible();
});

test("a tab keeps its release after a forced reload", async ({ page, site, host }) => {
  await visit(page, host.url);
  await Promise.all([page.waitForEvent("load"), sendToBrowser(page, ["Page.reload", { ignoreCache: true }])]);
  await page.waitForFunction(() => navigator.serviceWorker.controller);

  site.release("second");

  await expectEdition(page, "first");
});

const UNFINISHED_UPLOADS = {
  "a file is missing": (site) => site.remove("art/edition.txt"),
  "a file is still the old one": (site) => site.write("art/edition.txt", "first"),
  "the page is still the old one": (site, oldPage) => site.write("index.html", oldPage),
  "the page is cut off": (site) => site.write("index.html", site.read("index.html").slice(0, -200)),
};

for (const [fault, spoil] of Object.entries(UNFINISHED_UPLOADS)) {
  test(`a release is refused while ${fault}`, async ({ page, site, host }) => {
    await visit(page, host.url);
    const oldPage = site.read("index.html");
    site.release("second");
    const newPage = site.read("index.html");
    spoil(site, oldPage);

    expect(await tryUpdate(page)).toBe("redundant");
    await page.reload();
    await expectEdition(page, "first");
    expect(await releaseCaches(page)).toHaveLength(1);

    site.write("index.html", newPage);
    site.write("art/edition.txt", "second");
    await waitForOffer(page);
  });
}

test("an update leaves other copies and other sites alone", async ({ page, context, site, host }) => {
  new Site(join(site.folder, "beta")).release("beta");
  await visit(page, host.url);
  const beta = await context.newPage();
  await visit(beta, `${host.url}beta/`);
  await beta.close();
  await page.evaluate(() => caches.open("another site").then(() => {}));

  site.release("second");
  await waitForOffer(page);
  await offer(page).getByRole("button", { name: "Reload" }).click();
  await expectEdition(page, "second");
  await expect.poll(() => returnToTab(page).then(() => releaseCaches(page))).toHaveLength(2);
  await host.close();

  expect(await cacheNames(page)).toContain("another site");
  await page.goto(`${host.url}beta/`);
  await expectEdition(page, "beta");
});

test("a cache that another site deleted is filled again", async ({ page, host }) => {
  await visit(page, host.url);
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));

  await page.reload();

  await expectEdition(page, "first");
  await expect.poll(() => page.evaluate(async () => (await caches.match("art/edition.txt"))?.text())).toBe("first");
});

test("the worker is not registered until the app is up", async ({ page, host }) => {
  await page.route("**/*.wasm", (route) => route.abort());

  await page.goto(host.url, { waitUntil: "networkidle" });

  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
});

test("without service workers the app runs, and says that it is not kept offline", async ({ page, host }) => {
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);

  await page.goto(host.url, { waitUntil: "networkidle" });

  await expectAppUp(page);
  await expect(failure(page)).toContainText("this browser does not allow it");
  expect(errors).toEqual([]);
});

test("files in any encoding open offline after one visit", async ({ page, host }) => {
  await visit(page, host.url);
  await host.close();
  await page.reload();
  await expectAppUp(page);

  await importFile(page, inputFile("build-notepad-utf16.json"));
  await expect(nameField(page)).toHaveValue("Zoë");
  await importFile(page, inputFile("faults/windows-1251.csv"));

  await expect(dialog(page)).toContainText("Меч");
});

test("a workbook is read offline once one has been read", async ({ page, host }) => {
  const isCached = (file) => page.evaluate(async (address) => Boolean(await caches.match(address)), file);
  await visit(page, host.url);
  await importFile(page, inputFile("workbooks/frostmarch.xlsx"));
  await expect(dialog(page)).toContainText("5 items");
  for (const file of ["workbook.js", "workbook_bg.wasm"]) await expect.poll(() => isCached(file)).toBe(true);

  await host.close();
  await visit(page, host.url);
  await importFile(page, inputFile("workbooks/frostmarch.ods"));

  await expect(dialog(page)).toContainText("5 items");
});
