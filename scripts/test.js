import "./build.js";
import { WASM_FLAGS } from "./build-wasm.js";
import { bindgenTool } from "./setup/bindgen.js";
import { binOf } from "./setup/packages.js";
import { ensurePrograms, FULL, runPlaywright } from "./setup/playwright.js";
import { ensureLinters, nativeEnvironment, wasmEnvironment } from "./setup/rust.js";
import { run, say } from "./setup/shell.js";

const [native, wasm] = [nativeEnvironment(), wasmEnvironment()];
const strict = ["--", "-D", "warnings"];

say("checking format, lints and types");
ensureLinters(native);
run("cargo", ["fmt", "--check"], { env: native });
run("cargo", ["clippy", "--quiet", "--all-targets", ...strict], { env: native });
run(
  "cargo",
  [
    "clippy",
    "--quiet",
    "--lib",
    "--test",
    "boundary",
    "--features",
    "doctor",
    ...WASM_FLAGS,
    ...strict,
  ],
  {
    env: wasm,
  },
);
run(process.execPath, [
  binOf("@biomejs/biome", "biome"),
  "ci",
  "--error-on-warnings",
  "--colors=off",
]);
run(process.execPath, [binOf("typescript", "tsc")]);

say("testing the engine");
run("cargo", ["test", "--quiet"], { env: native });
run("cargo", ["test", "--test", "boundary", ...WASM_FLAGS], {
  env: { ...wasm, CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUNNER: bindgenTool("test-runner") },
});

say("testing the page and the listings");
ensurePrograms();
await runPlaywright(["--grep-invert", FULL]);
