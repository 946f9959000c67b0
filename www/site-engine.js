// The site's wasm is a script of its own, so that the page is laid out while it is still arriving.
export { default as wasm } from "../build/site.wasm";
