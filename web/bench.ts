// Measures the built page on a server's folder: `npm run bench -- FOLDER`, with EM_ITEMS set to a release build.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";

import { ROOT, contents, launch, serve } from "./tests/support.ts";

const RUNS = 10;
const folder = path.resolve(process.env.INIT_CWD ?? ".", process.argv[2] ?? ".");

/** The mean processor time of the command, in milliseconds, by the shell's own count. */
function commandTime(): number {
  const script = `TIMEFORMAT='%3U %3S'; time for _ in $(seq ${String(RUNS)}); do "$EM_ITEMS" lint "$0" >/dev/null 2>&1; done`;
  const [user = NaN, system = NaN] = spawnSync("bash", ["-c", script, folder], { encoding: "utf8" }).stderr.split(" ").map(Number);
  return ((user + system) * 1000) / RUNS;
}

const [browser, server] = await Promise.all([launch(), serve()]);
const page = await browser.newPage();
await page.goto(server.url);
const done = page.locator('#result[aria-busy="false"] .verdict');

const start = performance.now();
await page.locator("#folder").setInputFiles(folder);
await done.waitFor({ timeout: 120_000 });
const first = performance.now() - start;

// From asking again until the verdict stands in the page. Nothing runs in parallel, so this bounds the processor time.
const again = `new Promise((resolve) => {
  const [result, start] = [document.getElementById("result"), performance.now()];
  document.getElementById("options").dispatchEvent(new Event("input"));
  new MutationObserver(() => resolve(performance.now() - start)).observe(result, { childList: true });
})`;
const times: number[] = [];
for (let run = 0; run < RUNS; run++) {
  times.push(await page.evaluate<number>(again));
}
const median = times.sort((a, b) => a - b)[RUNS / 2] ?? NaN;

// Linux alone tells a process's peak.
const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
const peaks = processInfo
  .filter(({ type }) => type === "renderer")
  .map(({ id }) => Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${String(id)}/status`, "utf8"))?.[1]));
const size = Object.values(contents(path.join(ROOT, "web/dist"))).reduce((sum, bytes) => sum + gzipSync(bytes).length, 0);

console.log(await done.innerText());
console.log(`Size, gzipped: ${(size / 1e6).toFixed(2)} MB (at most 1.5)`);
console.log(`First verdict, with reading the files: ${first.toFixed(0)} ms`);
console.log(`Verdict once loaded: ${median.toFixed(0)} ms, ${(median / commandTime()).toFixed(1)} times the command (at most 5)`);
console.log(`Peak memory of the tab's process: ${(Math.max(...peaks) / 1000).toFixed(0)} MB (under 200)`);
await Promise.all([browser.close(), server.stop()]);
