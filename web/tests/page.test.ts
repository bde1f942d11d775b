// The page for browsers, held against the command.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, truncateSync } from "node:fs";
import path from "node:path";
import { after, afterEach, test } from "node:test";

import { unzipSync, zipSync } from "fflate";
import type { Page } from "playwright-core";

import { assertAccessible, command, contents, folderWith, launch, serve } from "./support.ts";

const [browser, server] = await Promise.all([launch(), serve()]);
after(() => Promise.all([browser.close(), server.stop()]));

const faults: string[] = [];
afterEach(() => {
  assert.deepEqual(faults.splice(0), [], "the page threw, or made a request after loading");
});

async function open(hash = ""): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 390, height: 800 } });
  page.setDefaultTimeout(120_000);
  await page.goto(server.url + hash);
  page.on("pageerror", (error) => faults.push(error.message));
  page.context().on("request", (request) => {
    if (!request.url().startsWith("blob:")) {
      faults.push(request.url());
    }
  });
  return page;
}

/** The result, once it is up to date. */
async function result(page: Page): Promise<string> {
  return (await page.locator('#result[aria-busy="false"]').innerText()).replace(/\s+/g, " ");
}

async function choose(page: Page, input: "folder" | "files", file: string): Promise<void> {
  await page.locator(`#${input}`).setInputFiles(file);
  await page.getByText(`Loaded: ${path.basename(file)}`).waitFor();
}

async function goTo(page: Page, tab: string): Promise<void> {
  await page.getByRole("link", { name: tab, exact: true }).click();
  await page.locator("[aria-current]", { hasText: tab }).waitFor();
}

async function downloaded(page: Page): Promise<Buffer> {
  await result(page);
  const [download] = await Promise.all([page.waitForEvent("download"), page.locator("#download").click()]);
  return readFileSync(await download.path());
}

/** Each finding in full, as the page or the command's own page has it. */
async function findings(page: Page): Promise<string[]> {
  return page.locator("article").allTextContents();
}

async function assertFindingsAreTheCommands(page: Page, folder: string, ...args: string[]): Promise<void> {
  await result(page);
  const report = JSON.parse(command(folder, "lint", ...args, "--format", "json").stdout) as { findings: unknown[] };
  const commands = await browser.newPage();
  await commands.setContent(command(folder, "lint", ...args, "--format", "html").stdout);
  assert(report.findings.length > 0);
  assert.equal((await findings(page)).length, report.findings.length);
  assert.deepEqual(await findings(page), await findings(commands));
  await commands.close();
}

for (const group of ["example", "cases/items", "cases/yaml"]) {
  test(`findings and fixed bytes are the command's on testdata/${group}`, async () => {
    const [page, folder] = [await open(), folderWith({}, { server: group })];
    await choose(page, "folder", path.join(folder, "server"));
    await assertFindingsAreTheCommands(page, folder, "server");
    await page.getByLabel("EliteMobs release").fill("10.7.2");
    await assertFindingsAreTheCommands(page, folder, "server", "--elitemobs", "10.7.2");

    await goTo(page, "Fix");
    for (const flags of [[], ["--unsafe-fixes"]]) {
      await page.getByLabel("Also make guesses").setChecked(flags.length > 0);
      const fixed = folderWith({}, { server: group });
      command(fixed, "lint", "server", "--elitemobs", "10.7.2", "--fix", ...flags);
      assert.deepEqual({ ...unzipSync(await downloaded(page)) }, changed(folder, fixed));
    }
  });
}

/** The files of `server` that differ in the second folder. */
function changed(before: string, now: string): Record<string, Uint8Array> {
  const old = contents(path.join(before, "server"));
  const files = Object.entries(contents(path.join(now, "server")));
  return Object.fromEntries(files.filter(([name, bytes]) => Buffer.compare(bytes, old[name] ?? Buffer.of()) !== 0));
}

const OLD_SERVER = {
  "server/plugins/EliteMobs/ItemSettings.yml": "useEliteEnchantments: true\n",
  "server/plugins/EliteMobs/SpecialItemSystems.yml": "challengeChance: 0.5\n",
  "server/plugins/EliteMobs/customitems/bow.yml": "material: BOW\nname: &cWinter Bow\nenchantments:\n- HUNTER,2\n",
  "server/logs/latest.log": "[EliteMobs] Enabling EliteMobs v10.7.2\n",
  "server/world/region/r.0.0.mca": "",
};

