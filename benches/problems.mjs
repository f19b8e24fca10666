// Seeded problems for the optimizer, of three kinds. Each is `{ ruleset, query }`, for an empty plan.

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
