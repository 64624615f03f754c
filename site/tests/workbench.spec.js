import { expect, expectAccessible, test } from "./support/fixtures.js";
import { eachTurn, openWorkbench } from "./support/workbench.js";

// With less motion, a game that is run is shown at its end.
test.use({ viewport: { width: 1366, height: 768 }, contextOptions: { reducedMotion: "reduce" } });

test("one click plays the examples to the end, move by move", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const bench = await openWorkbench(page);
  await expect(bench.blue.code).toContainText("Pathfinder");
  await expect(bench.orange.code).toContainText("Mason");
  await expect(page.locator(".hex-tile")).toHaveCount(61);
  await expectAccessible(page);

  await bench.caption.evaluate((caption) => {
    window.announced = new Set();
    const note = () => window.announced.add(caption.textContent.match(/^(Blue|Orange) .* Turn \d+/)?.[0]);
    new MutationObserver(note).observe(caption, { subtree: true, childList: true, characterData: true });
  });
  for (const speed of [1, 2, 4]) await bench.button(`Speed: ${speed}×`).click();
  await bench.run();
  await expect(page.locator('.player[data-state="won"]')).toContainText("Pathfinder");
  await expect(bench.caption).toHaveAttribute("aria-live", "polite");
  const actions = Number(await bench.timeline.getAttribute("max"));
  expect(await page.evaluate(() => [...window.announced].filter(Boolean).length)).toBe(actions);

  await expect(bench.result).toContainText("Pathfinder wins");
  await expect(bench.pawn(0)).toHaveAttribute("data-tile", /^-4,/);
  await expect(bench.pawn(0)).not.toHaveCSS("transition-duration", "0s");
  await expect(page.locator(".player").last()).toContainText(`${16 - (await bench.walls.count())} wall`);
  await expect(bench.blue.card.getByRole("list", { name: "Blue’s output" })).toContainText("to go");
  await expect(bench.orange.card.getByRole("list", { name: "Orange’s output" })).toContainText("wall at");
  await expectAccessible(page);
});

test("the timeline, its keys and the list of actions move through a game", async ({ page }) => {
  const bench = await openWorkbench(page);
  await page.keyboard.press("ControlOrMeta+Enter");
  await expect(page.locator('.player[data-state="won"]')).toBeVisible();
  await expect(bench.pawn(0)).toHaveCSS("transition-duration", "0s");

  await bench.timeline.fill("0");
  await expect(bench.pawn(0)).toHaveAttribute("data-tile", "4,-2");
  await expect(bench.walls).toHaveCount(0);
  await expect(page.locator(".player-clock")).toHaveText(["300,000 ticks", "300,000 ticks"]);
  await page.keyboard.press("l");
  await expect(bench.caption).toContainText("Turn 1");
  await expect(page.locator(".player-clock")).toHaveText([/^2\d\d,\d{3} ticks/, "300,000 ticks"]);
  await page.getByRole("tab", { name: "Actions" }).click();
  await page.locator(".move").nth(4).click();
  await expect(bench.timeline).toHaveValue("5");
  await page.keyboard.press("j");
  await expect(bench.timeline).toHaveValue("4");

  await bench.blue.code.focus();
  await page.keyboard.press("l");
  await expect(bench.blue.code).toContainText("l-- Pathfinder");
  await expect(bench.timeline).toHaveValue("4");
  await bench.choose("Keyboard shortcuts");
  await expect(page.getByRole("dialog")).toContainText("Step back");
  await expectAccessible(page);
});

test("errors show in the editor, before and after a run", async ({ page }) => {
  const bench = await openWorkbench(page);
  await bench.orange.write("a = 1\nx = a + a + a\n");
  await expect(bench.orange.card.locator(".cm-lintRange-error")).toBeVisible();
  await bench.run();
  await expect(page.getByRole("alert")).toContainText("Orange’s bot has an error on line 2");
  await expectAccessible(page);

  await bench.orange.write(eachTurn("zero = 0\nx = 1 / zero"));
  await bench.run();
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(bench.orange.card.locator(".editor-error-line")).toContainText("x = 1 / zero");
  await expect(bench.orange.card.locator(".editor-error-note")).toContainText(/zero/i);
  await expectAccessible(page);
});

