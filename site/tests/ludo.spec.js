import { engine } from "./support/engine.js";
import { expect, expectAccessible, test } from "./support/fixtures.js";

test.use({ reducedMotion: "reduce", viewport: { width: 1366, height: 800 } });

const run = (page) => page.getByRole("button", { name: "Run", exact: true }).click();
const board = (page) => page.getByRole("group", { name: /^Ludo board/ });
const offers = (page) => page.getByRole("region", { name: "Offered boards" });

async function write(page, source) {
  await page.locator(".cm-content:visible").click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(source);
}

test("QuickJS loads for Ludo alone, and never in the page's own realm", async ({ browser, site }) => {
  const context = await browser.newContext({ serviceWorkers: "block" });
  const page = await context.newPage();
  const fetched = [];
  context.on("request", (request) => /robots.*\.wasm/.test(request.url()) && fetched.push(request.url()));
  await page.goto(site.url);
  await run(page);
  await expect(page.locator(".result")).toContainText("wins");
  expect(fetched).toEqual([]);
  await page.getByRole("link", { name: "Ludo" }).click();
  await expect(board(page)).toBeVisible();
  await run(page);
  await expect(page.locator(".result")).toContainText("four pieces home");
  expect(fetched).toHaveLength(1);
  expect(await page.evaluate(() => typeof hexarenaRobots)).toBe("undefined");
  await context.close();
});

test("the Sandbox steps through a game, with the boards that were offered", async ({ page }) => {
  await page.goto("/#/ludo");
  await write(page, "function(moves) {\n  console.log('<b>', moves.length);\n  return moves.length - 1;\n}");
  await page.getByLabel("Seed", { exact: true }).fill("0");
  await run(page);
  await expect(page.locator(".result")).toContainText("four pieces home");
  await expect(page.locator(".output:visible")).toContainText("<b> 4");

  await page.locator(".timeline input").fill("1");
  await expect(page.locator(".stage-caption")).toContainText(
    "Yellow rolls a 6 and moves piece 3 from the corner to 1.",
  );
  await expect(board(page)).toHaveAccessibleName(/Yellow: corner, corner, corner, 1\. Green: corner/);
  await expect(offers(page).getByRole("listitem")).toHaveCount(4);
  await expect(offers(page).locator("[aria-current=true]")).toContainText(/possible_moves\[3\].*\[-1,-1,-1,1\]/);

  // Green's square 40 is Yellow's 1, where that piece stands.
  await expect(board(page).locator(".ludo-numbers")).toHaveCount(0);
  await page.getByLabel("Square numbers").selectOption({ label: "As Green" });
  const number = await board(page).getByText("40", { exact: true }).boundingBox();
  const piece = await board(page).locator('.ludo-piece[data-seat="0"] path').last().boundingBox();
  expect(Math.hypot(number.x - piece.x, number.y - piece.y)).toBeLessThan(piece.width / 2);
  await expectAccessible(page);
});

