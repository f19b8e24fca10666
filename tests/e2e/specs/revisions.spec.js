// A game is revised, and nothing that a player or its designer has made is lost.
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { button, dialog, download, expect, goTo, importFile, importText, inputFile, item, nameField, sheet, slot, test, visit } from "../support/app.js";
import { gameSwitcher } from "../support/rulesets.js";

const fault = (name) => readFileSync(inputFile(`faults/${name}.json`), "utf8");
const sample = (name) => JSON.parse(readFileSync(inputFile(`../samples/v1/${name}.json`), "utf8"));
const part = (page, name) => button(page.getByRole("group", { name: "Part of the ruleset" }), new RegExp(`^${name}`)).click();
const field = (page, name) => page.getByRole("textbox", { name, exact: true });
const SHEET = "Name\tSlot\tPower\nHarpon\tHand\t5\nNet\tHand\t2\n";

const project = (edit = (text) => text) =>
  readdirSync(inputFile("rpg-maker/data")).map((name) => {
    const text = readFileSync(inputFile(`rpg-maker/data/${name}`), "utf8");
    return { name, mimeType: "application/json", buffer: Buffer.from(edit(text, name)) };
  });

async function makeGameOfSheet(page) {
  await importText(page, SHEET);
  await page.getByLabel("Name of the game").fill("Skerry");
  await button(page, "Make the game").click();
  await item(page, "Harpon").click();
}

async function editGame(page) {
  await goTo(page, "Workshop");
  await button(page, "Edit this game").click();
  await part(page, "Items");
}

async function takeDraft(page) {
  await part(page, "Review");
  await button(page, "Take this revision").click();
  await button(page, "Open it in the builder").click();
}

async function publishedRuleset(page) {
  await button(page, /^Download as a site/).click();
  const zip = await download(page, "Download the zip");
  await button(page, "Close").click();
  const html = execFileSync("unzip", ["-p", zip.path, "index.html"]).toString();
  return JSON.parse(html.match(/id="published-ruleset"[^>]*>(.*?)<[/]script>/s)[1]);
}

test.beforeEach(({ page }) => visit(page));

test("a released link of fifth edition opens with its numbers, and its copy is offered the new revision", async ({ page }) => {
  const { link, name } = sample("built-in-links").find(({ name }) => name === "Maren Holt");
  await page.goto(`./${link}`);
  await expect(sheet(page)).toContainText("16.55");
  await expect(page.locator(".caveats")).toContainText("has been revised");

  await button(page, "Save a copy").click();
  await button(page.getByRole("group", { name: "Update of the ruleset" }), "Take the update").click();

  await expect(page.getByText(`“${name}” now uses Fifth edition, revision 2.`)).toBeVisible();
  await expect(sheet(page)).toContainText("16.55");
});

test("a ruleset's file is reviewed before it replaces a game, and builds follow its renames", async ({ page }) => {
  await importText(page, fault("saltmere-1"));
  await expect(dialog(page)).toHaveCount(0);
  await item(page, "Pike").click();

  await importText(page, fault("saltmere-2-item-renamed"));
  await expect(dialog(page)).toContainText("This would take the place of Saltmere, revision 1.");
  await button(page, "Take this revision").click();

  await expect(slot(page, "Hand")).toContainText("Pike");
  await expect(page.getByRole("group", { name: "Update of the ruleset" })).toHaveCount(0);
});

test("a new item typed key by key leaves the saved build in the old one", async ({ page }) => {
  await makeGameOfSheet(page);
  await editGame(page);
  await button(page, "Add item").click();
  await field(page, "Name of New item").selectText();
  await page.keyboard.type("Harpon +1");

  await expect(page.locator(".draft-state")).toContainText("No errors");
  await takeDraft(page);
  await expect(sheet(page)).toContainText("Power 5");
});

test("a name that is corrected after publishing keeps its id, and the zip names no column", async ({ page }) => {
  await makeGameOfSheet(page);
  await editGame(page);
  await field(page, "New item").fill("Ore");
  await button(page, "Add item").click();
  await part(page, "Review");
  await publishedRuleset(page);

  await part(page, "Items");
  await field(page, "Name of Ore").fill("Oar");
  await part(page, "Review");
  const published = await publishedRuleset(page);

  expect(published.items.at(-1)).toMatchObject({ id: "Ore", name: "Oar" });
  expect(published.mappings).toBeUndefined();
});

test("a draft takes in a sheet that was imported under it, and a corrected name makes no duplicate", async ({ page }) => {
  await makeGameOfSheet(page);
  await editGame(page);
  await field(page, "Name of Harpon").fill("Harpoon");
  await takeDraft(page);
  await goTo(page, "Workshop");
  await part(page, "Items");
  await field(page, "power of Net").fill("3");
  await button(page, "Back to the workshop").click();

  await importText(page, SHEET.replace("5", "8"));
  await expect(dialog(page)).toContainText("0 new, 1 changed");
  await button(page, "Update the items").click();
  await button(page, "Take this revision").click();
  await editGame(page);

  await expect(field(page, "power of Harpoon")).toHaveValue("8");
  await expect(field(page, "power of Net")).toHaveValue("3");
  await takeDraft(page);
  await expect(sheet(page)).toContainText("Power 8");
});

test("a project imported again keeps an id that was changed, and the build its item", async ({ page }) => {
  await importFile(page, project());
  await button(page, "Use this game").click();
  await item(page, "Paring Knife").click();
  await nameField(page).fill("Mine");
  await editGame(page);
  await field(page, "Name of Paring Knife").focus();
  await field(page, "Id").fill("knife");
  await field(page, "Id").press("Enter");
  await takeDraft(page);

  await importFile(page, project((text) => text.replace("[0,0,6,0,", "[0,0,7,0,")));
  await button(page, "Take this revision").click();

  await expect(sheet(page)).toContainText("Might 27");
});

test("another project of the same title is another game", async ({ page }) => {
  await importFile(page, project());
  await button(page, "Use this game").click();
  const other = project((text, file) => (file === "System.json" ? text : text.replaceAll(/"name": ?"(?=\w)/g, '"name":"Other ')));

  await importFile(page, other);
  await expect(page.getByRole("radio", { name: "Make a new game" })).toBeChecked();
  await button(page, "Use this game").click();
  await expect(gameSwitcher(page).locator("option")).toHaveCount(5);

  await importFile(page, other);
  await expect(page.getByRole("radio", { name: /^Update .*[(]2[)]/ })).toBeChecked();
});

test("a built-in game whose file cannot be fetched says so, and opens after a reload", async ({ browser, page }) => {
  // The failed request is logged as an error, so this page is not watched for them.
  const offline = await visit(await browser.newPage(), page.url());
  await offline.route("**/rulesets/srd5.json", (route) => route.abort());

  await gameSwitcher(offline).selectOption("Fifth edition");
  await expect(offline.getByRole("alert")).toContainText("Fifth edition, revision 2 could not be loaded.");

  await offline.unrouteAll();
  await offline.reload();
  await expect(nameField(offline)).toHaveValue("Maren Holt");
  await offline.close();
});
