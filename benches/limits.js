// Times the readers on hostile input, which must be answered within a second.
//
//   wasm-pack build --target nodejs --out-dir target/pkg-node
//   node benches/limits.js [part of a case's name]

const { deflateRawSync } = require("node:zlib");

const PACKAGE = require.resolve("../target/pkg-node/panoply.js");
const LIMIT = 16 * 1024 * 1024;
const RUNS = 3;
const HEADER = "name,type,damage,attack speed\n";
const ROW = "Axe,axe,7,1.1\n";

/** `unit` repeated between `before` and `after`, to just under the size limit. */
function fill(before, unit, after = "") {
  const room = LIMIT - Buffer.byteLength(before + after);
  return Buffer.from(before + unit.repeat(Math.floor(room / Buffer.byteLength(unit))) + after);
}

/** An intact share code around any bytes; crates/input/src/link.rs describes the header. */
function shareCode(bytes) {
  const packed = deflateRawSync(bytes);
  let [low, high] = [1, 0];
  for (const byte of [1, ...packed]) {
    low = (low + byte) % 65521;
    high = (high + low) % 65521;
  }
  const header = Buffer.from([1, 0, 0, 0, 0, 0, 0, 0, 0]);
  header.writeUInt32BE(packed.length, 1);
  header.writeUInt32BE(high * 65536 + low, 5);
  return Buffer.concat([header, packed]).toString("base64url");
}

const BUILDS = {
  "over 16 MiB": () => Buffer.alloc(LIMIT + 1, " "),
  nesting: () => fill("", "["),
  commas: () => fill("{", ","),
  "tiny values": () => fill("[", "0,", "0]"),
  "tiny objects": () => fill("[", '{"a":""},', "0]"),
  "unknown keys": () => fill("{", '"unknown":0,', '"a":0}'),
  "objects of many keys": () => fill("[", `{${'"a":"b",'.repeat(999)}"a":0},`, "0]"),
  "ignored keys": () => fill("{", '"$schema":0,', '"a":0}'),
  "one huge key": () => fill('{"', "k", '":0}'),
  "one huge key of dashes": () => fill('{"', "-", '":0}'),
  "one huge name": () => fill('{"class":"mage","name":"', "é", '"}'),
  "one huge number": () => fill('{"level":0.', "1", "}"),
  "long numbers": () => fill("[", `2.2250738585072011${"0".repeat(40)}1e-308,`, "0]"),
  quotes: () => fill("{", '"'),
  comments: () => fill("{", "/**/"),
  "one huge comment": () => fill("{/*", "*"),
  backticks: () => fill("x{", "`"),
  "line ends": () => fill("{", "\r", "x"),
  padding: () => fill("{", "\0"),
  "Windows-1252": () => Buffer.alloc(LIMIT, 0x93).fill("{", 0, 1),
  "UTF-16": () => Buffer.from("\uFEFF{" + "€".repeat(LIMIT / 2 - 2), "utf16le"),
  "link prefixes": () => fill("", "#/b/"),
  "huge link": () => fill("#/b/AQC-AAAAAAAA", "A"),
  "decompression bomb": () => shareCode(Buffer.alloc(16 * LIMIT, " ")),
  "link of tiny values": () => shareCode(fill("[", "0,", "0]")),
  "array of 4 billion holes": () => new Array(4e9),
  "a billion shared branches": () => Array.from({ length: 30 }).reduce((all) => [all, all], []),
};

const SHEETS = {
  "over 16 MiB": () => Buffer.alloc(LIMIT + 1, ","),
  "no header": () => fill("", "a,b;c\td|"),
  commas: () => fill(HEADER, ","),
  "empty cells": () => fill(HEADER + "a", ","),
  "tiny cells": () => fill(HEADER, "a,"),
  "empty rows": () => fill(HEADER, "\n"),
  "carriage returns": () => fill(HEADER, "\r"),
  "rows of empty cells": () => fill(HEADER, ",,,\r\n"),
  "rows of quoted empty cells": () => fill(HEADER, '""\n'),
  "rows of a tab": () => fill(HEADER, "\t\n"),
  "wide rows": () => fill(HEADER, "a,".repeat(200) + "\n"),
  "wide rows of empty cells": () => fill(HEADER, "a" + ",".repeat(340) + "\n"),
  "repeated headers": () => fill("", HEADER),
  quotes: () => fill(HEADER, '"'),
  "one huge cell": () => fill(HEADER + "Axe,", "-", ",7,1"),
  "one huge number": () => fill(HEADER + "Axe,axe,", "1", ",1"),
  "stray quotes": () => fill(HEADER, '"a,'),
  "cells of two lines": () => fill(HEADER, '"\na,1,b",'),
  "many tables": () => fill("", `${HEADER}type,name,strenght,notes\n`),
  "wide rows of words": () => fill(HEADER, `1,${"Speed of the old blade,".repeat(200)}\n`),
  "50,001 rows": () => HEADER + ROW.repeat(50_001),
  "50,000 bad rows": () => HEADER + "Axe,polearm,x,y\n".repeat(50_000),
  "50,000 good rows": () => HEADER + ROW.repeat(50_000),
};

function readSheet({ readItems }, input) {
  const { items, problems } = readItems(input);
  return `${items.length} items, ${problems.length} problems`;
}

function measure(read, input) {
  // A new instance each time, since growing its memory is part of the cost.
  delete require.cache[PACKAGE];
  module.children.length = 0;
  const panoply = require(PACKAGE);
  const start = performance.now();
  let answer;
  try {
    answer = read(panoply, input);
  } catch (error) {
    answer = error.name;
  }
  return { answer, milliseconds: performance.now() - start };
}

console.log(`| Reader | Input | Answer | Slowest of ${RUNS}, ms |\n| --- | --- | --- | --: |`);
for (const [reader, read, cases] of [
  ["Hero.parse", ({ Hero }, input) => Hero.parse(input).sheet().name, BUILDS],
  ["readItems", readSheet, SHEETS],
]) {
  for (const [name, make] of Object.entries(cases)) {
    if (!name.includes(process.argv[2] ?? "")) continue;
    const input = make();
    const runs = Array.from({ length: RUNS }, () => measure(read, input));
    const slowest = Math.max(...runs.map((run) => run.milliseconds));
    console.log(`| ${reader} | ${name} | ${runs[0].answer} | ${Math.round(slowest)} |`);
  }
}
