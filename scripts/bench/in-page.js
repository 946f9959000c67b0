// The benchmark's other half: each of these is sent into the page and run there.

/** Keeps hold of the wasm memory, which the product does not expose. */
export function watchWasmMemory() {
  const { instantiate } = WebAssembly;
  Object.assign(WebAssembly, {
    /** @param {BufferSource} bytes @param {WebAssembly.Imports} imports */
    async instantiate(bytes, imports) {
      const result = await instantiate(bytes, imports);
      Reflect.set(globalThis, "wasmMemory", result.instance.exports.memory);
      return result;
    },
  });
}

/** Pastes an input, then seeks to 200 steps spread over its trace. @param {string} input */
export async function measure(input) {
  const player = /** @type {import("../www/bfscope.d.mts").BfscopePlayer} */ (
    document.querySelector("bfscope-player")
  );
  const box = /** @type {HTMLTextAreaElement} */ (document.getElementById("input"));
  await player.ready;
  box.select();
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", input);
  const drawn = new Promise((resolve) =>
    player.addEventListener("bfscope-step", () => resolve(performance.now())),
  );
  const began = performance.now();
  // A made-up paste has no default action, which a short text relies on.
  const untouched = box.dispatchEvent(
    new ClipboardEvent("paste", { clipboardData, cancelable: true }),
  );
  if (untouched) document.execCommand("insertText", false, input);
  const firstPicture = (await drawn) - began;
  await player.ready;
  const recorded = performance.now() - began;
  box.blur();

  // A seek's work is its frame: the script, the layout that it causes, and the canvas's pixels.
  const canvas = /** @type {HTMLCanvasElement} */ (
    player.shadowRoot?.querySelector(".stage canvas")
  );
  const seeks = [];
  for (let index = 1; index <= 200; index++) {
    let frameBegan = 0;
    requestAnimationFrame(() => {
      frameBegan = performance.now();
    });
    await player.seek(((index * 0.618034) % 1) * player.length);
    canvas.getBoundingClientRect();
    canvas.getContext("2d")?.getImageData(0, 0, 1, 1);
    seeks.push(performance.now() - frameBegan);
  }
  const bytes = Reflect.get(globalThis, "wasmMemory").buffer.byteLength;
  return { events: player.length, firstPicture, recorded, seeks, bytes };
}

/** The peer: the same search in typed arrays, recording nothing. Returns milliseconds. @param {string} input */
export function plainSearch(input) {
  const began = performance.now();
  const [header, ...lines] = input.trim().split("\n");
  const [rows, columns, breaks] = header.split(" ").map(Number);
  const layers = breaks + 1;
  const walls = new TextEncoder().encode(lines.join(""));
  const distance = new Int32Array(rows * columns * layers);
  const queue = new Int32Array(distance.length);
  const [downs, rights] = [Int8Array.of(1, -1, 0, 0), Int8Array.of(0, 0, 1, -1)];
  distance[0] = 1;
  for (let head = 0, tail = 1; head < tail; head++) {
    const state = queue[head];
    const cell = (state / layers) | 0;
    const row = (cell / columns) | 0;
    for (let move = 0; move < 4; move++) {
      const r = row + downs[move];
      const c = cell - row * columns + rights[move];
      if (r < 0 || r >= rows || c < 0 || c >= columns) continue;
      const used = state - cell * layers + (walls[r * columns + c] & 1);
      const next = (r * columns + c) * layers + used;
      if (used > breaks || distance[next]) continue;
      distance[next] = distance[state] + 1;
      queue[tail++] = next;
    }
  }
  if (!distance.subarray(-layers).some(Boolean)) throw new Error("the peer found no route");
  return performance.now() - began;
}
