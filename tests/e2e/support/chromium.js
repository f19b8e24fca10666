// How to launch the installed Chromium, so that Playwright need not download its own.
import { existsSync } from "node:fs";
import { delimiter, resolve } from "node:path";

const USUAL_NAMES = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
];

function findChromium() {
  const names = process.env.CHROMIUM ? [process.env.CHROMIUM] : USUAL_NAMES;
  const folders = process.env.PATH.split(delimiter);
  const found = names.flatMap((name) => folders.map((folder) => resolve(folder, name))).find(existsSync);
  if (!found) throw new Error("Chromium was not found. Put it on PATH, or set CHROMIUM to its path.");
  return found;
}

const DISABLED_FEATURES = [
  // Parts of the browser's own window, each a process that every new page would wait for.
  "InitialWebUI",
  "PreloadTopChromeWebUI",
  "WebUIOmniboxAimPopup",
  "WebUIOmniboxFullPopup",
  "WebUIOmniboxPopup",
  // This list replaces Playwright's, of which these matter here.
  "AimEnabled",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsUpgrades",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "PreconnectToSearch",
];

export const launchOptions = {
  executablePath: findChromium(),
  // Playwright itself turns off background networking, component updates and sync.
  args: ["--disable-gpu", "--disable-quic", `--disable-features=${DISABLED_FEATURES}`],
};
