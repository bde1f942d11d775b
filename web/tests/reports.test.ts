// The pages that the command writes: the guide, and the reports of lint and diff.

import assert from "node:assert/strict";
import path from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";

import type { BrowserContextOptions, Page } from "playwright-core";

import { assertAccessible, command, folderWith, launch } from "./support.ts";

const browser = await launch();
after(() => browser.close());

const PHONE = { viewport: { width: 360, height: 740 } };
const MARKUP = "</script><img src=x onerror=alert(1)>";
const folder = folderWith(
  {
    "server/customitems/markup.yml": `material: BOW\nname: '&1${MARKUP}'\nlore:\n- '&8Dim &0lore'\n${JSON.stringify(MARKUP)}: 1\n`,
  },
  { server: "guide", old: "example", new: "example-changed" },
);

/** Opens what the command writes. The page fails the test if it throws or asks for anything. */
async function open(args: string[], options: BrowserContextOptions = {}): Promise<Page> {
  command(folder, ...args, "--output", "page.html");
  const page = await browser.newPage(options);
  await page.goto(pathToFileURL(path.join(folder, "page.html")).href);
  page.on("request", (request) => assert.fail(request.url()));
  page.on("pageerror", (error) => assert.fail(error));
  return page;
}

/** The two figures of a row of the calculator, without and with a ticket. */
async function figures(page: Page, row: string): Promise<number[]> {
  const cells = await page.locator(`[data-row="${row}"] td`).allInnerTexts();
  return cells.map((cell) => parseFloat(cell.replaceAll(",", "")) / (cell.includes("%") ? 100 : 1));
}

function assertShown(shown: number | undefined, exact: number | undefined, step: number): void {
  assert(Math.abs((shown ?? NaN) - (exact ?? NaN)) <= step / 2 + 1e-9, `${String(shown)} for ${String(exact)}`);
}

function json(...args: string[]): unknown {
  return JSON.parse(command(folder, ...args, "--server", "server", "--format", "json").stdout);
}

for (const release of ["10.9", "9.6.3"]) {
  test(`the calculator's figures are those of odds and plan on ${release}`, async () => {
    const page = await open(["guide", "server", "--elitemobs", release]);
    for (const [from, to] of [["0", "20"], ["16", "17"], ["31", "50"]] as const) {
      await page.getByLabel("Weight", { exact: true }).fill(from);
      await page.getByLabel("Weight to reach").fill(to);
      for (const [column, ticket] of [[], ["--ticket"]].entries()) {
        const flags = ["--elitemobs", release, ...ticket];
        const odds = json("odds", "--weight", from, ...flags) as { rows: Record<string, number>[] };
        for (const row of ["price", "success", "failure", "challenge", "critical"]) {
          assertShown((await figures(page, row))[column], odds.rows[0]?.[row], 0);
        }
        const plan = json("plan", "--from", from, "--to", to, ...flags) as Record<string, number>;
        assertShown((await figures(page, "survival"))[column], plan.survival, 0.0001);
        assertShown((await figures(page, "attempts"))[column], plan.attempts, 0.1);
        assertShown((await figures(page, "coins"))[column], plan.coins, 1);
        assertShown((await figures(page, "per_item"))[column], plan.coins_per_finished_item, 1);
      }
    }
    assert.equal(await page.locator("#chart polyline").count(), 2);
    assert.equal((await page.locator("#attempt").innerText()).includes("menu:"), release === "9.6.3");
  });
}

test("enchantments add up to the weight, and a bad number is named", async () => {
  const page = await open(["guide", "server", "--language", "de"]);
  for (const [name, level] of [["Schärfe", "7"], ["Haltbarkeit", "3"]] as const) {
    await page.locator("#enchantment").selectOption({ label: name });
    await page.locator("#level").fill(level);
    await page.locator("#add").press("Enter");
  }
  const odds = json("odds", "--enchant", "Schärfe,7", "--enchant", "Haltbarkeit,3") as { rows: { weight: number }[] };
  assert.equal(await page.locator("#weight").inputValue(), String(odds.rows[0]?.weight));
  assert.equal(await page.locator('[data-row="price"] td').first().innerText(), "14.641");
  await page.getByRole("button", { name: "Schärfe 7 entfernen" }).click();
  assert.equal(await page.locator("#weight").inputValue(), "3");
  await page.locator("#weight").fill("2.5");
  assert.equal(await page.locator("#weight-problem").innerText(), "Gib eine ganze Zahl von 0 bis 214 ein.");
  assert(await page.locator("#attempt").isHidden());
});

