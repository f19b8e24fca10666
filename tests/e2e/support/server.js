// A static host on loopback, for specs and benchmarks.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, resolve, sep } from "node:path";
import { gzipSync } from "node:zlib";

/** The release site under test. */
export const DIST = resolve(process.env.PANOPLY_DIST ?? join(import.meta.dirname, "../../../dist"));

const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/**
 * Serves the folder `root` under the path `base`, on any free port by default.
 * It answers 403 for each address that the pattern `refuses` matches.
 * Resolves to the site's `url`, and `close()`, which also cuts open connections.
 */
export async function startServer({ root = DIST, base = "/games/panoply/", port = 0, gzip = false, refuses } = {}) {
  const packed = new Map();
  const server = createServer(async (request, response) => {
    if (refuses?.test(request.url)) return response.writeHead(403).end("Forbidden");
    try {
      const file = fileFor(request.url, resolve(root), base);
      if (gzip && !packed.has(file)) packed.set(file, gzipSync(await readFile(file), { level: 9 }));
      const body = packed.get(file) ?? (await readFile(file));
      if (gzip) response.setHeader("content-encoding", "gzip");
      const type = TYPES[extname(file)] ?? "application/octet-stream";
      response.writeHead(200, { "content-type": type, "cache-control": "no-cache" }).end(body);
    } catch {
      response.writeHead(404).end("Not found");
    }
  });
  await once(server.listen(port, "127.0.0.1"), "listening");

  return {
    url: `http://127.0.0.1:${server.address().port}${base}`,
    close: () =>
      new Promise((closed) => {
        server.close(() => closed());
        server.closeAllConnections();
      }),
  };
}

function fileFor(url, root, base) {
  const path = decodeURIComponent(url.split("?")[0]).replace(/\/$/, "/index.html");
  const file = join(root, path.slice(base.length));
  if (!path.startsWith(base) || !file.startsWith(root + sep)) throw new Error("Outside the site");
  return file;
}
