import { readFileSync } from "node:fs";
import { join } from "node:path";
import {
  button, download, expect, expectBuilds, expectDps, goTo, importItems, item, items, levelField, manyItems, nameField, stored, test, visit,
} from "../support/app.js";

/** Fills the origin's real quota under another site's keys. */
function fillStorage(page) {
  return page.evaluate(() => {
    for (let size = 1 << 22, at = 0; size > 0; ) {
      try {
        localStorage.setItem(`filler${at}`, (localStorage.getItem(`filler${at}`) ?? "") + "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
}

async function saveBrenna(page) {
  await visit(page);
  await nameField(page).fill("Brenna");
  await expect(page.getByText("Saved", { exact: true })).toBeVisible();
}

test("a full store is reported, offers the build, and saving resumes by itself", async ({ page }) => {
  await saveBrenna(page);
  await fillStorage(page);
  const before = await stored(page);

  await item(page, "Common Axe").click();
  await expect(page.getByRole("alert")).toContainText("Not saved: the build “Brenna”");
  await expect(page.getByText("Saved", { exact: true })).toHaveCount(0);
  expect((await download(page, "Download this build")).text).toContain("Common Axe");
  expect(await stored(page)).toEqual(before);

  await page.evaluate(() => localStorage.removeItem("filler0"));
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.reload();
  await expectDps(page, "8.09");
});

test("leaving with unsaved work asks first", async ({ page }) => {
  await saveBrenna(page);
  await fillStorage(page);
  await item(page, "Common Axe").click();

  const [question] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);

  expect(question.type()).toBe("beforeunload");
  await question.dismiss();
});

test("with storage blocked the app works from memory and says so", async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, { get() { throw new DOMException("denied", "SecurityError"); } });
    }
  });
  await visit(page);

  await nameField(page).fill("Brenna");
  await item(page, "Common Axe").click();

  await expect(page.getByRole("alert")).toContainText("working from memory");
  await expectBuilds(page, ["Brenna"]);
  expect((await download(page, "Download a backup")).text).toContain("Common Axe");
});

const UNREADABLE = {
  "a corrupt": ['{"version":1,"build":{"na', "stops early"],
  "a newer version's": ['{"version":2,"build":{"name":"Zoë"}}', "newer Panoply"],
};

for (const [kind, [text, reason]] of Object.entries(UNREADABLE)) {
  test(`${kind} entry is set aside intact, and the others open`, async ({ page }) => {
    await saveBrenna(page);
    await goTo(page, "Builds");
    await button(page, "New build").click();
    const key = await page.evaluate((text) => {
      const key = `panoply:build:${localStorage["panoply:open"]}`;
      localStorage[key] = text;
      return key;
    }, text);

    await page.reload();
    await button(page, "Level up").click();

    await expect(page.getByRole("alert")).toContainText(reason);
    expect((await download(page, "Download it")).text).toBe(text);
    await expectBuilds(page, ["Brenna"]);
    expect((await stored(page))[key]).toBe(text);
  });
}

test("two tabs see each other's changes, and different builds never collide", async ({ page, context }) => {
  await saveBrenna(page);
  const other = await visit(await context.newPage());

  await item(page, "Common Axe").click();
  await expectDps(other, "8.09");
  await goTo(other, "Builds");
  await button(other, "New build").click();
  await Promise.all([nameField(other).fill("Zoë"), nameField(page).fill("Brenna II")]);

  await expectBuilds(page, ["Brenna II", "Zoë"]);
  await expectBuilds(other, ["Brenna II", "Zoë"]);
});

test("conflicting edits to one build keep both", async ({ page, context }) => {
  await saveBrenna(page);
  const other = await context.newPage();
  // As a frozen background tab would, it misses the first tab's change.
  await other.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  await visit(other);

  await levelField(page).fill("4");
  await expect.poll(async () => JSON.stringify(await stored(other))).toContain('level\\":4');
  await levelField(other).fill("9");

  await expect(other.getByRole("alert")).toContainText("Both versions are kept");
  await expectBuilds(page, ["Brenna", "Brenna (conflict copy)"]);
  await expect(page.locator(".own .card")).toHaveText([/Level 4/, /Level 9/]);
});

