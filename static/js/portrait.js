// Makes a picture small enough to keep in a save. It is loaded only when one is chosen.

const SIDE = 256;

/**
 * @param {File} file
 * @returns {Promise<string>} The `data:` address of a square from the picture's top or middle.
 */
export async function shrink(file) {
  const picture = await createImageBitmap(file);
  const side = Math.min(picture.width, picture.height);
  const canvas = Object.assign(document.createElement("canvas"), { width: SIDE, height: SIDE });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  // A JPEG has no transparency.
  Object.assign(pen, { fillStyle: "#32241c", imageSmoothingQuality: "high" }).fillRect(0, 0, SIDE, SIDE);
  pen.drawImage(picture, (picture.width - side) / 2, 0, side, side, 0, 0, SIDE, SIDE);
  return canvas.toDataURL("image/jpeg", 0.85);
}

/**
 * A game's own art keeps its shape and its transparency.
 * @param {File} file
 * @returns {Promise<string>} The `data:` address of the whole picture.
 */
export async function fit(file) {
  const picture = await createImageBitmap(file);
  const scale = Math.min(1, SIDE / Math.max(picture.width, picture.height));
  const width = Math.ceil(picture.width * scale);
  const height = Math.ceil(picture.height * scale);
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  Object.assign(pen, { imageSmoothingQuality: "high" }).drawImage(picture, 0, 0, width, height);
  // A browser that writes no WebP gives a PNG.
  return canvas.toDataURL("image/webp", 0.9);
}
