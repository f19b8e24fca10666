import { readFileSync } from "node:fs";
import {
  button, dialog, download, expect, expectBuilds, expectDps, goTo, importFile, importText, inputFile, item, nameField, shareLink, sheet, stored, test, visit,
} from "../support/app.js";

test.beforeEach(async ({ page }) => {
  await visit(page);
  await nameField(page).fill("Brenna");
  await item(page, "Common Axe").click();
});

test("an exported file imports as the same build in another browser", async ({ page, elsewhere }) => {
  const exported = await download(page, "Export JSON");
  const other = await visit(elsewhere, page.url());

  await importFile(other, exported.path);

  await expectDps(other, "8.09");
  expect(await download(other, "Export JSON")).toMatchObject({ name: "panoply-Brenna.json", text: exported.text });
});

test("the box tells JSON, a link and a bare code apart, and replaces nothing", async ({ page }) => {
  const link = await shareLink(page);

  for (const text of [readFileSync(inputFile("build-from-chat.txt"), "utf8"), link, link.split("#/b/")[1]]) {
    await importText(page, text);
    await expect(dialog(page)).toHaveCount(0);
  }

  await expectBuilds(page, ["Brenna", "Brenna", "Brenna", "Zoë"]);
});

test("a file dropped anywhere is imported", async ({ page }) => {
  const bytes = [...readFileSync(inputFile("build-notepad-utf16.json"))];
  const dataTransfer = await page.evaluateHandle((bytes) => {
    const data = new DataTransfer();
    data.items.add(new File([new Uint8Array(bytes)], "build.json"));
    return data;
  }, bytes);

  await sheet(page).dispatchEvent("drop", { dataTransfer });

  await expectDps(page, "8.16");
});

test("a bad import says what and where, keeps the text, and changes nothing", async ({ page }) => {
  const [before, text] = [await stored(page), readFileSync(inputFile("build-misspelt-key.json"), "utf8")];

  await importText(page, text);

  await expect(page.getByRole("alert")).toContainText(/equipment\.body\.attributes\.strenght.*"strength"/);
  await expect(page.getByLabel("Or paste here")).toHaveValue(text);
  expect(await stored(page)).toEqual(before);
});

test("a file past the limit is refused", async ({ page }) => {
  await importFile(page, { name: "big.json", mimeType: "text/plain", buffer: Buffer.alloc(16 * 1024 * 1024 + 1, " ") });

  await expect(page.getByRole("alert")).toContainText("16 MiB");
});

test("a link opens as a preview, and stores nothing until Save a copy", async ({ page }) => {
  const link = await shareLink(page);
  await nameField(page).fill("Mine");
  const before = await stored(page);

  await page.goto(link);
  await expect(sheet(page)).toContainText("Brenna");
  expect(await stored(page)).toEqual(before);

  await button(page, "Save a copy").click();
  await expectBuilds(page, ["Brenna", "Mine"]);
});

test("a cut-off or altered link says which", async ({ page }) => {
  const link = await shareLink(page);

  await page.goto(link.slice(0, -9));
  await expect(page.getByRole("alert")).toContainText("was cut off");
  await page.goto(link.slice(0, -20) + (link.at(-20) === "A" ? "B" : "A") + link.slice(-19));
  await expect(page.getByRole("alert")).toContainText("was altered");
});

test("the sheet and the link go to the clipboard", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());

  await button(page, "Copy as text").click();
  await expect.poll(clipboard).toMatch(/^Name: Brenna\nClass: Warrior\nLevel: 1\nStrength: 5\n/);
  const link = await shareLink(page);
  await expect.poll(clipboard).toBe(link);
});

test("without a clipboard the text is shown to copy by hand", async ({ page }) => {
  await page.evaluate(() => delete Navigator.prototype.clipboard);

  await button(page, "Copy as text").click();

  await expect(page.getByLabel("Text to copy")).toHaveValue(/^Name: Brenna/);
});

test("the sheet downloads as Markdown and as a PNG card", async ({ page }) => {
  const markdown = await download(page, "Markdown");
  const { bytes } = await download(page, "PNG card");

  expect(markdown.text).toContain("| DPS | 8.09 |");
  expect([bytes.toString("ascii", 1, 4), bytes.readUInt32BE(16), bytes.readUInt32BE(20)]).toEqual(["PNG", 1200, 630]);
});

test("print shows the sheet, figure and gear, and no control", async ({ page }) => {
  await page.emulateMedia({ media: "print" });

  await expect(sheet(page).getByRole("listitem").filter({ hasText: "Common Axe" })).toBeVisible();
  await expect(page.locator(".stage .figure")).toBeVisible();
  await expect(page.getByRole("button")).toHaveCount(0);
});

test("markup in a name stays text on every page and in a file name", async ({ page }) => {
  const name = '<img src=x onerror="alert(1)">/..';
  await nameField(page).fill(name);
  expect((await download(page, "Export JSON")).name).toBe("panoply-img-src-x-onerror-alert-1.json");
  await page.goto(await shareLink(page));

  for (const next of ["Builds", "Planner", "Builder"]) {
    await expect(page.getByText(name).first()).toBeVisible();
    await expect(page.locator("main img")).toHaveCount(0);
    await goTo(page, next);
  }
});
