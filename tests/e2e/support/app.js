import { expect } from "@playwright/test";

/** Waits until the app has taken the place of the loading screen. */
export async function expectAppUp(page) {
  await expect(page.locator("main:not(#loading)")).toBeVisible();
  await expect(page.locator("#loading")).toHaveCount(0);
}
