// An edit of a level 20 wizard of fifth edition, beside an equip in Classic. Run scripts/build first.
import { button } from "../tests/e2e/support/app.js";
import { click, inBrowser, medians, printTable, restart, type } from "./support.mjs";

const ROUNDS = 61;

await inBrowser(async (open) => {
  const [classic, wizard] = [await open(), await open()];
  await wizard.getByLabel("Game").selectOption("Fifth edition");
  await wizard.getByRole("link", { name: "Builds" }).click();
  await button(wizard.locator(".card", { hasText: "Nimbet Quillspring" }), /^Use starter/).click();
  await wizard.getByRole("spinbutton", { name: "Level", exact: true }).fill("20");

  const rows = [];
  const time = async (name, measure) => {
    const either = (page, round) => (page === classic ? click(".item") : measure)(page, round);
    const [equip, edit] = await medians([classic, wizard], ROUNDS, either);
    rows.push([name, edit, equip, edit / equip]);
  };
  await time("Equip", click(".item"));
  await button(wizard, "Character").click();
  await time("A score", type("[aria-label='Scores before race'] input", ["9", "12"]));
  await time("A prepared spell", click("[aria-label='Prepared wizard spells'] .option-line input"));
  await button(wizard, "Play").click();
  await wizard.locator(".boxes").first().waitFor();
  await time("A slot, at the table", click(".boxes button"));
  printTable(["Level 20 wizard", "ms", "Classic's equip, ms", "Ratio"], rows);

  await button(wizard, "Edit the build").click();
  printTable(["ms", "Classic", "The wizard"], [["Start", ...(await medians([classic, wizard], 11, restart))]]);
});
