// Fetches Pyodide from the site's own files.
import built from "../../../build/python.json";

/** @import { Files, Progress, Reason } from "./types.js" */

export class PythonUnavailable extends Error {
  /** @param {Reason} reason @param {unknown} [cause] */
  constructor(reason, cause) {
    super(`Python cannot start: ${reason}`, { cause });
    this.reason = reason;
  }
}

export const BYTES = Object.values(built.sizes).reduce((sum, size) => sum + size);

/** A site that has Python, but not this page's, has had a new release. @returns {Promise<Reason>} */
async function whyAbsent() {
  const response = await fetch("python/version.txt", { cache: "no-store" });
  const version = response.ok ? (await response.text()).trim() : "";
  return /^\d[\w.]*$/.test(version) && version !== built.pyodide ? "outdated" : "missing";
}

/** @param {string} name @param {number} size @param {(bytes: number) => void} onBytes @param {AbortSignal} [signal] */
async function fetchFile(name, size, onBytes, signal) {
  const response = await fetch(`python/${built.pyodide}/${name}`, { signal });
  const file = new Uint8Array(size);
  let filled = 0;
  const reader = response.ok && response.body?.getReader();
  while (reader && filled <= size) {
    const { value } = await reader.read();
    if (!value) break;
    file.set(value.subarray(0, size - filled), filled);
    filled += value.length;
    onBytes(value.length);
  }
  // A host may answer with a page of its own, such as a sign-in.
  if (filled !== size) throw new PythonUnavailable(await whyAbsent());
  return file;
}

/**
 * Progress counts unpacked bytes against the sizes that the build saw, so gzip changes nothing.
 * @param {(progress: Progress) => void} onProgress @param {AbortSignal} [signal]
 * @returns {Promise<Files>}
 */
export async function download(onProgress, signal) {
  if (location.protocol === "file:") throw new PythonUnavailable("file");
  let loaded = 0;
  let hasFailed = false;
  /** @param {number} bytes */
  const count = (bytes) => {
    loaded = Math.min(BYTES, loaded + bytes);
    if (!hasFailed) onProgress({ loaded, total: BYTES });
  };
  count(0);
  try {
    const files = Object.entries(built.sizes).map(async ([name, size]) => [
      name,
      await fetchFile(name, size, count, signal),
    ]);
    return Object.fromEntries(await Promise.all(files));
  } catch (error) {
    hasFailed = true;
    if (error instanceof PythonUnavailable) throw error;
    throw new PythonUnavailable(error instanceof RangeError ? "memory" : "offline", error);
  }
}
