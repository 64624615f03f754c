import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const projectRoot = fileURLToPath(new URL("../../../", import.meta.url));
export const siteRoot = join(projectRoot, "dist/site");

const types = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".wasm": "application/wasm",
};

export const typeOf = (file) => types[extname(file)] ?? "application/octet-stream";

/**
 * A plain file server on a free loopback port. `intercept(path, response, request)` may answer first by returning true.
 * A test may change `root` and `intercept` on the result; `requests` lists every path that was asked for.
 */
export async function serveFiles({ root = siteRoot, prefix = "/", headers = {}, intercept } = {}) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    site.requests.push(pathname);
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    if (await site.intercept?.(pathname, response, request)) return;
    const file = join(site.root, pathname.slice(prefix.length), pathname.endsWith("/") ? "index.html" : "");
    const body = pathname.startsWith(prefix) && (await readFile(file).catch(() => null));
    if (!body) return response.writeHead(404).end("Not found");
    response.writeHead(200, { "Content-Type": typeOf(file) }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const site = {
    root,
    intercept,
    requests: [],
    url: `http://127.0.0.1:${server.address().port}${prefix}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
  return site;
}
