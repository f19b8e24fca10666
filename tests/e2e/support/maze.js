// Finds the way through a maze's rows, as `generateMaze` gives them.

const STEPS = { Up: [0, -1], Down: [0, 1], Left: [-1, 0], Right: [1, 0] };

/** The directions of a shortest walk from the start to a tile with this letter, past no portal. */
export function route(rows, goal = "T") {
  const y = rows.findIndex((row) => row.includes("S"));
  const queue = [[rows[y].indexOf("S"), y, []]];
  const seen = new Set();
  for (const [x, y, walked] of queue) {
    if (rows[y][x] === goal) return walked;
    if ("#P".includes(rows[y][x]) || seen.has(`${x} ${y}`)) continue;
    seen.add(`${x} ${y}`);
    for (const [way, [across, down]] of Object.entries(STEPS)) queue.push([x + across, y + down, [...walked, way]]);
  }
  throw new Error(`There is no way to ${goal}.`);
}

/** A record's inputs for the same walk: a tap for each tile, as soon as the one before is under way. */
function inputsOf(ways, speed) {
  const tickOf = (tiles) => Math.max(0, Math.floor((tiles * 6000) / speed) - 1);
  const taps = ways.map((way, at) => `${at && tickOf(at) - tickOf(at - 1)}${way[0]} 0S`);
  const arrival = Math.floor(((ways.length - 0.5) * 6000) / speed) + 1;
  return { taps, ticks: arrival, rest: arrival - tickOf(ways.length - 1) };
}

/** `record` with other inputs, which cross every maze before `level` and enter that one. */
export function recordAtLevel(record, level, generateMaze, speed) {
  let [inputs, ticks] = [[], 0];
  for (let at = 1; at < level; at++) {
    const walk = inputsOf(route(generateMaze({ seed: record.seed, level: at })), speed);
    inputs = [...inputs, ...walk.taps, `${walk.rest}C 0N`];
    ticks += walk.ticks;
  }
  return { ...record, inputs: inputs.join(" "), result: { outcome: "racing", level, points: 0, ticks } };
}
