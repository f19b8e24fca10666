// Rulesets for specs and benchmarks, and what a user does with them.
import { readFileSync } from "node:fs";

export const EMBERFALL = readFileSync(new URL("../../inputs/emberfall.json", import.meta.url), "utf8");

const KINDS = ["weapon", "shield", "helm", "chest", "gloves", "boots", "belt", "cloak", "amulet", "ring", "charm", "legs"];
const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));

/** Forty stats add up the items' values. Each later one reads two earlier ones, and the last is the headline. */
export function largeRuleset({ slots = 12, stats = 200, items = 5_000, options = 0 } = {}) {
  let state = 1;
  const roll = (sides) => (state = (state * 48_271) % 2_147_483_647) % sides;
  const kinds = Math.min(slots, KINDS.length);
  const formula = (at) => {
    if (at < 40) return `level + sum(value${at})`;
    const [first, second] = [`stat${at - 40}`, `stat${at - 1 - roll(30)}`];
    return [`${first} + ${second} / 2`, `${first} * (1 + ${second} / 1000)`, `min(${first}, 500) + floor(${second} / 3)`][at % 3];
  };
  return {
    format: "panoply-ruleset",
    version: 1,
    id: "large",
    name: "Large",
    levels: 60,
    classes: [{ id: "knight", name: "Knight" }, { id: "mage", name: "Mage" }],
    choices: options ? [{ id: "foe", name: "Foe", options: times(options, (at) => ({ id: `foe${at}`, name: `Foe ${at}`, values: { value0: at } })) }] : [],
    slots: times(slots, (at) => ({ id: `slot${at}`, name: `Place ${at + 1}`, accepts: [KINDS[at % kinds]] })),
    items: times(items, (at) => ({
      name: `${["Iron", "Storm", "Elder"][at % 3]} ${KINDS[at % kinds]} ${at}`,
      kind: KINDS[at % kinds],
      values: Object.fromEntries(times(4, (place) => [`value${10 * place + roll(10)}`, 1 + roll(50)])),
    })),
    stats: times(stats, (at) => ({ id: `stat${at}`, name: `Stat ${at}`, group: `Group ${Math.floor(at / 20)}`, formula: formula(at) })),
    headline: [`stat${stats - 1}`],
  };
}

/** A PNG file of one pixel. */
export const DOT = Buffer.from("iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==", "base64");

/** A game of 1,000 items, each with a picture of its own. A picture is one dot, padded to its share of the mebibytes. */
export function picturedRuleset(mebibytes) {
  const game = largeRuleset({ stats: 40, items: 1_000 });
  const padding = Math.floor((mebibytes * 2 ** 20) / game.items.length) - DOT.length;
  const file = (at) => Buffer.concat([DOT, Buffer.alloc(padding, `${at},`)]).toString("base64");
  return {
    ...game,
    version: 2,
    items: game.items.map((item, at) => ({ ...item, picture: `picture${at}` })),
    pictures: game.items.map((_, at) => ({ id: `picture${at}`, data: `data:image/png;base64,${file(at)}` })),
  };
}

export const gameSwitcher = (page) => page.getByRole("combobox", { name: /^Game/ });

/** Its goal is a remainder that never reaches its bound, so a search of it does not end. */
export function tangledRuleset() {
  const total = "sqrt(sum(value0) + 2 * sum(value11) + 3 * sum(value22) + 5 * sum(value33) + 0.5) * 1000";
  const stats = [{ id: "luck", name: "Luck", formula: `${total} - floor(${total})`, decimals: 4 }];
  const ruleset = largeRuleset({ items: 600 });
  const items = ruleset.items.map((item, at) => ({ ...item, values: { value0: at ** 1.5, value11: at % 7, value22: at % 11, value33: at % 13 } }));
  return { ...ruleset, items, stats, headline: ["luck"] };
}

/**
 * A game with socketed gear and a square tree, whose start is at its top left. Node 0 is the start, and
 * each row hangs from its first node. Every seventh node also has a link to the row above.
 */
export function treeRuleset({ nodes = 9, points = 90 } = {}) {
  const side = Math.ceil(Math.sqrt(nodes));
  const after = (at) => (at % side === 0 ? [at - side] : at % 7 === 0 && at > side ? [at - 1, at - side] : [at - 1]);
  const node = (at) => ({
    id: `node${at}`,
    name: nodes > 100 && at % 5 ? "Might" : `Node ${at}`,
    at: [at % side, Math.floor(at / side)],
    ...(at === 0 ? { cost: 0 } : { after: after(at).map((other) => `node${other}`), values: { [at % 2 ? "damage" : "life"]: 1 } }),
  });
  return {
    format: "panoply-ruleset",
    version: 2,
    id: "grove",
    name: "Grove",
    choices: [{ id: "passives", name: "Passives", picks: points, options: times(nodes, node) }],
    slots: ["Head", "Body", "Hands", "Feet", "Neck"].map((name) => ({ id: name.toLowerCase(), name, accepts: [name.toLowerCase()] })),
    items: [{ name: "Sallet", kind: "head", sockets: ["red", "blue"], values: { life: 10 } }],
    mods: [{ name: "Ruby", into: ["red"], values: { damage: 100 } }],
    stats: [{ id: "damage", name: "Damage", formula: "sum(damage)" }, { id: "life", name: "Life", formula: "sum(life)" }],
    headline: ["damage", "life"],
  };
}
