// What a user does and sees, for specs to speak in.
import { test as base, expect } from "@playwright/test";
import { readFile } from "node:fs/promises";
import { join } from "node:path";

export { expect };
export { manyItems } from "./items.js";

async function expectNoErrors(context, use) {
  const errors = [];
  context.on("weberror", (error) => errors.push(error.error().message));
  context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  await use(context);
  expect(errors).toEqual([]);
}

/** Fails a test in which any page throws or logs an error. */
export const test = base.extend({
  context: ({ context }, use) => expectNoErrors(context, use),
  /** A page of another browser profile. */
  elsewhere: async ({ browser }, use) => {
    const context = await browser.newContext();
    await expectNoErrors(context, async () => use(await context.newPage()));
    await context.close();
  },
});

/** Waits until the app, or a game, has taken the place of its loading screen. */
export async function expectAppUp(page) {
  // Each module draws its own, and hears of a change of page in turn.
  const mains = () => page.locator("main").evaluateAll((all) => all.map((main) => main.id !== "loading" && main.checkVisibility()));
  await expect.poll(mains, { intervals: [10, 20, 50] }).toEqual([true]);
}

export async function visit(page, address = "./") {
  await page.goto(address);
  await expectAppUp(page);
  pressOnceSettled(page);
  return page;
}

/** After a slow drawing, Yew moves the focus from a timer. A user's next key comes later than that. */
function pressOnceSettled(page) {
  const { keyboard } = page;
  keyboard.press = async (...key) => {
    await page.evaluate(() => new Promise((settled) => setTimeout(() => setTimeout(settled))));
    return Object.getPrototypeOf(keyboard).press.apply(keyboard, key);
  };
}

export const inputFile = (name) => join(import.meta.dirname, "../../inputs", name);
export const button = (scope, name) => scope.getByRole("button", { name, exact: typeof name === "string" });
export const sheet = (page) => page.getByRole("region", { name: "Character sheet" });
export const items = (page) => page.getByRole("region", { name: "Items" });
export const item = (page, name) => button(items(page), new RegExp(`^${name}`));
export const slot = (page, name) => button(page, new RegExp(`^${name} slot`));
export const nameField = (scope) => scope.getByRole("textbox", { name: "Name", exact: true });
export const levelField = (page) => page.getByRole("spinbutton", { name: "Level", exact: true });
export const dialog = (page) => page.getByRole("dialog");
export const chooseClass = (page, name) => page.getByRole("radio", { name: new RegExp(`^${name}`) }).check();
export const expectDps = (page, dps) => expect(sheet(page).locator("summary", { hasText: "DPS" })).toHaveText(`DPS ${dps}`);
export const stored = (page) => page.evaluate(() => ({ ...localStorage }));

/** Waits for the new page, since the old one may have controls of the same names. */
export async function goTo(page, name) {
  if (await button(page, "Menu").isVisible()) await button(page, "Menu").click();
  await page.getByRole("link", { name, exact: true }).click();
  await page.locator("nav [aria-current=page]", { hasText: name }).waitFor({ state: "attached" });
  await expectAppUp(page);
}

/** Changes the record of the one saved run behind the page's back. */
export async function editSavedRun(page, edit) {
  const savedRun = () => Object.entries(localStorage).find(([key]) => key.startsWith("panoply:run:"));
  const [key, text] = await (await page.waitForFunction(savedRun, null, { polling: 20 })).jsonValue();
  const save = JSON.parse(text);
  save.run.record = JSON.stringify(edit(JSON.parse(save.run.record)));
  await page.evaluate((entry) => localStorage.setItem(...entry), [key, JSON.stringify(save)]);
}

export async function expectBuilds(page, names) {
  await goTo(page, "Builds");
  await page.getByLabel("Sort by").selectOption("Name");
  await expect(page.locator(".own .card-name")).toHaveText(names);
}

/** Clicks a button, and resolves to the file that it downloads. */
export async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).first().click()]);
  const bytes = await readFile(await file.path());
  return { name: file.suggestedFilename(), path: await file.path(), bytes, text: bytes.toString() };
}

export async function importText(page, text) {
  await button(page, "Import").click();
  await page.getByLabel("Or paste here").fill(text);
  await button(page, "Import text").click();
}

export async function importFile(page, file) {
  await button(page, "Import").click();
  await page.getByLabel("Choose a file").setInputFiles(file);
}

export async function shareLink(page) {
  await button(page, "Share link").click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await button(page, "Close").click();
  return link;
}

export async function importItems(page, text) {
  await importFile(page, { name: "items.csv", mimeType: "text/csv", buffer: Buffer.from(text) });
  await button(page, /^Take /).click();
}

/** Calls a function of the JavaScript API, from the module beside the page. */
export const callApi = (page, name, argument) =>
  page.evaluate(async ([name, argument]) => {
    const api = await import(new URL("api/panoply.js", location.href).href);
    await api.default();
    return api[name](argument);
  }, [name, argument]);
