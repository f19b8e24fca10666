import { chooseClass, expect, expectDps, sheet, test, visit } from "../support/app.js";
import { startTranslator } from "../support/translator.js";

const TRANSLATORS = {
  "replaces nodes and brings them back": { swap: "replace", restore: "node" },
  "inserts, removes and brings back copies": { swap: "insert", restore: "copy" },
  "joins neighbours and only takes its own away": { swap: "join", restore: "remove" },
};

// These find their targets in either language.
const equip = (page, name) => page.getByRole("region", { name: "Items" }).getByRole("button", { name }).first().click();
const follow = (page, name) => page.getByRole("link", { name }).first().click();
const STEPS = [
  (page) => equip(page, /^Common Axe/i),
  (page) => page.getByRole("radio", { name: /^Mage/i }).check(),
  (page) => page.getByRole("button", { name: /^Level up$/i }).click(),
  (page) => follow(page, /^Planner$/i),
  (page) => follow(page, /^Workshop$/i),
  (page) => follow(page, /^Builder$/i),
];

const text = (page) => page.locator("main").textContent();

for (const [habit, translator] of Object.entries(TRANSLATORS)) {
  test(`the page keeps up under a translator that ${habit}`, async ({ page, elsewhere: plain }) => {
    await visit(page);
    await visit(plain, page.url());
    const expectBoth = async (step, language) => {
      for (const each of [page, plain]) {
        await step(each);
        // Capitals are wider, so the pointer would rest on different things.
        await each.mouse.move(0, 0);
      }
      await expect(async () => expect(await text(page)).toBe(language(await text(plain)))).toPass({ timeout: 15_000 });
    };

    await page.evaluate(startTranslator, translator);
    for (const step of STEPS) await expectBoth(step, (english) => english.toUpperCase());
    await expect(sheet(page)).toContainText("LEVEL 2 MAGE");

    await page.evaluate(() => window.showOriginal());
    await expect(page.locator("font")).toHaveCount(0);
    await expectBoth(() => {}, String);
    await expectBoth((page) => chooseClass(page, "Warrior"), String);
    await expect(sheet(page)).toContainText("Level 2 Warrior");
  });

  test(`text nodes can be written, moved, removed and inserted before under one that ${habit}`, async ({ page }) => {
    await visit(page);
    const line = page.locator("#line");
    await page.evaluate(() => {
      const line = Object.assign(document.createElement("p"), { id: "line" });
      line.append("a", "b", "c", "d");
      window.nodes = [...line.childNodes];
      document.getElementById("app").append(line);
    });
    await page.evaluate(startTranslator, translator);

    for (const [change, expected] of [
      [() => (window.nodes[0].nodeValue = "e"), "EBCD"],
      [() => (window.nodes[1].nodeValue = ""), "ECD"],
      [(line) => line.insertBefore(new Text("f"), window.nodes[2]), "EFCD"],
      [(line) => line.insertBefore(window.nodes[3], window.nodes[0]), "DEFC"],
      [(line) => line.removeChild(window.nodes[2]), "DEF"],
      [() => window.showOriginal(), "def"],
    ]) {
      await line.evaluate(change);
      await expect(line).toHaveText(expected);
    }
  });
}

test("a translated sheet shows the new DPS, and keeps the rest of its translation", async ({ page }) => {
  await visit(page);
  await page.evaluate(startTranslator, { swap: "replace", restore: "node" });
  const label = await sheet(page).locator("font", { hasText: "STRENGTH" }).first().elementHandle();

  await equip(page, /^Common Axe/i);

  await expectDps(page, "8.09");
  expect(await label.evaluate((font) => font.isConnected)).toBe(true);
});
