// The sandbox's script. It has no network, so the page sends it Pyodide's files.
import { createInterpreter, ENVIRONMENT } from "./interpreter.js";

/** @typedef {{ files: import("./types.js").Files, lock: string, harness: Record<string, string> }} Parts */

/** Pyodide needs an address to ask for its files at. No request is made. */
const INDEX = "https://python.invalid/";

/** @param {Uint8Array} script */
const load = (script) =>
  import(`data:text/javascript,${encodeURIComponent(new TextDecoder().decode(script))}`);

/** @param {Parts} parts @param {MessagePort} port */
async function start({ files, lock, harness }, port) {
  /** @param {unknown} address */
  const answer = async (address) => new Response(files[String(address).slice(INDEX.length)]);
  Object.assign(self, { fetch: answer });
  // Pyodide only logs a failure to start its WebAssembly, and then waits for ever.
  WebAssembly.instantiateStreaming = async (response, imports) => {
    const starting = WebAssembly.instantiate(await (await response).arrayBuffer(), imports);
    starting.catch((error) => port.postMessage({ failure: String(error) }));
    return starting;
  };
  const { loadPyodide } = await load(files["pyodide.mjs"]);
  const pyodide = await loadPyodide({
    indexURL: INDEX,
    createPyodideModule: (await load(files["pyodide.asm.mjs"])).default,
    lockFileContents: lock,
    env: ENVIRONMENT,
  });
  const run = createInterpreter(pyodide, harness, {
    onBegin: () => port.postMessage({ begun: true }),
    onStep: (step) => port.postMessage({ step }),
  });
  port.onmessage = ({ data }) => {
    try {
      port.postMessage({ result: run(data) });
    } catch (error) {
      port.postMessage({ failure: String(error) });
    }
  };
  port.postMessage({ result: {} });
}

self.onmessage = ({ data, ports: [port] }) =>
  start(data, port).catch((error) => port.postMessage({ failure: String(error) }));
