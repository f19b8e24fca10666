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
  /** Slots whose item no longer qualifies, and so counts nowhere. */
  inactive: Slot[];
}

export interface ItemTable {
  /** The rows that had no problem. */
  items: Item[];
  /** Rows count from 1, as in a spreadsheet. */
  problems: { row: number; column?: string; message: string }[];
  /** Headers of columns that are no part of an item. */
  ignoredColumns: string[];
}
