// A copy of the release site that a spec can alter and release again.
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DIST } from "./server.js";

const STAMP_RELEASE = join(import.meta.dirname, "../../../scripts/stamp-release");

export class Site {
  constructor(folder) {
    this.folder = folder;
    cpSync(DIST, folder, { recursive: true });
  }

  read(path) {
    return readFileSync(join(this.folder, path), "utf8");
  }

  write(path, text) {
    writeFileSync(join(this.folder, path), text);
  }

  remove(path) {
    rmSync(join(this.folder, path));
  }

  /** Makes a release whose page and art/edition.txt, an unhashed file, both say `edition`. */
  release(edition) {
    this.write("art/edition.txt", edition);
    const page = this.read("index.html").replace(/<html( data-edition=\w+)?/, `<html data-edition=${edition}`);
    this.write("index.html", page);
    execFileSync("sh", [STAMP_RELEASE, this.folder]);
  }
}
