// What a user does on the simulator's page.
import { button, expect, goTo } from "./app.js";

export const results = (page) => page.getByRole("region", { name: /^(Results|Estimate|Highest total DPS)$/ });
export const status = (page) => results(page).getByRole("status");
export const howMany = (page, label) => page.getByLabel("How many").selectOption({ label });

export async function openSimulator(page, question = "Odds") {
  await goTo(page, "Simulator");
  await button(page, question).click();
}

export async function chooseEncounter(page, name) {
  await page.locator("summary", { hasText: "Encounter:" }).click();
  await page.getByRole("radio", { name }).check();
}

export function expectFinished(page) {
  return expect.poll(() => status(page).textContent(), { timeout: 60_000, intervals: [50] }).toContain("Finished");
}

/** Presses the button that starts a study, and waits for its end. */
export async function run(page, name) {
  await button(page, name).click();
  await expectFinished(page);
}

/** Makes pages that load from now on see this many cores. */
export function setCores(page, cores) {
  return page.addInitScript((value) => Object.defineProperty(navigator, "hardwareConcurrency", { value }), cores);
}