test("closing the tab straight after an edit keeps it, and other sites' keys stay", async ({ page, context }) => {
  await visit(page);
  await page.evaluate(() => Object.assign(localStorage, { theirs: "{not json", "panoply-fans": "1" }));

  await nameField(page).fill("Brenna");
  await page.close();

  const later = await visit(await context.newPage());
  await expect(nameField(later)).toHaveValue("Brenna");
  await expect(later.getByRole("alert")).toHaveCount(0);
  expect(await stored(later)).toMatchObject({ theirs: "{not json", "panoply-fans": "1" });
});

test("the frozen version 1 store opens", async ({ page }) => {
  const sample = readFileSync(join(import.meta.dirname, "../../samples/v1/local-storage.json"), "utf8");
  await page.addInitScript((entries) => Object.assign(localStorage, entries), JSON.parse(sample));

  await visit(page);

  await expectDps(page, "8.16");
  await expect(item(page, "Dawn Sword · level 1")).toBeVisible();
  await expect(page.getByRole("radio", { name: /^Warden/ })).toBeAttached();
  await expectBuilds(page, ["Brenna", "Zoë"]);
});

test("a library too large for the store is reported, usable and downloadable", async ({ page }) => {
  test.slow();
  await saveBrenna(page);

  await importItems(page, manyItems(30_000));
  await expect(page.getByRole("alert")).toContainText("Not saved: 30000 items", { timeout: 30_000 });
  await page.getByRole("searchbox").fill("Relic 24000");
  await items(page).locator(".item").first().click();

  expect(JSON.stringify(await stored(page))).toContain("Relic 24000");
  expect(JSON.parse((await download(page, "Download a backup")).text).items).toHaveLength(30_000);
});

const storedItems = async (page) => Object.keys(await stored(page)).filter((key) => key.startsWith("panoply:item:")).length;

/** From the given write of an item on, nothing reaches the store, as if the tab had died or the disk failed. */
function failFrom(page, write) {
  return page.evaluate((left) => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, text) {
      if (key.startsWith("panoply:item:")) left--;
      if (left <= 0) throw new DOMException("failed", "QuotaExceededError");
      setItem.call(this, key, text);
    };
    window.mend = () => (Storage.prototype.setItem = setItem);
  }, write);
}

for (const [write, rows] of [[50, 100], [2_217, 10_000]]) {
  test(`an import of ${rows} rows that stops at write ${write} is finished at the next start`, async ({ page, context }) => {
    await saveBrenna(page);
    await failFrom(page, write);
    await importItems(page, manyItems(rows));
    await expect(page.getByRole("alert")).toContainText(`Not saved: ${rows - write + 1} items`);
    await page.close();

    const later = await visit(await context.newPage());

    await expect(later.getByText(`is now whole: Took ${rows} items.`)).toBeVisible();
    expect(await storedItems(later)).toBe(rows);
  });
}

test("a notice that not everything was saved is corrected once it is", async ({ page }) => {
  await saveBrenna(page);
  await failFrom(page, 50);
  await importItems(page, manyItems(100));
  await expect(page.getByText("could not save everything")).toBeVisible();

  await page.evaluate(() => window.mend());

  await expect.poll(() => storedItems(page)).toBe(100);
  await expect(page.getByText("could not save everything")).toHaveCount(0);
});

test("the frozen version 1 journal, deletions, offer and set-ups open", async ({ page }) => {
  const sample = readFileSync(join(import.meta.dirname, "../../samples/v1/local-storage-in-use.json"), "utf8");
  await page.addInitScript((entries) => Object.assign(localStorage, entries), JSON.parse(sample));

  await visit(page, "./#/workshop");

  await expect(page.getByText("is now whole: Took 3 items.")).toBeVisible();
  await expect(page.getByText("Brenna: 52.50 → 63.00 DPS")).toBeVisible();
  await button(page, "Restore Bolt").click();
  await expect(items(page).locator(".item-line b")).toHaveText(["Bolt", "Dawn", "First", "Second", "Third"]);
  await goTo(page, "Planner");
  await expect(page.getByLabel("Goal")).toHaveValue("Defence");
  await expect(page.getByLabel("Lock legs")).toBeChecked();
  await expect(button(page, "Allow Common Plate Body Armor")).toBeVisible();
  await goTo(page, "Simulator");
  await expect(page.getByLabel("Seed")).toHaveValue("7");
  await goTo(page, "Arena");
  await expect(page.getByRole("heading", { name: "Winter Pack" })).toBeVisible();
  await expect(page.getByRole("log")).toContainText("defends");
});
