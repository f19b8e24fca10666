/** A sheet of this many swords and pieces of mail, of every level to 60. */
export function manyItems(count) {
  const rows = Array.from({ length: count }, (_, at) => {
    const slot = ["weapon", "head", "body", "legs"][at % 4];
    const numbers = slot === "weapon" ? `sword,${5 + (at % 97)},1.2,` : `mail,,,${at % 41}`;
    return `Relic ${at},${slot},${1 + (Math.floor(at / 4) % 60)},${numbers}`;
  });
  return ["name,slot,level,type,damage,speed,strength", ...rows].join("\n");
}
