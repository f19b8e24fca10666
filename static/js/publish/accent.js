// Makes a site's colours from its accent, so that text is legible in both themes whatever that is.

/** @typedef {number[]} Colour Red, green and blue, from 0 to 255. */

/** WCAG asks for 4.5. */
const LEAST_CONTRAST = 4.6;
/** Of the backgrounds in css/base.css, the lightest of the dark theme and the darkest of the light one. */
const [DARK_GROUND, LIGHT_GROUND] = [parse("#47201a"), parse("#eadcc0")];
const [BLACK, WHITE] = [parse("#000000"), parse("#ffffff")];

/**
 * The style sheet to go after the page's own, and the colour of the crest's shield.
 * @param {string} accent As #rrggbb.
 */
export function palette(accent) {
  const colour = parse(accent);
  const [onDark, onLight] = [legible(colour, DARK_GROUND, WHITE), legible(colour, LIGHT_GROUND, BLACK)];
  const properties = (/** @type {Colour} */ text, /** @type {Colour} */ glow) =>
    `--gold:${write(text)};--accent:${write(text)};--glow:${write(glow)}`;
  const [dark, light] = [properties(onDark, mix(onDark, BLACK, 0.6)), properties(onLight, mix(onLight, WHITE, 0.75))];
  const crest = write(onLight);
  return { crest, style: `:root{--crest:${crest};${dark}}@media (prefers-color-scheme:light),print{:root{${light}}}` };
}

/**
 * The colour, moved towards `extreme` no further than it takes to stand out from `ground`.
 * @param {Colour} colour
 * @param {Colour} ground
 * @param {Colour} extreme
 */
function legible(colour, ground, extreme) {
  const steps = Array.from({ length: 100 }, (_, step) => mix(colour, extreme, step / 100));
  return steps.find((step) => contrast(step, ground) >= LEAST_CONTRAST) ?? extreme;
}

/**
 * @param {Colour} from
 * @param {Colour} to
 * @param {number} share
 */
function mix(from, to, share) {
  return from.map((channel, at) => Math.round(channel + (to[at] - channel) * share));
}

/** @param {Colour[]} pair */
function contrast(...pair) {
  const levels = pair.map((colour) => luminance(colour) + 0.05);
  return Math.max(...levels) / Math.min(...levels);
}

/** @param {Colour} colour */
function luminance(colour) {
  const linear = (/** @type {number} */ it) => (it <= 0.04045 ? it / 12.92 : ((it + 0.055) / 1.055) ** 2.4);
  const [red, green, blue] = colour.map((channel) => linear(channel / 255));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** @param {string} text */
function parse(text) {
  return [1, 3, 5].map((at) => parseInt(text.slice(at, at + 2), 16));
}

/** @param {Colour} colour */
function write(colour) {
  return `#${colour.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
}
