// Times the built site in Chromium, beside its peers. See docs/performance.md for the method.
import "./build.js";

// Imported only now, since it needs what the build makes.
await import("./bench/report.js");
