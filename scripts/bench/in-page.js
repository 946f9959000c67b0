// Each of these is sent into the page and run there.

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

/** @typedef {import("../../www/bfscope.d.mts").BfscopePlayer} Player */

/** Gives an embedded player an input, and times it until it is traced and drawn. @param {string} input */
export async function give(input) {
  const player = /** @type {Player} */ (document.querySelector("bfscope-player"));
  await player.ready;
  await new Promise((resolve) => setTimeout(resolve, 100));
  const began = performance.now();
  player.setAttribute("input", input);
  await player.ready;
  player.shadowRoot?.querySelector("canvas")?.getContext("2d")?.getImageData(0, 0, 1, 1);
  const time = performance.now() - began;
  if (player.length < 1e6) throw new Error("bfscope did not search the whole input");
  return time;
}

/** Times the module as it parses and traces a graph, once its engine has started. @param {string} input */
export async function trace(input) {
  /** @type {typeof import("../../www/bfscope.d.mts")} */
  const { record } = await import(`${location.origin}/bfscope.mjs`);
  (await record("graph", "1 2\n2 3")).free();
  const began = performance.now();
  const { length } = await record("graph", input);
  if (length < 1e6) throw new Error("bfscope did not search the whole input");
  return performance.now() - began;
}

/** Pastes an input into the site, and times it to its first picture and to its last. @param {string} input */
export async function paste(input) {
  const player = /** @type {Player} */ (document.querySelector("bfscope-player"));
  const box = /** @type {HTMLTextAreaElement} */ (document.getElementById("input"));
  await player.ready;
  box.select();
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", input);
  // The paste gets a task of its own, as a real one does.
  await new Promise((resolve) => setTimeout(resolve, 100));
  // Not before: a first visit plays by itself, and one of its steps would pass for the picture.
  const drawn = new Promise((resolve) =>
    player.addEventListener("bfscope-step", () => resolve(performance.now())),
  );

  // The browser reports only tasks of over 50 ms.
  let longestTask = 0;
  const observer = new PerformanceObserver((tasks) => {
    longestTask = Math.max(longestTask, ...tasks.getEntries().map(({ duration }) => duration));
  });
  observer.observe({ type: "longtask" });
  const began = performance.now();
  // A made-up paste has no default action, which a short text relies on.
  const untouched = box.dispatchEvent(
    new ClipboardEvent("paste", { clipboardData, cancelable: true }),
  );
  if (untouched) document.execCommand("insertText", false, input);
  const firstPicture = (await drawn) - began;
  await player.ready;
  player.shadowRoot?.querySelector("canvas")?.getContext("2d")?.getImageData(0, 0, 1, 1);
  const recorded = performance.now() - began;
  // Saving the input comes a little later, and counts too.
  await new Promise((resolve) => setTimeout(resolve, 600));
  observer.disconnect();
  box.blur();
  const mebibytes = Reflect.get(globalThis, "wasmMemory").buffer.byteLength / 2 ** 20;
  return { events: player.length, firstPicture, recorded, longestTask, mebibytes };
}

/** Each seek's work is its frame: the script, the layout that it causes, and the canvas's pixels. @param {number[]} shares Of the trace's length. */
export async function seek(shares) {
  const player = /** @type {Player} */ (document.querySelector("bfscope-player"));
  const canvas = player.shadowRoot?.querySelector("canvas");
  const times = [];
  for (const share of shares) {
    // Time for the last frame to leave the browser's other threads, which share the cores.
    await new Promise((resolve) => setTimeout(resolve, 25));
    let frameBegan = 0;
    requestAnimationFrame(() => {
      frameBegan = performance.now();
    });
    await player.seek(share * player.length);
    canvas?.getBoundingClientRect();
    canvas?.getContext("2d")?.getImageData(0, 0, 1, 1);
    times.push(performance.now() - frameBegan);
  }
  return times;
}

/** Steps drawn in a second, over two seconds of play or of dragging the timeline. @param {boolean} scrubs */
export async function animate(scrubs) {
  const player = /** @type {Player} */ (document.querySelector("bfscope-player"));
  const range = /** @type {HTMLInputElement} */ (player.shadowRoot?.querySelector("[type=range]"));
  await player.seek(player.length / 2);
  const counting = new AbortController();
  let drawn = 0;
  player.addEventListener("bfscope-step", () => drawn++, { signal: counting.signal });
  // With no speed, play would begin move by move.
  player.speed = player.length / 30;
  if (!scrubs) player.play();
  const began = await new Promise(requestAnimationFrame);
  let [now, longestFrame] = [began, 0];
  while (now - began < 2000) {
    if (scrubs) {
      range.valueAsNumber = (player.length * (now - began + 1)) / 2000;
      range.dispatchEvent(new Event("input"));
    }
    const last = now;
    now = await new Promise(requestAnimationFrame);
    longestFrame = Math.max(longestFrame, now - last);
  }
  player.pause();
  player.speed = null;
  counting.abort();
  return { rate: (1000 * drawn) / (now - began), longestFrame };
}

/** Changes the site's input, or adds and removes a player, again and again. @param {{ inputs: string[], times: number, players: boolean }} work */
export async function churn({ inputs, times, players }) {
  const box = /** @type {HTMLTextAreaElement} */ (document.getElementById("input"));
  const own = /** @type {Player} */ (document.querySelector("bfscope-player"));
  for (let turn = 0; turn < times; turn++) {
    const input = inputs[turn % inputs.length];
    const player = players ? /** @type {Player} */ (own.cloneNode()) : own;
    if (players) {
      player.setAttribute("input", input);
      own.after(player);
    } else {
      box.select();
      document.execCommand("insertText", false, input);
      await new Promise(requestAnimationFrame);
    }
    await player.ready;
    if (players) player.remove();
  }
  return Reflect.get(globalThis, "wasmMemory").buffer.byteLength / 2 ** 20;
}
