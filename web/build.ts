// Builds the page into dist/. With --serve, it then serves the page on this computer.

import { execFileSync } from "node:child_process";
import { copyFileSync, existsSync, readFileSync, readdirSync, rmSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";

import * as esbuild from "esbuild";

const TARGET = "wasm32-unknown-unknown";
const TARGET_DIR = "../target/web";
/** As much as a thread has in the command, since deep YAML and Lua are read by recursion. */
const STACK_BYTES = 2 << 20;

function run(program: string, ...args: string[]): void {
  execFileSync(program, args, { stdio: "inherit" });
}

/** The tool must be of the same version as the crate. */
function bindgenTool(): string {
  const version = /^wasm-bindgen = "=(.+)"$/m.exec(readFileSync("wasm/Cargo.toml", "utf8"))?.[1] ?? "";
  const root = `${TARGET_DIR}/wasm-bindgen-${version}`;
  if (!existsSync(`${root}/bin`)) {
    run("cargo", "install", "--debug", `wasm-bindgen-cli@${version}`, "--bin", "wasm-bindgen", "--root", root);
  }
  return `${root}/bin/wasm-bindgen`;
}

function buildWasm(): Buffer {
  const where = ["--manifest-path", "wasm/Cargo.toml", "--target", TARGET, "--target-dir", TARGET_DIR];
  run("cargo", "rustc", "--release", "--locked", ...where, "--", `-Clink-arg=-zstack-size=${String(STACK_BYTES)}`);
  const wasm = `${TARGET_DIR}/${TARGET}/release/em_items_web.wasm`;
  const trimmed = ["--remove-name-section", "--remove-producers-section", "--omit-default-module-path"];
  run(bindgenTool(), wasm, "--target", "web", "--out-dir", "build", ...trimmed);
  return readFileSync("build/em_items_web_bg.wasm");
}

function exampleFiles(): Record<string, string> {
  const files: Record<string, string> = {};
  for (const entry of readdirSync("../testdata/example", { recursive: true, withFileTypes: true })) {
    if (entry.isFile()) {
      const file = path.join(entry.parentPath, entry.name);
      files[path.relative("../testdata", file).replaceAll(path.sep, "/")] = readFileSync(file, "utf8");
    }
  }
  return files;
}

const wasm = buildWasm();
const bundled = { bundle: true, minify: true, target: "es2022" };
const worker = await esbuild.build({ ...bundled, entryPoints: ["src/worker.ts"], write: false });
rmSync("dist", { recursive: true, force: true });
await esbuild.build({
  ...bundled,
  entryPoints: ["src/main.ts", "src/page.css"],
  outdir: "dist",
  define: {
    WORKER_SOURCE: JSON.stringify(worker.outputFiles[0]?.text),
    GZIPPED_WASM_IN_BASE64: JSON.stringify(gzipSync(wasm, { level: 9 }).toString("base64")),
    EXAMPLE: JSON.stringify(exampleFiles()),
  },
});
copyFileSync("src/index.html", "dist/index.html");

if (process.argv.includes("--serve")) {
  const server = await esbuild.context({});
  const { port } = await server.serve({ servedir: "dist", host: "127.0.0.1" });
  console.log(`The page is at http://127.0.0.1:${String(port)}/ until you press Ctrl+C.`);
}
