// A place to run a script where it can reach neither the site's storage nor the network. A worker
// alone would share the site's origin. This one is in a frame that has none, and takes its policy.

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' data:; worker-src data:";

/** The frame's script, as text, since it must not depend on the bundle around it. */
const RELAY = `onmessage = ({ source, data, ports }) => {
  if (source !== parent) return;
  const fail = (error) => ports[1].postMessage(String(error.message));
  try {
    const address = "data:text/javascript," + encodeURIComponent(data.script);
    const worker = new Worker(address, { type: "module" });
    worker.onerror = fail;
    worker.postMessage(data.message, [ports[0]]);
    ports[1].postMessage("");
  } catch (error) {
    fail(error);
  }
}`;

/** A host's own policy may forbid the frame's script, and then nothing answers. */
const SILENCE_MS = 10_000;

/**
 * The script gets `message`, with the other end of the port.
 * @param {string} script @param {unknown} message @param {(why: string) => void} onFailure
 */
export function openSandbox(script, message, onFailure) {
  const [work, relay] = [new MessageChannel(), new MessageChannel()];
  const silence = setTimeout(() => onFailure("the frame is silent"), SILENCE_MS);
  relay.port1.onmessage = ({ data }) => {
    clearTimeout(silence);
    if (data) onFailure(data);
  };
  const frame = document.createElement("iframe");
  frame.hidden = true;
  frame.sandbox.add("allow-scripts");
  frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${RELAY}</script>`;
  const hand = () =>
    frame.contentWindow?.postMessage({ script, message }, "*", [work.port2, relay.port2]);
  frame.addEventListener("load", hand, { once: true });
  document.body.append(frame);
  return {
    port: work.port1,
    close() {
      clearTimeout(silence);
      work.port1.close();
      relay.port1.close();
      frame.remove();
    },
  };
}