test("an edited example becomes a saved bot, and Undo never crosses into another", async ({ page }) => {
  const bench = await openWorkbench(page);
  await bench.blue.code.focus();
  await page.keyboard.type("-- mine\n");
  await expect(bench.blue.card.locator(".save-status")).toHaveText("Saved");
  await page.reload();
  await expect(bench.blue.code).toContainText("-- mine");

  await bench.blue.write("wait(1)");
  await bench.blue.picker.selectOption("example:1");
  await bench.blue.code.press("ControlOrMeta+z");
  await expect(bench.blue.code).toContainText("Mason");
  await expect(bench.blue.picker.locator('optgroup[label="My bots"] option')).toHaveText(["My Pathfinder"]);
});

test("a house bot's source can be read and copied, but not changed", async ({ page }) => {
  const bench = await openWorkbench(page);
  const first = bench.orange.picker.locator('optgroup[label="House bots"] option').first();
  await bench.orange.picker.selectOption(await first.getAttribute("value"));
  await expect(bench.orange.code).toHaveAttribute("aria-readonly", "true");
  await bench.run();
  await expect(bench.result).toContainText("wins");
  await expectAccessible(page);

  await bench.button("Edit a copy").click();
  await bench.orange.code.press("ControlOrMeta+Home");
  await page.keyboard.type("-- copied\n");
  await expect(bench.orange.code).toContainText("-- copied");
  await expect(bench.orange.card.locator(".save-status")).toHaveText("Saved");
});

test("one click swaps the seats, and any position becomes an opening", async ({ page }) => {
  const bench = await openWorkbench(page);
  await bench.run();
  await bench.button("Swap seats").click();
  await expect(bench.blue.code).toContainText("Mason");
  await expect(page.locator(".player strong")).toHaveText(["Mason", "Pathfinder"]);
  await expect(bench.result).toBeVisible();

  await bench.timeline.fill("6");
  const position = await bench.board.getAttribute("aria-label");
  await bench.button("Play from here").click();
  await expect(bench.button("Opening: 6 actions")).toBeVisible();
  await expect(bench.result).toHaveCount(0);
  await expect(bench.board).toHaveAttribute("aria-label", position);
  await bench.fill("Seed", 99);
  await bench.run();
  await bench.timeline.fill("6");
  await expect(bench.board).toHaveAttribute("aria-label", position);

  await bench.button("Clear the opening").click();
  await expect(bench.pawn(0)).toHaveAttribute("data-tile", "4,-2");
  await bench.setOpening("m4 jump");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("jump");
  await expectAccessible(page);
});

test("a series of the seated pair is a click away, and the picker ticks the house bot that lost it", async ({
  page,
}) => {
  const bench = await openWorkbench(page);
  const weakest = bench.orange.picker.locator('optgroup[label="House bots"] option').first();
  const rival = await weakest.getAttribute("value");
  await bench.orange.picker.selectOption(rival);
  await bench.button("Run a series").click();
  await expect(page.getByLabel("Bot A").locator("option:checked")).toHaveText("My Pathfinder");
  await expect(page.getByLabel("Bot B")).toHaveValue(rival);
  await page.getByRole("button", { name: /^Run/ }).click();
  await expect(page.getByRole("group", { name: "Rivals" }).locator(".badge")).toHaveText("beaten");
  await page.getByRole("link", { name: "Hexidor", exact: true }).click();
  await expect(weakest).toContainText("✓ beaten");
});

test("output is only ever text, and a flood of it stays light", async ({ page }) => {
  const bench = await openWorkbench(page);
  const html = "<img src=x onerror=alert(1)>";
  await bench.blue.write(`for (i = 1 to 90000) do\nprintln("${html}", i)\nend for\n`);
  await bench.run();
  const output = bench.blue.card.getByRole("list", { name: "Blue’s output", exact: true });
  await expect(output.getByRole("listitem").first()).toHaveText(`${html} 1`);
  await expect(output.locator("img")).toHaveCount(0);
  await expect(bench.blue.card).toContainText("printed past the limit");
  await output.evaluate((list) => list.parentElement.scrollTo(0, 24 * 20000));
  await expect(output.getByText(`${html} 20001`)).toBeInViewport();
  expect(await output.getByRole("listitem").count()).toBeLessThanOrEqual(100);
});

