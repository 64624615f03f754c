// Playwright drives only its own build of Firefox, so the stock browser is driven over WebDriver BiDi.
import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { firefoxPath } from "./support/browsers.js";
import { startEmbedding, walker } from "./support/embedding.js";
import { engine } from "./support/engine.js";

test.skip(!firefoxPath, "Firefox is not on PATH, and FIREFOX is not set.");

test("in Firefox: write, play, debug, reload, embed and go offline", async () => {
  const blog = await startEmbedding();
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: firefoxPath,
    timeout: 120_000,
    defaultViewport: { width: 1366, height: 768 },
    extraPrefsFirefox: { "ui.prefersReducedMotion": 1 },
  });
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(60_000);
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    const textOf = (selector) =>
      expect.poll(() => page.evaluate((css) => document.querySelector(css)?.textContent ?? "", selector));
    const press = (label) => page.locator(`::-p-xpath(//button[normalize-space()="${label}"])`).click();

    await page.goto(blog.site.url);
    await page.locator(".cm-content .cm-line").click();
    await page.keyboard.press("End");
    await page.keyboard.type(" In Firefox.");
    await textOf(".save-status").toBe("Saved");
    await press("Run");
    await textOf(".result").toContain("Pathfinder wins");
    await press("Debug");
    await page.waitForSelector(".editor-current-line");
    await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");

    await page.goto(
      blog.publish(`${blog.script}<hexarena-playground opponent="house:racer" seed="3"></hexarena-playground>`),
    );
    const record = await page.$eval(
      "hexarena-playground",
      (widget, source) => Object.assign(widget, { source }).run(),
      walker,
    );
    expect(record).toEqual(await engine.call("play", { entries: [{ source: walker }, { house: "racer" }], seed: 3 }));

    blog.site.close();
    await page.goto(blog.site.url);
    await textOf(".cm-content").toContain("In Firefox.");
    await press("Run");
    await textOf(".result").toContain("Pathfinder wins");
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
    blog.close();
  }
});
