// The HTML report in headless Chromium. `.ci/browser` runs this.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";

const { chromium } = createRequire(import.meta.url)("playwright-core");
const folder = mkdtempSync(join(tmpdir(), "gatherkin-"));
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: ["--disable-gpu", "--disable-quic"] });
after(() => browser.close().then(() => rmSync(folder, { recursive: true })));

const sample = JSON.parse(readFileSync(new URL("format-1.json", import.meta.url), "utf8"));
const mended = (scenario) => (scenario.outcome === "failed" ? { ...scenario, outcome: "passed" } : scenario);

/** Opens the report of `scenarios`, against a baseline in which the failed ones passed. */
async function open(context, scenarios, width = 1200) {
  writeFileSync(join(folder, "run.json"), JSON.stringify({ ...sample, scenarios }));
  writeFileSync(join(folder, "main.json"), JSON.stringify({ ...sample, scenarios: scenarios.map(mended) }));
  const command = ["report", "run.json", "--baseline", "main.json", "--html", "report.html"];
  const env = { XDG_DATA_HOME: folder };
  assert.equal(spawnSync(process.env.GATHERKIN, command, { cwd: folder, env, stdio: ["ignore", "ignore", "inherit"] }).status, 1);

  const page = await browser.newPage({ viewport: { width, height: 800 }, offline: true });
  const trouble = [];
  page.on("pageerror", (error) => trouble.push(error.message));
  page.on("console", (message) => trouble.push(message.text()));
  page.on("request", (request) => request.isNavigationRequest() || trouble.push(request.url()));
  context.after(() => assert.deepEqual(trouble, []));
  await page.goto(pathToFileURL(join(folder, "report.html")).href);
  return page;
}

const names = (page) => page.locator(".scenario .name").allTextContents();

async function go(page, view) {
  await page.click(`nav [data-view=${view}]`);
  await page.waitForSelector(`nav [data-view=${view}][aria-current]`);
}

test("it opens on the regressions, by rule and ruling", async (context) => {
  const page = await open(context, sample.scenarios);
  assert.match(await page.textContent("h1"), /2 regressions/);
  assert.deepEqual(await names(page), ["A second Aldra arrives and one of them goes", "The Page copies Aldra and stays"]);
  assert.match(await page.textContent(".broken-claims"), /Rule 704\.5j.*Mirror Page 3fa9c1d2/);
  assert.match(await page.textContent(".at-fault"), /Then Alice controls 1 creature.*2 creatures, not 1/);
  assert.match(await page.textContent(".board"), /newcomer \(2\/3\)/);
  assert.match(await page.textContent(".log"), /Warden resolves608\.3/);
});

test("it searches and filters, and a reload keeps both", async (context) => {
  const page = await open(context, sample.scenarios);
  await go(page, "scenarios");
  assert.equal((await names(page)).length, 6);
  await page.fill("#search", "mirror 707.2");
  assert.equal((await names(page)).length, 2);
  await page.selectOption("#outcome", "passed");
  await page.reload();
  assert.deepEqual(await names(page), ["The copy of a grown Scribe is small"]);
  await page.selectOption("#change", "regressed");
  assert.match(await page.textContent("#status"), /^0 of 6/);
});

test("a failure opens by keyboard and has a link of its own", async (context) => {
  const page = await open(context, sample.scenarios);
  await page.keyboard.press("/");
  await page.keyboard.type("Aldra");
  const second = page.locator(".scenario").nth(1);
  for (let presses = 0; !(await second.locator("summary:focus").count()); presses++) {
    assert.ok(presses < 40, "Tab never reaches the scenario");
    await page.keyboard.press("Tab");
  }
  await page.keyboard.press("Enter");
  assert.match(await second.locator(".message").textContent(), /nobody asked Alice/);
  await second.locator(".permalink").click();
  await page.reload();
  assert.deepEqual(await names(page), ["The Page copies Aldra and stays"]);
  assert.ok(await page.isVisible(".message"));
});

test("the rulebook and the rulings lead to their scenarios", async (context) => {
  const page = await open(context, sample.scenarios);
  await go(page, "rulebook");
  const sign = (rule) => page.textContent(`.cells [title^="${rule}:"]`);
  assert.deepEqual(await Promise.all(["704.5j", "702.22a", "100.1"].map(sign)), ["✗", "…", ""]);
  await page.click('.section:has([title^="704.5j:"]) summary');
  await page.click('.rules a:text-is("Rule 704.5j")');
  await page.waitForSelector(".scenario");
  assert.equal((await names(page)).length, 3);
  await go(page, "rulings");
  assert.match(await page.textContent(".card summary"), /Mirror Page2 rulings.*1 failing.*1 passed/);
});

test("hostile text stays text, and fits a phone", async (context) => {
  const hostile = `</script><img src=x onerror="console.log(1)"><!-- ]]> ${"w".repeat(300)}\x1b`;
  const spoil = (it) => ({
    ...it, name: hostile, statement: hostile, file: hostile, message: hostile, board: [hostile],
    steps: it.steps.map((step) => ({ ...step, text: hostile })), log: [{ step: 0, text: hostile, rule: "601.2" }],
  });
  const page = await open(context, sample.scenarios.map(spoil), 360);
  assert.equal((await names(page))[0], hostile.replace("\x1b", "␛"));
  for (const view of ["regressions", "scenarios", "rulebook", "rulings"]) {
    await go(page, view);
    assert.equal(await page.locator("img").count(), 0);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, view);
  }
});

test("10,000 scenarios are searched whole and drawn a page at a time", async (context) => {
  const many = Array.from({ length: 10_000 }, (_, n) =>
    ({ ...sample.scenarios[n % 6], id: `${n}`, fingerprint: `${n}`, name: `Case ${n}.` }));
  const page = await open(context, many);
  await go(page, "scenarios");
  assert.equal((await names(page)).length, 100);
  await page.click(".more:visible");
  assert.equal((await names(page)).length, 200);
  await page.fill("#search", "9999.");
  assert.deepEqual(await names(page), ["Case 9999."]);
});