test("a zip and a tar.gz read as their folder, and migrate gives the command's bytes", async () => {
  const [page, folder, migrated] = [await open(), folderWith(OLD_SERVER), folderWith(OLD_SERVER)];
  command(migrated, "migrate", "server", "--write");
  const archives = folderWith({ "server.zip": zipSync(contents(path.join(folder, "server"))) });
  execFileSync("tar", ["-czf", path.join(archives, "server.tar.gz"), "."], { cwd: path.join(folder, "server") });
  for (const name of ["server.zip", "server.tar.gz"]) {
    await goTo(page, "Check");
    await choose(page, "files", path.join(archives, name));
    assert.match(await result(page), /EliteMobs 10\.7\.2 \(from logs\/latest\.log\)/);
    await assertFindingsAreTheCommands(page, archives, name);
    await goTo(page, "Migrate");
    assert.match(await result(page), /-- HUNTER,2 \+- elitemobs:hunter,2/);
    assert.deepEqual({ ...unzipSync(await downloaded(page)) }, changed(folder, migrated));
  }
});

test("a dropped server gives its settings and its guide, and its world is never read", async () => {
  const [page, folder] = [await open(), folderWith(OLD_SERVER)];
  // More than WebAssembly can hold.
  truncateSync(path.join(folder, "server/world/region/r.0.0.mca"), 5 * 2 ** 30);
  const devTools = await page.context().newCDPSession(page);
  const data = { items: [], files: [path.join(folder, "server")], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"] as const) {
    await devTools.send("Input.dispatchDragEvent", { type, x: 100, y: 250, data });
  }
  await page.getByText("Loaded: server").waitFor();
  await assertFindingsAreTheCommands(page, folder, "server");
  await goTo(page, "Calculator");
  assert.match(await result(page), /14,641 without 36% 1% 32% 31%.*Settings from server\/plugins\/EliteMobs/);
  await goTo(page, "Guide");
  await page.getByLabel("Language").selectOption("de");
  command(folder, "guide", "server", "--language", "de", "--output", "guide.html");
  assert.equal((await downloaded(page)).toString(), readFileSync(path.join(folder, "guide.html"), "utf8"));
});

test("the calculator needs no files, and a link carries its inputs", async () => {
  const page = await open("#calculate");
  await page.getByLabel("Weight to reach").fill("20");
  await page.getByLabel("EliteMobs release").fill("9.6.3");
  const figures = await result(page);
  assert.match(figures, /86\.76%/);
  await assertAccessible(page);
  assert.equal(await result(await open(new URL(page.url()).hash)), figures);
  await page.getByLabel("EliteMobs release").fill("1.21.4");
  assert.match(await result(page), /that is a version of Minecraft/);
});

test("pasted text is checked as it is typed, and stays text", async () => {
  const page = await open();
  await page.getByText("Or paste one file").click();
  await page.getByLabel("Text").pressSequentially("material: IRON_SWROD");
  assert.match(await result(page), /1 error.*Did you mean IRON_SWORD/);
  await page.getByLabel("Text").fill("material: <img src=x>");
  assert.match(await result(page), /<img src=x> is not a material/);
  await page.getByLabel("Text").fill("material: IRON_SWORD");
  assert.match(await result(page), /no problems/);
});

test("bad input gets the command's message, and the page goes on working", async () => {
  const page = await open();
  const folder = folderWith({
    "damaged.tar.gz": "this is no archive",
    "photos/notes.txt": "nothing of the plugin",
    "large.yml": `material: BOW\n#${"x".repeat(9 << 20)}\n`,
    "deep.yml": `material: ${"[".repeat(5000)}\n`,
  });
  for (const [input, name] of [["files", "damaged.tar.gz"], ["folder", "photos"]] as const) {
    await choose(page, input, path.join(folder, name));
    const errors = command(folder, "lint", name).stderr.replaceAll("`", "").replace(/\s+/g, " ").split("error: ");
    assert(errors.length > 1);
    for (const error of errors.slice(1)) {
      assert((await result(page)).includes(error.trim()), `${error} is not in ${await result(page)}`);
    }
  }
  for (const name of ["large.yml", "deep.yml"]) {
    await choose(page, "files", path.join(folder, name));
    await assertFindingsAreTheCommands(page, folder, name);
  }
  await page.getByRole("button", { name: "Try an example" }).click();
  assert.match(await result(page), /Checked 6 files: 3 errors/);
  await assertAccessible(page);
  await goTo(page, "Fix");
  assert.match(await result(page), /\+name: '&cEmber Axe'/);
  await assertAccessible(page);
});

test("the browser refuses the page and its workers any connection", async () => {
  const page = await browser.newPage();
  await page.goto(server.url);
  const attempt = `fetch("${server.url}").then(() => "sent", () => "refused")`;
  assert.equal(await page.evaluate(attempt), "refused");
  const [worker] = await Promise.all([page.waitForEvent("worker"), page.getByText("Try an example").click()]);
  assert.equal(await worker.evaluate(attempt), "refused");
});