test("search finds an item, and links lead from it to its boss, its dungeon and back", async () => {
  const page = await open(["guide", "server"]);
  await page.getByRole("searchbox").fill("TIDE blade");
  const shown = page.locator(".entries > details:visible");
  assert.deepEqual(await shown.locator("summary").allInnerTexts(), ["Tide Blade"]);
  await shown.locator("summary").click();
  for (const [name, anchor] of [
    ["Crypt Warden", "boss-crypt-warden"],
    ["The Sunken Crypt", "dungeon-the-sunken-crypt"],
    ["Crypt Warden", "boss-crypt-warden"],
    ["Tide Blade", "item-tide-blade"],
  ] as const) {
    const hash = new URL(page.url()).hash || "#item-tide-blade";
    await page.locator(hash).getByRole("link", { name }).first().click();
    assert.equal(new URL(page.url()).hash, `#${anchor}`);
    assert(await page.locator(`#${anchor}`).isVisible());
  }
  await page.getByRole("searchbox").fill("no such thing");
  assert.equal(await page.locator("#found").innerText(), "Nothing has that name.");
});

test("the guide is accessible on a phone, and users' text stays text", async () => {
  const page = await open(["guide", "server"], PHONE);
  await page.evaluate("document.querySelectorAll('details').forEach((entry) => entry.open = true)");
  await assertAccessible(page);
  assert.equal(await page.locator("img").count(), 0);
  assert.equal(await page.getByText(MARKUP).count(), 1);
});

test("the guide is readable with scripts off", async () => {
  const page = await open(["guide", "server"], { ...PHONE, javaScriptEnabled: false });
  assert.equal(await page.locator("input:visible").count(), 0);
  assert(await page.getByRole("cell", { name: "14,641" }).isVisible());
  await page.locator("summary", { hasText: "Tide Blade" }).click();
  assert(await page.getByText("Sharpness V").first().isVisible());
});

test("lint's findings are filtered by level, rule and folder", async () => {
  const page = await open(["lint", "old", "server/customitems/markup.yml", "--format", "html"], PHONE);
  const rules = (): Promise<string[]> => page.locator("article:visible > code").allInnerTexts();
  assert.deepEqual((await rules()).slice(0, 3), ["item-missing", "unquoted-colour", "consumable-tier-not-allowed"]);
  assert.equal(await page.locator("article mark").first().innerText(), "keen_bok.yml");
  await assertAccessible(page);
  assert.equal(await page.locator("img").count(), 0);
  await page.getByLabel("Folder").selectOption("old/custombosses");
  assert.deepEqual(await rules(), ["item-missing"]);
  await page.getByLabel("Folder").selectOption("");
  await page.getByLabel("Rule").selectOption("unquoted-colour");
  assert.deepEqual(await rules(), ["unquoted-colour"]);
  await page.getByLabel("errors").uncheck();
  assert.deepEqual(await rules(), []);
});

test("the filter counts the repeats of a finding that is listed once", async () => {
  const repeated = folderWith(Object.fromEntries(["a", "b", "c", "d", "e"].map((name) => [`custombosses/${name}.yml`, "trails: FLAME\n"])));
  const page = await open(["lint", repeated, "--format", "html"]);
  assert.equal(await page.locator("article:visible").count(), 1);
  assert.equal(await page.locator(".filter output").innerText(), "Showing 5 of 5.");
  await page.getByLabel("5 errors").uncheck();
  assert.equal(await page.locator(".filter output").innerText(), "Showing 0 of 5.");
});

test("diff's page shows the changes", async () => {
  const page = await open(["diff", "old", "new", "--format", "html"], PHONE);
  assert(await page.getByRole("row", { name: "harbor_blade.yml" }).filter({ hasText: "never" }).first().isVisible());
  await assertAccessible(page);
});
