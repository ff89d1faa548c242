import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { expect, onTestFinished } from "vitest";

export const WAIT = { timeout: 60_000 };

export function launch() {
  const onPath = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    process.env.PATH.split(delimiter).map((folder) => join(folder, name)),
  );
  const executablePath = process.env.CHROMIUM || onPath.find(existsSync);
  if (!executablePath) throw new Error("These tests need Chromium. Install it, or set CHROMIUM to its path.");
  return chromium.launch({ executablePath, args: ["--disable-gpu"] });
}

/** Opens the editor. The test fails if the page throws, breaks its own policy, or asks another host for anything. */
export async function openEditor(browser, url, options = {}) {
  const context = await browser.newContext({ permissions: ["clipboard-read", "clipboard-write"], ...options });
  context.setDefaultTimeout(WAIT.timeout);
  const page = await context.newPage();
  const faults = [];
  context.on("request", (request) => request.url().startsWith(url) || faults.push(request.url()));
  page.on("pageerror", (error) => faults.push(error));
  page.on("console", (message) => /Content.Security.Policy/.test(message.text()) && faults.push(message.text()));
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  await page.goto(url);

  const button = (name) => page.getByRole("button", { name, exact: true });
  return {
    page,
    button,
    area: page.getByRole("textbox", { name: "Text to reword" }),
    /** What a screen reader is told of the marks. */
    marks: () => page.locator("#source-marks").textContent(),

    /** The middle of a word of the source. */
    async pointAt(word) {
      const { x, y, width, height } = await page.locator(".mirror").getByText(word, { exact: true }).boundingBox();
      return [x + width / 2, y + height / 2];
    },

    /** The result's sentences, once they are all there. */
    async sentences() {
      await page.locator('.output[aria-busy="false"]').waitFor();
      return page.locator(".output .words").allTextContents();
    },

    async expectAccessible() {
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate("axe.run()");
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)).toEqual([]);
    },
  };
}
