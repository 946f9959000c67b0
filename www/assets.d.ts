// What the bundler makes of files that are not scripts, and a package with no types.

/** For the service worker: the site's files, each with its SHA-256 in base64. */
declare const RELEASE: Record<string, string>;

/** For the service worker: the same for the files that are fetched only when they are wanted. */
declare const ON_DEMAND: Record<string, string>;

/** Within the site's scripts: fetches a script on demand, and gives its exports. See launch.js. */
declare function loadEntry(entry: "engine"): Promise<typeof import("./site-engine.js")>;
declare function loadEntry(entry: "site"): Promise<unknown>;
declare function loadEntry(entry: "doctor"): Promise<typeof import("./doctor-page.js")>;
declare function loadEntry(entry: "editor"): Promise<typeof import("./site/doctor/code-editor.js")>;

/** Within the site's scripts: the text of a script that needs no other file. See launch.js. */
declare function scriptOf(entry: "figure" | "lesson"): string;

/** Within the site's scripts: the text of dist/old-browser.js. */
declare const OLD_BROWSER_SCRIPT: string;

declare module "*.css" {
  const text: string;
  export default text;
}

declare module "*.wasm" {
  /** Of the gzipped file. */
  const base64: string;
  export default base64;
}

declare module "gifenc" {
  export function GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, options: object): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
    bytesView(): Uint8Array;
  };
}
