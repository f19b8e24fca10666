// Seeded problems for the optimizer, one of each shape. Each is `{ ruleset, query }`, for an empty plan.

/** Mulberry32. */
function dice(seed) {
  const next = () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let mixed = Math.imul(seed ^ (seed >>> 15), seed | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
  const whole = (low, high) => low + Math.floor(next() * (high - low + 1));
  return { next, whole, pick: (list) => list[whole(0, list.length - 1)] };
}

const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const sums = (...keys) => Object.fromEntries(keys.map((key) => [key, `sum(${key})`]));

/** `counts` has each slot's number of items. */
function ruleset(id, counts, item, stats, { slots = {}, ...rest } = {}) {
  return {
    format: "panoply-ruleset",
    version: 1,
    id,
    name: id,
    slots: Object.keys(counts).map((kind) => ({ id: kind, accepts: [kind], ...slots[kind] })),
    items: Object.entries(counts).flatMap(([kind, count]) => times(count, (at) => ({ id: `${kind}-${at}`, kind, ...item(kind) }))),
    stats: Object.entries(stats).map(([id, formula]) => ({ id, formula })),
    ...rest,
  };
}

/** Linear, with four constraints. Guard costs weight and resistance, so few items are plainly bad. */
export function loadout(seed, scale = 1) {
  const { whole } = dice(seed);
  const item = () => {
    const [weight, fire, frost, shock] = [whole(10, 199), whole(0, 29), whole(0, 29), whole(0, 29)];
    return { values: { weight, fire, frost, shock, guard: 400 + 5 * weight - 4 * (fire + frost + shock) + whole(0, 299) } };
  };
  const counts = Object.fromEntries(times(10, (at) => [`slot${at}`, 100 * scale]));
  return {
    ruleset: ruleset("loadout", counts, item, sums("guard", "weight", "fire", "frost", "shock")),
    query: { maximize: "guard", subjectTo: ["weight <= 700", "fire >= 180", "frost >= 160", "shock >= 200"] },
  };
}

/** Floors, a branch, a division and two-handed weapons, over many items of which most are poor. */
export function melee(seed, scale = 1) {
  const { next, whole } = dice(seed);
  const sizes = { head: 1000, cape: 350, neck: 200, ammo: 200, weapon: 1500, body: 550, shield: 400, legs: 500, hands: 200, feet: 200, ring: 100 };
  const item = (kind) => {
    const tier = next() ** 2;
    const some = (chance, low, high) => (next() < chance ? Math.round(tier * whole(low, high)) : 0);
    const bulk = ["body", "legs", "shield"].includes(kind) ? 4 : 1;
    const armour = some(0.6, 0, 35 * bulk);
    const values = { armour, prayer: some(0.2, -1, 7), grams: whole(0, 900 * bulk) + armour * whole(20, 90) };
    if (kind !== "weapon") return { values: { ...values, strength: some(0.15, 0, 10), slash: some(0.25, -8, 16) } };
    const [speed, twoHanded] = [whole(3, 7), Number(next() < 0.3)];
    const most = (speed - 1) * (24 + 6 * twoHanded);
    // A few joke weapons take the attack roll below zero, and a divisor through it.
    const slash = next() < 0.02 ? -100 : some(0.8, -10, most);
    return { values: { ...values, speed, twoHanded, strength: some(0.8, 0, most), slash } };
  };
  const stats = {
    maxHit: "floor((118 * (sum(strength) + 64) + 320) / 640)",
    attackRoll: "126 * (sum(slash) + 64)",
    accuracy: "if(attackRoll > defenceRoll, 1 - (defenceRoll + 2) / (2 * (attackRoll + 1)), attackRoll / (2 * (defenceRoll + 1)))",
    dps: "max(accuracy, 0) * max(maxHit, 0) / 2 / (0.6 * weapon.speed)",
    ...sums("prayer", "armour", "grams"),
  };
  // A ruleset has at most 50,000 sources.
  const counts = Object.fromEntries(Object.entries(sizes).map(([kind, count]) => [kind, Math.floor(count * Math.min(scale, 9.6))]));
  return {
    ruleset: ruleset("melee", counts, item, stats, {
      slots: { weapon: { empty: { speed: 4 } }, shield: { when: "not weapon.twoHanded" } },
      inputs: [{ id: "defenceRoll", min: 0, max: 100000, default: 16000 }],
    }),
    query: { maximize: "dps", subjectTo: ["prayer >= 25", "armour >= 250", "grams <= 20000"] },
  };
}

/** A product of sums, with a cap, a diminishing return and eight sets. */
export function relics(seed, scale = 1) {
  const { next, whole, pick } = dice(seed);
  const rolls = { attackPercent: 5.8, attackFlat: 19, critRate: 3.9, critDamage: 7.8, mastery: 23, recharge: 6.5, life: 299, lifePercent: 5.8, armor: 23, armorPercent: 7.3 };
  const common = [["attackPercent", 46.6], ["mastery", 187], ["lifePercent", 46.6], ["armorPercent", 58.3]];
  const mains = {
    charm: [["life", 4780]],
    feather: [["attackFlat", 311]],
    glass: [...common, ["recharge", 51.8]],
    cup: [...common, ["bonus", 46.6]],
    crown: [...common, ["critRate", 31.1], ["critDamage", 62.2]],
  };
  const item = (kind) => {
    const [main, amount] = pick(mains[kind]);
    const [values, others] = [{ [main]: amount }, Object.keys(rolls).filter((key) => key !== main)];
    const keys = times(4, () => others.splice(whole(0, others.length - 1), 1)[0]);
    for (const key of [...keys, ...times(whole(4, 5), () => pick(keys))]) {
      values[key] = Math.round(10 * ((values[key] ?? 0) + rolls[key] * (0.7 + 0.3 * next()))) / 10;
    }
    return { set: `set-${whole(0, 7)}`, values };
  };
  const bonuses = [["attackPercent", 18], ["bonus", 15], ["mastery", 80], ["recharge", 20], ["critRate", 10], ["critDamage", 20], ["lifePercent", 20]];
  const bonus = (pieces, [key, amount] = pick(bonuses)) => ({ pieces, values: { [key]: (amount * pieces) / 2 } });
  const stats = {
    attack: "950 * (1 + sum(attackPercent) / 100) + sum(attackFlat)",
    crit: "1 + min(5 + sum(critRate), 100) / 100 * (50 + sum(critDamage)) / 100",
    reaction: "1 + 2.78 * sum(mastery) / (1400 + sum(mastery))",
    recharge: "100 + sum(recharge)",
    damage: "attack * crit * (1 + sum(bonus) / 100) * reaction",
  };
  const counts = Object.fromEntries(Object.keys(mains).map((kind) => [kind, 300 * scale]));
  return {
    ruleset: ruleset("relics", counts, item, stats, { sets: times(8, (at) => ({ id: `set-${at}`, bonuses: [bonus(2), bonus(4)] })) }),
    query: { maximize: "damage", subjectTo: ["recharge >= 160"] },
  };
}

/** Hundreds of small sets, six like slots for unique trinkets, and two limits that only bonuses and rare pieces meet. */
export function sets(seed, wanted = 1) {
  // A ruleset has at most 50,000 sources.
  const scale = Math.min(wanted, 9);
  const { next, whole, pick } = dice(seed);
  const kinds = ["hat", "cloak", "amulet", "belt", "boots", "weapon", "shield", "ring", "ring"];
  const values = (size) => ({
    might: next() < 0.4 ? whole(-10, size) : 0,
    life: whole(0, 4 * size),
    actions: Number(next() < size / 900),
    moves: Number(next() < size / 1400),
  });
  const items = [];
  const add = (kind, size, rest) => items.push({ id: `item-${items.length}`, kind, values: values(size), ...rest });
  const all = times(500 * scale, (at) => {
    const size = whole(10, 100);
    const free = [...kinds];
    const pieces = pick([2, 3, 3, 3, 4, 4, 5, 7]);
    times(pieces, () => add(free.splice(whole(0, free.length - 1), 1)[0], size, { set: `set-${at}`, unique: true }));
    return { id: `set-${at}`, bonuses: times(pieces - 1, (tier) => ({ pieces: tier + 2, values: { ...values(size), tiers: 1 } })) };
  });
  times(1400 * scale, () => add(pick(kinds), whole(10, 110)));
  times(300 * scale, () => add("trinket", whole(10, 80), { unique: true, ...(next() < 0.3 && { when: "tiers < 3" }) }));
  const slots = [...kinds, ...times(6, () => "trinket")].map((kind, at) => ({ id: `${kind}${at}`, accepts: [kind] }));
  return {
    ruleset: { ...ruleset("sets", {}, null, sums("might", "life", "actions", "moves", "tiers")), slots, items, sets: all },
    query: { maximize: "might", subjectTo: ["actions >= 6", "moves >= 3"] },
  };
}

/** Armor with capped skills and sockets of four sizes, and a counted stock of jewels. */
export function sockets(seed, scale = 1) {
  const { next, whole, pick } = dice(seed);
  const skills = times(60, (at) => `skill${at}`);
  const sizes = ["size1", "size2", "size3", "size4"];
  const item = () => ({
    sockets: times(whole(0, 3), () => sizes[Math.floor(4 * next() ** 2)]),
    values: Object.fromEntries(times(2, () => [pick(skills), whole(1, 2)])),
  });
  const mods = times(260, (at) => {
    const keys = at < skills.length ? [skills[at]] : [pick(skills), pick(skills)];
    return { id: `jewel-${at}`, into: sizes.slice(keys.length > 1 ? 3 : whole(0, 2)), values: Object.fromEntries(keys.map((key) => [key, 1])) };
  });
  const stats = {
    ...Object.fromEntries(skills.map((skill) => [skill, `min(sum(${skill}), 7)`])),
    damage: "(290 + 3 * skill0 + stairs(skill1)) * (1 + min(100, 5 * skill2 + stairs(skill3)) * (25 + 3 * skill4) / 10000)",
  };
  const tables = [{ id: "stairs", between: "step", points: [[0, 0], [1, 5], [3, 12], [5, 30], [7, 45]] }];
  const counts = Object.fromEntries(["head", "chest", "arms", "waist", "legs", "charm"].map((kind) => [kind, 320 * scale]));
  return {
    ruleset: ruleset("sockets", counts, item, stats, { version: 2, mods, tables }),
    query: {
      maximize: "damage",
      subjectTo: ["skill5 >= 3", "skill6 >= 5", "skill7 >= 3", "skill8 >= 3", "skill9 >= 3"],
      mods: mods.map(({ id }) => ({ mod: id, count: whole(1, 3) })),
    },
  };
}

/** One weapon, which scales with five scores along one of three curves, and a budget for the scores. */
export function points(seed, scale = 1) {
  const { next, whole, pick } = dice(seed);
  const scores = ["might", "grace", "wits", "faith", "luck"];
  const item = () => ({
    requires: { [pick(scores)]: whole(10, 40) },
    values: { base: whole(150, 400), curve: whole(1, 3), ...Object.fromEntries(times(3, () => [`${pick(scores)}Scaling`, Math.round(100 * next()) / 100])) },
  });
  const tables = times(3, (at) => ({ id: `curve${at}`, points: [[1, 0], [15 + 5 * at, 0.2], [45 + 10 * at, 0.75], [80, 0.95], [99, 1]] }));
  const growth = (score) => `weapon.${score}Scaling * choose(max(weapon.curve, 1), ${tables.map(({ id }) => `${id}(${score})`).join(", ")})`;
  return {
    ruleset: ruleset("points", { weapon: 3200 * scale }, item, { attack: `weapon.base * (1 + ${scores.map(growth).join(" + ")})` }, {
      tables,
      inputs: scores.map((id) => ({ id, min: 10, max: 99 })),
      checks: [{ check: `${scores.join(" + ")} <= 180`, message: "Too many points are spent." }],
    }),
    query: { maximize: "attack", vary: scores },
  };
}

function treeProblem(id, options, picks) {
  const stats = {
    life: "(1000 + sum(life)) * (1 + sum(lifePercent) / 100)",
    dps: "100 * (1 + sum(damage) / 100) * (1 + sum(speed) / 100)",
  };
  return {
    ruleset: ruleset(id, {}, null, stats, { version: 2, choices: [{ id: "skills", picks: `${picks}`, options }] }),
    query: { maximize: "dps * life", vary: ["skills"], seconds: 1 },
  };
}

const GAINS = [["life", 20], ["lifePercent", 4], ["damage", 10], ["speed", 4]];

/** Ten rows of talents with ranks. Each needs one in the row above, and later rows need points spent. */
export function talents(seed, scale = 1) {
  const { next, whole, pick } = dice(seed);
  const width = 5 * scale;
  const options = times(10 * width, (at) => {
    const row = Math.floor(at / width);
    const [key, amount] = pick(GAINS);
    const above = [-1, 0, 1].map((shift) => (at % width) + shift).filter((column) => column === at % width || (column >= 0 && column < width && next() < 0.4));
    return {
      id: `talent-${at}`,
      times: pick([1, 1, 2, 3]),
      values: next() < 0.3 ? {} : { [key]: Math.round((amount * whole(4, 10 + 2 * row)) / 8) },
      ...(row > 0 && { after: above.map((column) => `talent-${(row - 1) * width + column}`) }),
      ...(row > 3 && { spent: row > 6 ? 20 : 8 }),
    };
  });
  return treeProblem("talents", options, 30);
}

/** A web of two-way links, on which few nodes matter. No proof is in reach. */
export function web(seed, scale = 1) {
  const { next, whole, pick } = dice(seed);
  const side = Math.min(Math.round(42 * Math.sqrt(scale)), 70);
  const options = times(side * side, (at) => {
    const [key, amount] = pick(GAINS);
    return { id: `node-${at}`, after: [], values: next() < 0.2 ? { [key]: amount * pick([1, 1, 1, 3]) } : {} };
  });
  const link = (first, second) => {
    options[first].after.push(options[second].id);
    options[second].after.push(options[first].id);
  };
  options.forEach((_, at) => {
    const earlier = [at % side > 0 && at - 1, at >= side && at - side].filter((other) => other !== false);
    const first = whole(0, earlier.length - 1);
    earlier.filter((_, way) => way === first || next() < 0.15).forEach((other) => link(at, other));
  });
  delete options[(side >> 1) * (side + 1)].after;
  return treeProblem("web", options, 90);
}
