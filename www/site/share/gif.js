import { GIFEncoder } from "gifenc";
import { nextTask } from "../../engine/run.js";
import { DENSITY } from "./figure.js";
import { planFrames } from "./frames.js";
import { gifPalette, TRANSPARENT } from "./gif-palette.js";

/** Well inside what the strictest hosts take: 500 frames and 5 MB. */
const [MOST_FRAMES, MOST_BYTES] = [240, 4_900_000];
/** dev.to's limit on width × height × frames. */
const MOST_PIXELS = 100_000_000;
const [EVENT_MS, SAMPLE_MS, FIRST_MS, PAUSE_MS] = [900, 150, 1200, 3500];

/**
 * @typedef {object} Job
 * @property {import("./figure.js").Figure} figure
 * @property {number} pace 2 is twice as fast.
 * @property {AbortSignal} signal
 * @property {(share: number) => void} onProgress
 */

/** How many frames stay within the pixel limit. @param {{ width: number, height: number }} size @param {number} density */
const framesThatFit = ({ width, height }, density) =>
  Math.floor(MOST_PIXELS / (width * height * density ** 2));

/** The GIF, or if it grows too large, how many frames would fit. @param {Job} job @param {number} most */
async function encode({ figure, pace, signal, onProgress }, most) {
  const { run, canvas, context, design } = figure;
  const plan = planFrames(run, design.from, design.to, most);
  const parting = figure.comparison?.moment?.step ?? -1;
  const isAmong = parting >= design.from && parting <= design.to;
  const steps = [...new Set([...plan.steps, ...(isAmong ? [parting] : [])])].sort((a, b) => a - b);
  // Sharpness is given up before any step is, a quarter at a time so that the sides stay whole.
  let density = DENSITY;
  while (framesThatFit(design, density) < steps.length) density -= 0.25;
  figure.setDensity(density);
  const { table, indexOf } = gifPalette(figure.palette);
  const gif = GIFEncoder();
  const indices = new Uint8Array(canvas.width * canvas.height);
  let before = new Int32Array(indices.length);

  for (const [frame, step] of steps.entries()) {
    await nextTask();
    signal.throwIfAborted();
    if (run.freed) throw new DOMException("The input changed", "AbortError");
    // It pauses on the answer, and on where two searches part.
    const pauses = frame === steps.length - 1 || step === parting;
    figure.draw(step, plan.sampled && frame > 0 && !pauses);
    const pixels = new Int32Array(
      context.getImageData(0, 0, canvas.width, canvas.height).data.buffer,
    );
    // What did not change is left transparent, and costs almost nothing.
    for (let at = 0; at < pixels.length; at++) {
      indices[at] = pixels[at] === before[at] ? TRANSPARENT : indexOf(pixels[at]);
    }
    before = pixels;
    await nextTask();
    const delay = pauses
      ? PAUSE_MS
      : frame
        ? (plan.sampled ? SAMPLE_MS : EVENT_MS) / pace
        : FIRST_MS;
    const later = { transparent: true, transparentIndex: TRANSPARENT };
    gif.writeFrame(indices, canvas.width, canvas.height, {
      delay,
      dispose: 1,
      ...(frame ? later : { palette: table }),
    });
    if (gif.bytesView().length > MOST_BYTES) return Math.floor(frame * 0.7);
    onProgress((frame + 1) / steps.length);
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: "image/gif" });
}

/** Rejects with an `AbortError` if it is cancelled. @param {Job} job */
export async function makeGif(job) {
  // One frame is kept for the step at which two searches part.
  for (let most = Math.min(MOST_FRAMES, framesThatFit(job.figure.design, 1) - 1); ; ) {
    const result = await encode(job, Math.max(3, most));
    if (result instanceof Blob) return result;
    most = result;
  }
}
