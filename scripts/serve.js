import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, sep } from "node:path";

/** @type {Record<string, string>} */
export const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
};

/** A handler for the files of a folder. @param {string} folder @returns {import("node:http").RequestListener} */
export function filesOf(folder) {
  return async (request, response) => {
    try {
      const name = decodeURIComponent(new URL(request.url ?? "", "http://localhost").pathname);
      const path = join(folder, name.endsWith("/") ? `${name}index.html` : name);
      if (!path.startsWith(folder + sep)) throw new Error("outside the folder");
      const body = await readFile(path);
      const type = TYPES[extname(path)] ?? "application/octet-stream";
      response.writeHead(200, { "content-type": type, "cache-control": "no-cache" }).end(body);
    } catch {
      response.writeHead(404).end("Not found");
    }
  };
}

/**
 * Listens on loopback: on `port` if it is free, otherwise on any.
 * @param {import("node:http").RequestListener} handler
 * @returns {Promise<{ url: string, close: () => void }>}
 */
export function serve(handler, port = 0) {
  const server = createServer(handler);
  return new Promise((resolve, reject) => {
    server.on("error", (error) => (port ? resolve(serve(handler)) : reject(error)));
    server.listen(port, "127.0.0.1", () => {
      const address = /** @type {import("node:net").AddressInfo} */ (server.address());
      const close = () => server.close().closeAllConnections();
      resolve({ url: `http://127.0.0.1:${address.port}/`, close });
    });
  });
}
