/// <reference lib="esnext.disposable" />

export type Slot = "head" | "body" | "legs" | "weapon";
export type WeaponType = "axe" | "bow" | "dagger" | "hammer" | "staff" | "sword" | "wand";
export type ArmorType = "cloth" | "leather" | "mail" | "plate";
export type Rarity = "common" | "uncommon" | "rare" | "epic" | "legendary";

export interface Attributes {
  strength: number;
  dexterity: number;
  intelligence: number;
}

export interface Weapon {
  kind: "weapon";
  name: string;
  type: WeaponType;
  /** 1 when absent. */
  requiredLevel?: number;
  damage: number;
  /** Attacks per second. */
  attackSpeed: number;
  /** Staffs and wands only; 0 when absent. */
  magicDamage?: number;
  /** Common when absent. */
  rarity?: Rarity;
}

export interface Armor {
  kind: "armor";
  name: string;
  type: ArmorType;
  slot: Exclude<Slot, "weapon">;
  /** 1 when absent. */
  requiredLevel?: number;
  attributes?: Partial<Attributes>;
  /** Common when absent. */
  rarity?: Rarity;
}

export type Item = Weapon | Armor;

/** Health or energy at level 1, and gained with each level. */
export interface Pool {
  start?: number;
  growth?: number;
}

/** A user-made class. */
export interface HeroClass {
  name: string;
  description?: string;
  mainAttribute: keyof Attributes;
  /** At level 1. */
  attributes: Partial<Attributes>;
  /** Gained with each level. */
  growth: Partial<Attributes>;
  weapons: WeaponType[];
  armor: ArmorType[];
  /** 80 and 30 a level when absent. */
  health?: Pool;
  /** Before Intelligence adds to it; 30 and 1 a level when absent. */
  energy?: Pool;
  /** Ids of spells and other abilities, such as "fire"; none when absent. */
  spells?: string[];
  /** The id of the built-in class whose art to draw it with. */
  figure?: string;
}

/** The build file. */
export interface Build {
  format?: "panoply-build";
  version?: number;
  name: string;
  /** The id of a built-in class, or a whole definition. */
  class: string | HeroClass;
  level?: number;
  equipment?: Partial<Record<Slot, Item>>;
}

export interface Sheet {
  name: string;
  /** The class's name, such as "Warrior". */
  class: string;
  level: number;
  base: Attributes;
  total: Attributes;
  /** Not rounded. */
  dps: number;
  health: number;
  energy: number;
  /** Subtracted from weapon hits. */
  defence: number;
  /** The percentage taken off elemental damage. */
  ward: number;
  spellPower: number;
  /** Slots whose item no longer qualifies, and so counts nowhere. */
  inactive: Slot[];
}

export interface ItemTable {
  /** The rows that had no problem. */
  items: Item[];
  /** Rows count from 1, as in a spreadsheet. `sheet` is given for a workbook. */
  problems: { sheet?: string; row: number; column?: string; message: string }[];
  /** Headers of columns that are no part of an item. */
  ignoredColumns: string[];
  /** What was converted, assumed or passed over as a title. Absent when there is nothing to say. */
  notes?: { sheet?: string; row: number; column?: string; message: string }[];
}

export type ElementId =
  "fire" | "water" | "air" | "earth" | "lightning" | "ice" | "paranormal" | "poison";
export type Outcome = "victory" | "defeat" | "draw";

export interface Enemy {
  name: string;
  /** The id of a built-in picture; a question mark when absent. */
  art?: string;
  element: ElementId;
  health: number;
  /** 60 when absent. */
  energy?: number;
  damage: number;
  /** The same as `damage` when absent. */
  spellPower?: number;
  /** Ten times the seconds between its turns; 10 when absent. */
  weight?: number;
  defence?: number;
  /** A percentage. */
  ward?: number;
  /** Ids of abilities, such as "fire". */
  abilities?: string[];
  /** Never acts and cannot die. */
  dummy?: boolean;
}

export interface Encounter {
  name: string;
  level?: number;
  boss?: boolean;
  /** One to four. */
  enemies: Enemy[];
}

export interface Fight {
  /** One to four heroes. */
  party: Build[];
  /** The id of a built-in encounter, or a whole definition. */
  encounter: string | Encounter;
  /** An unsigned 32-bit number. */
  seed: number;
  /** "auto" when absent. */
  tactics?: "auto" | "attack-only";
}

/** Kinds and fields may be added. Fighters are numbered from 0: the heroes, then the enemies. */
export interface BattleEvent {
  type: string;
  seconds: number;
  /** A sentence for a log. */
  text: string;
  actor?: number;
  action?: string;
  target?: number;
  amount?: number;
  element?: ElementId;
  affinity?: "neutral" | "weak" | "resisted";
  status?: "paralysis" | "burn" | "poison";
  outcome?: Outcome;
}

export interface BattleResult {
  outcome: Outcome;
  seconds: number;
  /** One for each hero. */
  damageDealt: number[];
  events: BattleEvent[];
  /** The replay file, as JSON text. */
  record: string;
}

export interface Odds {
  runs: number;
  wins: number;
  losses: number;
  draws: number;
  /** From 0 to 1. A draw is not a win. */
  winRate: number;
  /** The 95% Wilson interval of the win rate. */
  interval: [number, number];
}

