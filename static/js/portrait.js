// Makes a player's picture small enough to keep in a save. It is loaded only when one is chosen.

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
