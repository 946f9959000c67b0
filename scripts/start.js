import "./build.js";
import { join } from "node:path";
import { filesOf, serve } from "./serve.js";
import { root } from "./setup/shell.js";

const { url } = await serve(filesOf(join(root, "dist")), Number(process.env.PORT ?? 8080));
console.log(`bfscope is at ${url}`);