export interface ReplayResult {
  mode: "arena" | "castle" | "maze";
  /** As recorded. A maze's outcome and score are those that its moves really give. */
  outcome: string;
  score?: number;
  /** Whether playing it again gives the recorded result. */
  verified: boolean;
}

/**
 * An item's id, or a player's own item in full, which also has the values that the ruleset's `types`
 * give its type and kind. `with` lists its mods, each as an id or in full.
 */
export type Worn = string | { item: string | object; with?: (string | object)[] };

/** What a player chose in a ruleset. Whatever is absent is at its default. */
export interface Plan {
  /** A preset's. They are ignored. */
  id?: string;
  name?: string;
  class?: string;
  level?: number;
  inputs?: Record<string, number>;
  /** Options' ids, or a player's own options in full. */
  choices?: Record<string, string | object | (string | object)[]>;
  /** By slot id. */
  equipment?: Record<string, Worn>;
  /** What is carried and not worn. */
  pack?: (Worn | Counted)[];
  adjustments?: Adjustment[];
  /** By key, how far each tracker is from its start, or what one of text says. */
  trackers?: Record<string, number | string>;
  notes?: string;
  /** A PNG, JPEG or WebP, as a `data:` address. */
  portrait?: string;
}

/** A bonus to a stat, or a number in place of its formula. */
export type Adjustment = { stat: string; reason?: string } & ({ add: number } | { set: number });

/** What a sheet shows beside its numbers. */
export interface Description {
  /** The stats that are shown, each as its text, such as "+7". */
  stats: Record<string, string>;
  features: { name: string; source?: string; description?: string }[];
  trackers: { key: string; name: string; now: number; most?: number; text?: string }[];
  /** Each has a use for every tracker that can pay for it, or else one. */
  actions: { name: string; source?: string; uses: ActionUse[] }[];
}

export interface ActionUse {
  /** The key of the tracker that pays, and how much. */
  tracker?: string;
  amount?: number;
  description?: string;
  rolls: { name: string; text: string; dice: { count: number; sides: number }[]; bonus: number }[];
}

/** A game with add-ons. */
export interface Extended {
  ruleset: Ruleset;
  /** A message for each change that was left out. */
  misfits: string[];
}

export interface RulesetSheet {
  /** Unrounded, hidden ones too. `null` for a stat that has no value. */
  stats: Record<string, number | null>;
  /** Slot ids, "choice/option" and "slot/mod". */
  inactive: string[];
  /** The messages of the checks that fail. */
  broken: string[];
}

export interface Query {
  /** The goal, a formula. */
  maximize: string;
  /** Formulas that a result makes true. */
  subjectTo?: string[];
  /** How many results, from 1 to 1,000. The default is 1. */
  top?: number;
  /** The ids of the slots that stay as the plan has them. */
  locked?: string[];
  /** The ids of the choices and the inputs that are searched too. */
  vary?: string[];
  /** The gear to draw on, in place of the ruleset's items and what the plan wears. */
  only?: (Worn | Counted)[];
  /** The ids of items that are not drawn on. */
  excluded?: string[];
  /** The mods that may be put on gear, or `true` for any number of each. Without this, gear keeps the mods that it has. */
  mods?: boolean | (string | CountedMod)[];
  /** Without this, the search runs until it has a proof. */
  seconds?: number;
}

/** Gear of which a result wears at most `count`. */
export interface Counted {
  item: string | object;
  with?: string[];
  count: number;
}

/** A mod of which a result holds at most `count`, those that the plan wears among them. */
export interface CountedMod {
  mod: string;
  count?: number;
}

export interface Outfit {
  value: number;
  plan: Plan;
}

export interface Optimized {
  /** The best first. */
  results: Outfit[];
  /** Whether every other outfit has been ruled out. */
  proved: boolean;
  /** A value that no outfit can beat; `-Infinity` if there is proved to be none. */
  bound: number;
  /** Why there is no result. */
  obstacle?: Obstacle;
}

export interface Obstacle {
  kind: "constraint" | "check" | "inactive" | "noValue";
  /** The place of the constraint in `subjectTo`, or of the check in the ruleset. */
  index?: number;
  /** For a comparison, the outfit that comes nearest, and the value of the side that varies. */
  nearest?: Outfit;
  message: string;
  /** Each by itself, if more than one is in the way. `message` then names them all. */
  several?: Obstacle[];
}

/** One table's text or bytes, or several files by their names. */
export type TableFiles = string | Uint8Array | Record<string, string | Uint8Array>;

export interface TableChoices {
  /** By header, a role such as "kind", "values.armor" or "ignored". */
  columns?: Record<string, string>;
  /** By a question's id, one of its answers. */
  answers?: Record<string, string | number>;
}

export interface TableOptions extends TableChoices {
  /** Of a new game. */
  name?: string;
  /** Choices for one table only, by its name. */
  tables?: Record<string, TableChoices>;
  /** Whether new kinds get slots, and new values stats. True when absent. */
  propose?: boolean;
  removeMissing?: boolean;
}

export interface TableReport {
  name: string;
  subject: string;
  columns: Record<string, string>;
  questions: { id: string; text: string; answers: string[]; chosen: string }[];
  new: string[];
  changed: string[];
  same: number;
  problems: string[];
  leftOut: string[];
  notes: string[];
}

export interface ImportedTables {
  ruleset: Ruleset;
  tables: TableReport[];
  missing: string[];
  added: string[];
  notes: string[];
}
