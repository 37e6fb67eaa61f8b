// Runs a Go test binary with the loops, under Node.js:
//   GOOS=js GOARCH=wasm go test -tags simd128 -exec "node $PWD/models/numeric/internal/loops/wasm/run.js" ...
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import process from "node:process";
import { pathToFileURL } from "node:url";

import { linkLoops } from "./link.js";

const goRoot = execFileSync("go", ["env", "GOROOT"], { encoding: "utf8" }).trim();
Object.assign(globalThis, { fs, path });
await import(pathToFileURL(path.join(goRoot, "lib/wasm/wasm_exec.js")).href);

const go = new Go();
go.argv = process.argv.slice(2);
go.exit = process.exit;
const binary = fs.readFileSync(go.argv[0]);
const program = await linkLoops(
  (name) => fs.promises.readFile(new URL(name, import.meta.url)),
  go.importObject,
  async (imports) => (await WebAssembly.instantiate(binary, imports)).instance,
);
await go.run(program);
