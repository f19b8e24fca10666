// The app in <iframe sandbox="allow-scripts">, on a host that sends no CORS header.
import { test as base, expect } from "@playwright/test";
import { button, expectAppUp, expectDps, goTo, importFile, importText, inputFile, item, nameField } from "../support/app.js";
import { startServer } from "../support/server.js";
import { expectFinished, openSimulator } from "../support/simulator.js";
import { Site } from "../support/site.js";

const FRAME = '<iframe sandbox="allow-scripts" src="index.html" width="1240" height="760"></iframe>';

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  site: ({}, use, testInfo) => use(new Site(testInfo.outputPath("site"))),
  /** Loads the framing page, and resolves to the frame. */
  open: async ({ page, site }, use) => {
    site.write("frame.html", FRAME);
    const [host, errors] = [await startServer({ root: site.folder }), []];
    page.on("pageerror", (error) => errors.push(error.message));
    await use(() => page.goto(`${host.url}frame.html`).then(() => page.frames()[1]));
    await host.close();
    expect(errors).toEqual([]);
  },
});

// Playwright's way of blocking them throws in a sandbox.
test.use({ serviceWorkers: "allow" });

async function start(open) {
  const app = await open();
  await expectAppUp(app);
  return app;
}

test("the builder runs from memory, and says so", async ({ open }) => {
  const app = await start(open);

  await item(app, "Common Axe").click();

  await expectDps(app, "8.09");
  await expect(app.getByText("working from memory")).toBeVisible();
});

for (const [file, text] of [["items-clean.csv", "3 new"], ["items-excel-europe.csv", "windows-1252"], ["faults/shift-jis.csv", "ポールアックス"]]) {
  test(`${file} is read without a worker`, async ({ open }) => {
    const app = await start(open);

    await importFile(app, inputFile(file));

    await expect(app.getByRole("dialog")).toContainText(text);
  });
}

test("a table is read, corrected and made a game without a worker", async ({ open }) => {
  const app = await start(open);

  await importText(app, "Relic,Where,Power,Page\nSun Disc,neck,8,12\nMoon Ring,finger,3,40");
  await app.getByRole("combobox", { name: "Page", exact: true }).selectOption("Ignored");
  await button(app, "Make the game").click();

  await expect(item(app, "Sun Disc")).toContainText("Power");
  await expect(item(app, "Sun Disc")).not.toContainText("Page");
});

test("a form is saved by its button and by Enter", async ({ open }) => {
  const app = await start(open);
  await goTo(app, "Workshop");

  for (const [name, save] of [["Dawn", () => button(app, "Save").click()], ["Dusk", () => nameField(app).press("Enter")]]) {
    await button(app, "New item").click();
    await nameField(app).fill(name);
    await app.getByLabel("Damage").fill("10");
    await app.getByLabel("Attacks a second").fill("1");
    await save();

    await expect(nameField(app)).toHaveCount(0);
    await expect(app.getByRole("main").getByText(name, { exact: true }).first()).toBeVisible();
  }
});

test("enemies have their pictures", async ({ open }) => {
  const app = await start(open);

  await goTo(app, "Arena");

  await expect.poll(() => app.locator(".foe use").first().evaluate((use) => use.getBBox().width)).toBeGreaterThan(0);
});

test("the simulator runs without workers", async ({ open }) => {
  const app = await start(open);
  await openSimulator(app);

  await app.getByLabel("How many").selectOption({ index: 0 });
  await button(app, /^Run/).click();

  await expectFinished(app);
});

test("the maze's board and its art load", async ({ open }) => {
  const app = await start(open);

  await goTo(app, "Maze");

  await app.waitForFunction(() => customElements.get("maze-board"));
  expect(await app.evaluate(async () => (await fetch("art/maze.svg")).text())).toContain("<symbol");
});

test("when the packed files are missing, the page says so", async ({ site, open }) => {
  site.remove("js/sandbox.js");

  const app = await open();

  await expect(app.getByRole("alert")).toContainText("js/sandbox.js did not load");
});