test("a pass shows its cause and its line", async ({ page }) => {
  await page.goto("/#/ludo");
  await write(page, "function(moves) {\n  if (moves.length === 4) return 0;\n  while (true) moves.length;\n}");
  await run(page);
  await page.getByRole("button", { name: /Line 3: ran out of time \(timeout 1 of 3/ }).click();
  await expect(offers(page)).toContainText(/Yellow rolls a \d and passes: ran out of time.*on line 3\./);

  await write(page, "function(moves) {\n  return “0”;\n}");
  await run(page);
  await expect(page.getByText(/Yellow’s bot has an error on line 2: “ is a curly quote/)).toBeVisible();
});

test("a Bestiary robot can be seated and read", async ({ page }) => {
  await page.goto("/#/ludo");
  const picker = page.getByLabel("Yellow’s player");
  await expect(picker.locator('option[value^="house:"]')).toHaveCount(15);
  await picker.selectOption("house:careful");
  await expect(page.locator(".cm-content:visible")).toContainText("function careful(possible_moves, rules)");
});

test("the win chart plays the Sandbox's robots from every seat", async ({ page }) => {
  await page.goto("/#/ludo/chart");
  const ids = ["bully", "whimsy", "greedy", "eager"];
  for (const [seat, colour] of ["Yellow", "Green", "Red", "Blue"].entries()) {
    await page.getByLabel(`${colour}’s player`).selectOption(`house:${ids[seat]}`);
  }
  await page.getByLabel("Games", { exact: true }).fill("40");
  await page.getByRole("button", { name: "Run series" }).click();
  const entries = ids.map((house) => ({ house }));
  const outcomes = await engine.call("seriesPlay", { game: "ludo", entries, games: 40, from: 0, count: 10 });
  for (const [bot, id] of ids.entries()) {
    const cells = page.getByRole("row").filter({ hasText: id }).first().locator("th, td");
    await expect(cells.last()).toContainText("of 10");
    await expect(cells.nth(1)).toHaveText(String(outcomes.filter(({ winner }) => winner === bot).length));
  }
  await expect(page.getByText("% won, by games played")).toBeVisible();
  await expectAccessible(page);
});

test("a person plays robots by pointer and keyboard, undoes, reloads and finishes", async ({ page }) => {
  test.slow();
  await page.setViewportSize({ width: 360, height: 740 });
  await page.addInitScript(() => {
    const fill = crypto.getRandomValues.bind(crypto);
    crypto.getRandomValues = (array) => (array instanceof Uint32Array ? array.fill(1) : fill(array));
  });
  await page.goto("/#/ludo/play");
  await page.getByRole("combobox", { name: "Blue" }).selectOption("eager");
  await page.getByRole("button", { name: "New game" }).click();
  const caption = page.locator(".stage-caption");
  async function act(how) {
    const before = await caption.textContent();
    await how();
    await expect(caption).not.toHaveText(before);
  }

  await expect(board(page).getByRole("button")).toHaveCount(4);
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await act(() => board(page).getByRole("button", { name: "Move piece 2 from the corner to 1" }).click());
  await expect(board(page)).toHaveAccessibleName(/Yellow: corner, corner, 1, corner/);
  await act(() => page.getByRole("button", { name: "Undo" }).click());
  await act(() => offers(page).getByRole("button").first().click());
  await page.reload();
  await expect(board(page)).toHaveAccessibleName(/Yellow: 1, corner, corner, corner/);

  await board(page).getByRole("button").first().focus();
  while (!(await page.locator(".result").isVisible())) {
    await expect(board(page).getByRole("button").first()).toBeFocused();
    await act(() => page.keyboard.press("Enter"));
  }
  const entries = [{ source: "() => 0" }, { house: "greedy" }, { house: "bully" }, { house: "eager" }];
  await expect(page.locator(".result")).toContainText(
    (await engine.call("play", { game: "ludo", entries, seed: 1 })).summary,
  );
});

test("an unfinished game as the first release stored it goes on", async ({ page }) => {
  await page.addInitScript(() => {
    const entries = [
      { person: true, actions: ["0:6:2"] },
      { house: "greedy" },
      { house: "sage" },
      { source: "() => 0" },
    ];
    const saved = { request: { game: "ludo", entries, seed: 0 }, names: ["You", "greedy", "sage", "<i>mine</i>"] };
    localStorage.setItem("hexarena.v1.ludo.play", JSON.stringify(saved));
    localStorage.setItem("hexarena.v1.ludo.lineup", '["person","greedy","sage","twins"]');
  });
  await page.goto("/#/ludo/play");
  await expect(offers(page)).toContainText("piece 2 from 1 to 2");
  await expect(page.getByRole("list", { name: "Players" })).toContainText("<i>mine</i>");
  await expect(page.getByRole("combobox", { name: "Blue" })).toHaveValue("twins");
});

test("a piece walks its way, for those who have not asked for less motion", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.addInitScript(() => {
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (frames, options) {
      if (frames.length > 4)
        globalThis.walk ??= frames.map(({ transform }) =>
          transform
            .match(/[\d.]+/g)
            .slice(0, 2)
            .join(),
        );
      return animate.call(this, frames, options);
    };
    const entries = [{ person: true, actions: ["0:6:0"] }, ...Array(3).fill({ source: "() => -1" })];
    localStorage.setItem(
      "hexarena.v1.ludo.play",
      JSON.stringify({ request: { game: "ludo", entries, seed: 14 }, names: [] }),
    );
  });
  await page.goto("/#/ludo/play");
  await board(page).getByRole("button", { name: "Move piece 0 from 1 to 6, then by the star to 12" }).click();
  const squares = ["1.5,6.5", "2.5,6.5", "3.5,6.5", "4.5,6.5", "5.5,6.5", "6.5,5.5", "7.5,0.5", "7.5,0.5"];
  await expect.poll(() => page.evaluate(() => globalThis.walk)).toEqual(squares);
});
