// Chromium, the command to compare with, and scratch folders.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

import axe from "axe-core";
import * as esbuild from "esbuild";
import { type Browser, type Page, chromium } from "playwright-core";

export const ROOT = path.resolve(import.meta.dirname, "../..");
const BINARY = process.env.EM_ITEMS ?? path.join(ROOT, "target/debug/em-items");

const scratch = mkdtempSync(path.join(tmpdir(), "em-items-web-"));
process.on("exit", () => {
  rmSync(scratch, { recursive: true, force: true });
});

/** A new folder with these files, and with copies of these folders of testdata. */
export function folderWith(files: Record<string, string | Uint8Array>, copies: Record<string, string> = {}): string {
  const folder = mkdtempSync(path.join(scratch, "case-"));
  for (const [name, source] of Object.entries(copies)) {
    cpSync(path.resolve(ROOT, "testdata", source), path.join(folder, name), { recursive: true });
  }
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), content);
  }
  return folder;
}

/** Every file below a folder, by its path with `/`. */
export function contents(folder: string): Record<string, Uint8Array> {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map((file) => path.join(file.parentPath, file.name));
  const named = paths.map((file) => [path.relative(folder, file).replaceAll(path.sep, "/"), new Uint8Array(readFileSync(file))] as const);
  return Object.fromEntries(named);
}

export function command(folder: string, ...args: string[]): { stdout: string; stderr: string } {
  const env = { ...process.env, EM_ITEMS_STATE_DIR: path.join(scratch, "state"), GITHUB_ACTIONS: "" };
  const run = spawnSync(BINARY, args, { cwd: folder, env, encoding: "utf8", maxBuffer: 1 << 28 });
  assert.ifError(run.error);
  return run;
}

export function launch(): Promise<Browser> {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const onPath = ["chromium", "google-chrome"].flatMap((name) => folders.map((folder) => path.join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? onPath.find((file) => existsSync(file));
  assert(executablePath, "put chromium on the PATH, or name it in CHROMIUM");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** Serves the built page on this computer. */
export async function serve(): Promise<{ url: string; stop: () => Promise<void> }> {
  const server = await esbuild.context({});
  const { port } = await server.serve({ servedir: path.join(ROOT, "web/dist"), host: "127.0.0.1" });
  return { url: `http://127.0.0.1:${String(port)}/`, stop: () => server.dispose() };
}

/** Fails on a serious or critical fault of accessibility, or a page wider than its window, in both schemes. */
export async function assertAccessible(page: Page): Promise<void> {
  await page.evaluate(axe.source);
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate<axe.AxeResults>("axe.run({ preload: false })");
    const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    assert.deepEqual(serious.map(({ id, nodes }) => `${id}: ${nodes[0]?.html ?? ""}`), []);
  }
  assert(await page.evaluate("document.documentElement.scrollWidth <= innerWidth"));
}
