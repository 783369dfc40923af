// A static host on loopback that behaves like GitHub Pages, or on request like Cloudflare Pages.

import { readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { brotliCompressSync } from "node:zlib";

const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
  ".xml": "application/xml",
};

/**
 * `sites` maps each base path to a built folder, and can be changed while serving, as a deploy would.
 * `types` overrides content types by extension. Setting `fault` to a function lets it answer a request
 * instead, or never, by returning true. With `brotli`, each file is compressed when it is first asked for.
 */
export async function host(sites, { cloudflare = false, types = {}, brotli = false } = {}) {
  const compressed = new Map();
  const requests = [];
  const server = createServer((request, response) => {
    const { pathname, search } = new URL(request.url, "http://host");
    requests.push(request.url);
    if (served.fault?.(pathname, response)) return;
    const base = Object.keys(sites).findLast((path) => `${pathname}/`.startsWith(path));
    if (!base) return response.writeHead(404).end();
    const path = join(sites[base], decodeURIComponent(pathname.slice(base.length)));
    const find = (file) => statSync(file, { throwIfNoEntry: false });
    const redirect = (to) => response.writeHead(cloudflare ? 308 : 301, { location: to + search }).end();
    if (find(path)?.isDirectory() && !pathname.endsWith("/")) return redirect(`${pathname}/`);
    if (cloudflare && pathname.endsWith(".html") && find(path))
      return redirect(pathname.replace(/(index)?\.html$/, ""));
    const wanted = find(path)?.isDirectory() ? [join(path, "index.html")] : [path, `${path}.html`];
    const found = wanted.find(find);
    const file = found ?? join(sites[base], "404.html");
    const type = { ...TYPES, ...types }[extname(file)] ?? "application/octet-stream";
    if (brotli && !compressed.has(file)) compressed.set(file, brotliCompressSync(readFileSync(file)));
    const headers = { "content-type": type, ...(brotli && { "content-encoding": "br" }) };
    response.writeHead(found ? 200 : 404, headers).end(compressed.get(file) ?? readFileSync(file));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const served = {
    origin: `http://127.0.0.1:${server.address().port}`,
    sites,
    requests,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
  return served;
}
