import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, chromium } from "playwright-core";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { type ReportInput, renderHtml } from "../index.js";
import { MARKUP, runSaying } from "../testing/hostile.js";
import { coverage, finding, folderWith, result, unit } from "../testing/results.js";

const executablePath = process.env.CHROMIUM_PATH ?? "/usr/bin/chromium";
const hasBrowser = existsSync(executablePath);
if (!hasBrowser)
  console.warn("The report page is not tested: install Chromium or set CHROMIUM_PATH.");

const RUN: ReportInput = {
  result: result({
    findings: [
      finding(),
      finding({
        fingerprint: "xss:1",
        title: "Name is not escaped",
        severity: "low",
        file: "web/a.js",
      }),
      finding({
        fingerprint: "ssrf:1",
        title: "Known fetch",
        suppression: { kind: "accepted", reason: "Internal" },
      }),
    ],
    coverage: coverage({ "src/export.js": 20, "web/a.js": 0, "b.js": 20, "c.js": 20 }, [
      { path: "vendor/", reason: "vendored" },
    ]),
  }),
  units: [unit()],
  timeline: [
    {
      role: "hunter",
      label: "api",
      phase: "hunt",
      startMs: 0,
      endMs: 9000,
      outcome: "completed",
      tokens: 10,
      costUsd: 0.5,
    },
  ],
};

describe.skipIf(!hasBrowser)("report.html in Chromium", () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath });
  });
  afterAll(() => browser.close());

  /** The test fails if the page errs, breaks its policy or asks for anything. */
  async function open(input: ReportInput, hash = "") {
    const url = pathToFileURL(
      join(folderWith({ "report.html": renderHtml(input) }), "report.html"),
    ).href;
    const page = await browser.newPage({ offline: true });
    const trouble: string[] = [];
    page.on("request", (request) => request.url().startsWith(url) || trouble.push(request.url()));
    page.on("console", (message) => trouble.push(message.text()));
    page.on("pageerror", (error) => trouble.push(error.message));
    onTestFinished(async () => {
      await page.close();
      expect(trouble).toEqual([]);
    });
    await page.goto(url + hash);
    return { page, titles: () => page.locator(".finding .name b").allTextContents() };
  }

  it("opens on the worst finding, with its trace, fix and verdict", async () => {
    const { page } = await open(RUN);
    const worst = page.locator(".finding[open]");

    expect(await worst.locator("mark").allTextContents()).toEqual([
      "4archive(request.query.name);",
      '12  exec("tar cf " + name);',
    ]);
    expect(await worst.locator(".string").textContent()).toBe('"tar cf "');
    expect(await worst.textContent()).toMatch(/Call execFile.*No guard/);
  });

  it("is searched and opened by keyboard, and keeps its filters in the address", async () => {
    const { page, titles } = await open(RUN);

    await page.keyboard.type("/web/a.js");
    for (const key of ["Tab", "Tab", "Tab", "Enter"]) await page.keyboard.press(key);
    await page.locator(".finding[open] .write-up").waitFor();
    await page.reload();

    expect(await titles()).toEqual(["Name is not escaped"]);
  });

  it("filters by status and severity", async () => {
    const { page, titles } = await open(RUN);

    await page.getByLabel("Status").selectOption("Suppressed");
    expect(await titles()).toEqual(["Known fetch"]);
    await page.getByLabel("Severity").selectOption("low");
    expect(await titles()).toEqual([]);
  });

  it("follows a link to the last of 5,000 findings without building them all", async () => {
    const findings = Array.from({ length: 5000 }, (_, index) =>
      finding({ fingerprint: `f:${index}`, title: `Flaw ${index}`, line: index + 1 }),
    );

    const { page, titles } = await open({ result: result({ findings }) }, "#finding=f%3A4999");

    expect(await page.locator(".finding[open] .name b").textContent()).toBe("Flaw 4999");
    await page.getByLabel("Search findings").fill("");
    await page.getByText("Show more").click();
    expect(await titles()).toHaveLength(100);
  });

  it("shows the coverage map, the ledger and the timeline", async () => {
    const { page } = await open(RUN);

    expect(await page.locator("#coverage").textContent()).toContain("Excluded: vendored");
    await page.getByRole("button", { name: "web/: 0% of 20 lines reviewed" }).click();
    expect(await page.locator(".tile .pending.flawed").getAttribute("title")).toContain("web/a.js");
    await page.getByRole("button", { name: "Not closed" }).click();
    expect(await page.locator(".units").textContent()).toContain("The budget ran out.");
    expect(await page.locator(".spend").textContent()).toContain("$0.50");
  });

  it("follows a dark theme, and prints light with every finding open", async () => {
    const { page } = await open(RUN);
    const background = () => page.evaluate("getComputedStyle(document.body).backgroundColor");

    await page.emulateMedia({ colorScheme: "dark" });
    expect(await background()).toBe("rgb(17, 19, 22)");
    await page.emulateMedia({ media: "print" });
    expect(await background()).toBe("rgb(255, 255, 255)");
    await page.pdf();
    expect(await page.locator(".finding[open] .write-up").count()).toBe(2);
  });

  it("shows untrusted text as text", async () => {
    const { page } = await open(runSaying(MARKUP));
    await page.locator(".cell").click();
    await page.pdf();

    expect(await page.locator("img, a:not([href^='#'])").count()).toBe(0);
    expect(await page.locator("script").count()).toBe(3);
    expect(await page.locator(".name b").first().textContent()).toContain(
      "</script><script>document.title",
    );
  });
});