test("a failed download of the engine is told, and the user can go on", async ({ page, context }) => {
  await context.route("**/*.wasm", (route) => route.abort());
  await page.goto("/");
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await page.getByRole("textbox", { name: "Blue’s code" }).focus();
  await page.keyboard.type("-- kept\n");
  await expect(page.locator(".save-status")).toHaveText("Saved");
  await expectAccessible(page);

  await context.unroute("**/*.wasm");
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.locator(".hex-tile")).toHaveCount(61);
  await page.getByRole("button", { name: "Run", exact: true }).click();
  await expect(page.locator(".result")).toContainText("Pathfinder wins");
});

test("the theme follows the system until it is switched, and is remembered", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  const bench = await openWorkbench(page);
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await bench.button("Debug").click();
  await expect(bench.tick).toBeVisible();
  await expectAccessible(page);
  await bench.button("Use the light theme").click();
  await page.reload();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "light");
});

test("settings as the first release stored them still open, and damaged ones do no harm", async ({ page }) => {
  await page.addInitScript(() => {
    localStorage.setItem("hexarena.v1.theme", '"dark"');
    localStorage.setItem("hexarena.v1.hexidor.seat0", '"example:1"');
    localStorage.setItem("hexarena.v1.hexidor.seat1", '{"not": "a choice"');
  });
  await openWorkbench(page);
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await expect(page.locator(".player strong")).toHaveText(["Mason", "Mason"]);
});

for (const [width, height] of [
  [360, 740],
  [820, 1100],
  [2560, 1300],
]) {
  test(`everything is in reach at ${width} px`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    const bench = await openWorkbench(page);
    const overflow = () => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
    await bench.run();
    await expect(bench.board).toBeInViewport({ ratio: 1 });
    expect(await overflow()).toBeLessThanOrEqual(0);
    if (width < 1120) await page.getByRole("tab", { name: "Orange" }).click();
    await expect(bench.orange.code).toContainText("Mason");
    await bench.button("Debug").click();
    await expect(bench.orange.currentLine).toContainText("me = getPlayerId()");
    await expect(bench.orange.currentLine).toBeInViewport();
    expect(await overflow()).toBeLessThanOrEqual(0);
    await expectAccessible(page);
    await bench.run();
    await expect(bench.board).toBeInViewport({ ratio: 1 });
  });
}

test("Cancel ends a game that is being played, and the next one runs", async ({ page }) => {
  // The worker never hears of the first game, which so lasts until it is cancelled.
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (job) {
      if (job.op === "play" && !window.held) window.held = this;
      else postMessage.call(this, job);
    };
  });
  const bench = await openWorkbench(page);
  await bench.button("Run").click();
  await page.waitForFunction(() => window.held);
  const workers = page.workers().length;
  await bench.button("Cancel this game").click();
  await expect(bench.button("Cancel this game")).toHaveCount(0);
  await expect.poll(() => page.workers().length).toBe(workers - 1);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(bench.result).toHaveCount(0);
  await bench.run();
  await expect(bench.result).toContainText("Pathfinder wins");
});

test("Share asks for a game first, and an error's code is set as code", async ({ page }) => {
  const bench = await openWorkbench(page);
  await bench.button("Share").click();
  await expect(page.getByText("Run a game first")).toBeVisible();
  await bench.blue.write("leap(1)");
  await bench.run();
  await expect(page.getByRole("alert").locator("code").first()).toHaveText("leap");
});

test("the bot that the user wrote stays the challenger, in either seat", async ({ page }) => {
  const bench = await openWorkbench(page);
  await bench.orange.write("wait(1)");
  for (let visit = 0; visit < 2; visit++) {
    await bench.button("Run a series").click();
    await expect(page.getByLabel("Bot A").locator("option:checked")).toHaveText("My Mason");
    await page.goBack();
  }
});

test("a seat's dialog stays in reach when the window gets too narrow for both editors", async ({ page }) => {
  const bench = await openWorkbench(page);
  await bench.orange.write("wait(1)");
  await bench.button("Orange’s bot actions").click();
  await page.getByRole("menuitem", { name: "Rename" }).click();
  await page.setViewportSize({ width: 800, height: 1200 });
  await expect(page.locator(".bench.both")).toHaveCount(0);
  await bench.button("Close").click();
  await expect(bench.orange.card).toBeHidden();
});
