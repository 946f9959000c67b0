// The files of one run: its standard streams, an empty folder, and the harness's two channels.
import { MOST_ERRORS, MOST_WRITTEN } from "./limits.js";

const FOLDER = "/tmp";
/** In the order of their descriptors, from 1. */
const OUTPUTS = ["stdout", "stderr", "steps", "report"];

/**
 * @param {any} FS Emscripten's file system.
 * @param {Record<"steps" | "report", (text: string) => void>} channels
 */
export function createStreams(FS, channels) {
  /** @type {Record<string, Uint8Array<ArrayBuffer>[]>} */
  let kept = {};
  let written = 0;
  const decoder = new TextDecoder();

  for (const name of ["stdin", "stdout", "stderr"]) FS.unlink(`/dev/${name}`);
  for (const [index, name] of OUTPUTS.entries()) {
    const device = FS.makedev(100, index);
    FS.registerDevice(device, {
      /** @param {unknown} _ @param {Int8Array} heap @param {number} start @param {number} length */
      write(_, heap, start, length) {
        const bytes = new Uint8Array(heap.slice(start, start + length).buffer);
        if (name === "steps" || name === "report") channels[name](decoder.decode(bytes));
        else kept[name].push(bytes);
        return length;
      },
    });
    FS.mkdev(`/dev/${name}`, device);
  }

  const { write } = FS;
  /** @param {{ path: string }} stream @param {[Int8Array, number, number]} rest */
  FS.write = (stream, ...rest) => {
    const isCounted = stream.path !== "/dev/steps" && stream.path !== "/dev/report";
    if (isCounted) written += rest[2];
    return isCounted && written > MOST_WRITTEN ? rest[2] : write(stream, ...rest);
  };
  FS.mount(FS.filesystems.MEMFS, {}, FOLDER);

  /** @param {string} name @param {number} [most] */
  function textOf(name, most = MOST_WRITTEN) {
    const whole = new Uint8Array(kept[name].reduce((sum, { length }) => sum + length, 0));
    let filled = 0;
    for (const bytes of kept[name]) {
      whole.set(bytes, filled);
      filled += bytes.length;
    }
    return decoder.decode(whole.subarray(0, most));
  }

  return {
    /** @param {string} program @param {string} input */
    reset(program, input) {
      for (const stream of FS.streams) if (stream) FS.close(stream);
      FS.unmount(FOLDER);
      FS.mount(FS.filesystems.MEMFS, {}, FOLDER);
      FS.chdir(FOLDER);
      written = Number.NEGATIVE_INFINITY;
      FS.writeFile("main.py", program);
      // A file and not a device, so that os.fstat(0) has its size.
      FS.writeFile("/dev/stdin", input);
      FS.open("/dev/stdin", "r");
      for (const name of OUTPUTS) FS.open(`/dev/${name}`, "w");
      kept = { stdout: [], stderr: [] };
      written = 0;
    },
    isFlooded: () => written > MOST_WRITTEN,
    printed: () => ({ output: textOf("stdout"), errors: textOf("stderr", MOST_ERRORS) }),
  };
}
