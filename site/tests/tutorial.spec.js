import { expect, expectAccessible, test } from "./support/fixtures.js";

test.use({ reducedMotion: "reduce" });

async function play(page) {
  const widget = page.locator("hexarena-playground");
  await widget.scrollIntoViewIfNeeded();
  await widget.evaluate(async (element) => {
    await element.run();
    element.seek(Infinity);
  });
}

test("each lesson's starting code misses its goal, and its solution meets it", async ({ page, request }) => {
  test.slow();
  const lessons = await (await request.get("/tutorial.json")).json();
  expect(lessons).toHaveLength(7);
  await page.goto("/#/learn");
  const verdict = page.locator(".lesson-verdict");
  for (const { title, solution } of lessons) {
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
    await play(page);
    await expect(verdict).toContainText("Not yet.");
    await page.getByRole("textbox", { name: "Code of Your bot" }).press("ControlOrMeta+a");
    await page.keyboard.insertText(solution);
    await play(page);
    await expect(verdict).toContainText("Goal met.");
    await verdict.getByText(/^Next: |Keep this bot/).click();
  }
  await expect(page.locator(".player strong").first()).toHaveText("Tutorial bot");

  await page.goto("/#/learn");
  await page.reload();
  await expect(page.getByRole("link", { name: /\(done\)/ })).toHaveCount(lessons.length);
  await page.locator("hexarena-playground").scrollIntoViewIfNeeded();
  await expect(page.getByRole("textbox", { name: "Code of Your bot" })).toContainText("isMyTurn");
});

test("the flood lesson's map shows on the tiles, in the lesson and in the debugger", async ({ page }) => {
  await page.goto("/#/learn/flood");
  await play(page);
  const eights = page.locator(".hex-board svg").getByText("8", { exact: true });
  await expect(eights).toHaveCount(5);
  await page.goto(await page.getByRole("link", { name: "Debug this game" }).getAttribute("href"));
  await page.getByText("Go to the statement that lost").click();
  await expect(page.locator(".editor-current-line").first()).toBeVisible();
  await expect(eights).toHaveCount(5);
});

test("Run gives a verdict with the reason, on a phone too", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  await page.goto("/#/learn/walk");
  await page.locator("hexarena-playground").scrollIntoViewIfNeeded();
  await page.getByRole("button", { name: "Run", exact: true }).click();
  await expect(page.getByText("Your bot made 1 of the 5 moves.")).toBeInViewport();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
  await expectAccessible(page);
});
