// What the bundler makes of files that are not scripts, and a package with no types.

/** For the service worker: the site's files, each with its SHA-256 in base64. */
declare const RELEASE: Record<string, string>;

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
