import { buildWasm } from "./build-wasm.js";
import { ensurePackages } from "./setup/packages.js";
import { say } from "./setup/shell.js";

ensurePackages();
await buildWasm();
// Imported only now, since it needs the packages.
await (await import("./bundle.js")).bundle();
say("built dist/");
