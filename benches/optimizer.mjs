// Times the proved top ten of generated problems, in Node. A tree gets one second, and may leave a gap.
// Build the package first:
//   wasm-pack build --target nodejs --out-dir target/pkg-node
// Usage: node benches/optimizer.mjs [SEED...]
// Each problem gets a new process, so the first call is a cold one and the memory is its own.
import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import * as problems from "./problems.mjs";

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Of all the process's threads, and so with the compiler's. */
function milliseconds(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e3;
}

async function measure(kind, seed, scale) {
  // The package keeps its memory to itself.
  let memory;
  WebAssembly.Instance = class extends WebAssembly.Instance {
    constructor(...parts) {
      super(...parts);
      memory = this.exports.memory;
    }
  };
  const { panoply } = await import("../tests/e2e/api/support.js");
  const { ruleset: file, query } = problems[kind](seed, scale);
  const ruleset = panoply.Ruleset.parse(JSON.stringify(file));
  let gap = 0;
  const search = () => {
    const { proved, bound, results } = ruleset.optimize({}, { seconds: 120, ...query, top: 10 });
    if (!proved && !query.seconds) throw new Error("It was not proved.");
    gap = 100 * (bound / results[0].value - 1);
  };
  const [first, ...later] = [1, 2, 3, 4].map(() => milliseconds(search));
  return { items: file.items.length || file.choices[0].options.length, gap, first, later: median(later), megabytes: memory.buffer.byteLength / 1e6 };
}

if (process.argv[2] === "--one") {
  const [kind, seed, scale] = process.argv.slice(3);
  console.log(JSON.stringify(await measure(kind, Number(seed), Number(scale))));
} else {
  const seeds = process.argv.length > 2 ? process.argv.slice(2) : ["1", "2", "3", "4", "5"];
  console.log(`Node ${process.version}, ${cpus()[0].model}, seeds ${seeds.join(" ")}. Times are CPU time.\n`);
  console.log("| Problem | Items or options | First call, ms | Later calls, ms | Slowest seed, ms | Memory, MB | Gap, % |\n| --- | --: | --: | --: | --: | --: | --: |");
  for (const scale of ["1", "10"]) {
    for (const kind of Object.keys(problems)) {
      const runs = seeds.map((seed) => JSON.parse(execFileSync(process.execPath, [import.meta.filename, "--one", kind, seed, scale])));
      const of = (key) => runs.map((run) => run[key]);
      const figures = [runs[0].items, median(of("first")), median(of("later")), Math.max(...of("later")), Math.max(...of("megabytes")), median(of("gap"))];
      console.log(`| \`${kind}\` | ${figures.map((figure) => Math.round(figure).toLocaleString("en")).join(" | ")} |`);
    }
  }
}
