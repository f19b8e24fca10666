// Makes the files of "Download as a site": this release, with one game in it. It is loaded only for that.

import { palette } from "./accent.js";
import { rewritePage } from "./page.js";
import { readRelease, stampRelease } from "./release.js";

/**
 * @param {string} name
 * @param {string} accent As #rrggbb.
 * @param {string} ruleset Its file.
 * @returns {Promise<Map<string, ArrayBuffer>>} Each file by its path, for the importer's worker to zip.
 */
export async function makeSite(name, accent, ruleset) {
  const { page, worker, files } = await readRelease();
  const text = async (/** @type {string} */ path) => (await files.get(path)?.text()) ?? "";
  const { style, crest } = palette(accent);
  const description = `A character builder and planner for ${name}, made with Panoply.`;

  const manifest = { ...JSON.parse(await text("manifest.json")), name, description };
  files.set("manifest.json", new Blob([JSON.stringify(manifest, null, 2)]));
  const icon = (await text("art/crest.svg")).replace("<svg", `<svg style="--crest:${crest}"`);
  for (const { src, sizes, type } of manifest.icons) {
    files.set(src, type === "image/png" ? await drawIcon(icon, parseInt(sizes), manifest.background_color) : new Blob([icon]));
  }

  const site = await stampRelease(rewritePage(page, { name, description, style, ruleset }), worker, files);
  // Has GitHub Pages serve the files as they are.
  site.set(".nojekyll", new Blob());
  const contents = [...site].map(async ([path, file]) => /** @type {const} */ ([path, await file.arrayBuffer()]));
  return new Map(await Promise.all(contents));
}

/**
 * @param {string} svg
 * @param {number} size
 * @param {string} background
 * @returns {Promise<Blob>}
 */
async function drawIcon(svg, size, background) {
  const image = new Image();
  // Firefox draws no SVG that has no size of its own.
  image.src = `data:image/svg+xml,${encodeURIComponent(svg.replace("<svg", `<svg width="${size}" height="${size}"`))}`;
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width: size, height: size });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = background;
  pen.fillRect(0, 0, size, size);
  // Phones cut off an icon's corners.
  pen.drawImage(image, size / 6, size / 6, size / 1.5, size / 1.5);
  return new Promise((resolve, reject) => {
    canvas.toBlob((png) => (png ? resolve(png) : reject(new Error("The browser would not draw its icon."))));
  });
}
