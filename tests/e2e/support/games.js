// What the games' specs share.

/** Makes timers of these lengths shorter, in pages that load from now on: `{ 900: 1 }`. */
export function shortenTimers(page, lengths) {
  return page.addInitScript((lengths) => {
    const wait = window.setTimeout;
    window.setTimeout = (then, delay) => wait(then, lengths[delay] ?? delay);
  }, lengths);
}

/** Adds copies of the one stored score, all better than it, until its table is full. */
export async function fillScores(page) {
  const savedScore = () => Object.entries(localStorage).find(([key]) => key.startsWith("panoply:score:"));
  const entry = await (await page.waitForFunction(savedScore, null, { polling: 20 })).jsonValue();
  await page.evaluate(([key, text]) => {
    const save = JSON.parse(text);
    for (let copy = 1; copy < 10; copy++) {
      localStorage.setItem(key + copy, JSON.stringify({ ...save, score: { ...save.score, points: 12_000 + copy } }));
    }
  }, entry);
}
