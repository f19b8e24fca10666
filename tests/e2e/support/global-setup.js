// Serves the release site for the length of a Playwright run.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { DIST, startServer } from "./server.js";

export default async function serveSite() {
  if (!existsSync(join(DIST, "index.html"))) throw new Error(`No site in ${DIST}. Run scripts/build.`);
  const server = await startServer({ port: Number(process.env.PANOPLY_PORT ?? 0) });
  // Each Playwright worker reads the config afresh, and finds the address here.
  process.env.PANOPLY_URL = server.url;
  return server.close;
}
