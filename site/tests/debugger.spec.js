import { pack } from "../library/share/pack.ts";
import { engine } from "./support/engine.js";
import { expect, expectAccessible, test } from "./support/fixtures.js";
import { eachTurn, openWorkbench } from "./support/workbench.js";

test.use({ viewport: { width: 1366, height: 900 }, contextOptions: { reducedMotion: "reduce" } });

// It walks up and to the left, and off the board in its seventh move.
const walker = `function double(n) do
  twice = n * 2
  return twice
end function
seen = [7]
count = 0
while (1 == 1) do
  mine = isMyTurn()
  if (mine == 1) then
    count += 1
    result = double(count)
    push(seen, result)
    markTile(0, 0, result)
    println("move", count)
    moveInDirection(5)
  end if
  wait(10)
end while
`;

async function setUp(page) {
  const bench = await openWorkbench(page);
  await bench.blue.write(walker);
  await bench.orange.write(eachTurn("moveInDirection(dir)\ndir = 3 - dir", "dir = 0\n"));
  return bench;
}

test("stepping into, over, out and back, with both bots in view", async ({ page }) => {
  const { blue, orange, button, tick } = await setUp(page);
  await blue.breakAt("result = double(count)");
  await button("Debug").click();
  await expect(blue.currentLine).toContainText("result = double(count)");
  await expect(tick).toHaveValue("6");
  await expect(page.locator(".player-clock").first()).toHaveText("299,994 ticks");
  await expect(orange.variable("dir")).toHaveText("dir 0");
  await expect(orange.currentLine).toBeVisible();

  await button("Step into").click();
  await expect(blue.currentLine).toContainText("twice = n * 2");
  await expect(blue.card.locator(".frame-title")).toHaveText([/double\(\).*line 2/, /Globals.*line 11/]);
  await expect(blue.variable("n")).toHaveText("n 1");
  await button("Step out").click();
  await expect(blue.currentLine).toContainText("push(seen, result)");
  await button("Step back").click();
  await expect(blue.currentLine).toContainText("return twice");
  await button("Run back to a breakpoint").click();
  await expect(tick).toHaveValue("6");
  await page.keyboard.press("F10");
  await expect(blue.variable("result")).toHaveText("result 2");

  await blue.variable("seen").click();
  await expect(blue.card.locator(".elements li")).toHaveText(["[0] 7"]);
  await page.keyboard.press("F10");
  await expect(blue.card.locator(".elements li")).toHaveText(["[0] 7", "[1] 2"]);
  await expect(page.locator(".hex-mark")).toHaveCount(0);
  await page.keyboard.press("F10");
  await expect(page.locator(".hex-mark")).toHaveText("2");
  await expectAccessible(page);
  await page.keyboard.press("Shift+F7");
  await expect(page.locator(".hex-mark")).toHaveCount(0);

  await button("Orange").click();
  const before = await orange.currentLine.textContent();
  await button("Step into").click();
  await expect(orange.currentLine).not.toHaveText(before);
});

test("a breakpoint's condition decides where it stops, in both directions", async ({ page }) => {
  const { blue, button } = await setUp(page);
  await blue.breakAt("push(seen, result)");
  await blue.tab("Breakpoints");
  await blue.card.getByLabel("Condition for line 12").fill("count > 1");
  await expectAccessible(page);
  await button("Debug").click();
  await expect(blue.variable("count")).toHaveText("count 2");
  await page.keyboard.press("F8");
  await expect(blue.variable("count")).toHaveText("count 3");
  await page.keyboard.press("Shift+F8");
  await expect(blue.variable("count")).toHaveText("count 2");

  await blue.tab("Breakpoints");
  await blue.card.getByLabel("Condition for line 12").fill("count >");
  await page.keyboard.press("F8");
  await expect(page.getByRole("alert")).toContainText("line 12");
  await button("Remove the breakpoint on line 12").click();
  await page.keyboard.press("F8");
  await expect(page.getByText("End of the game")).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("jumping to an output line, a turn and a tick changes nothing about the game", async ({ page }) => {
  const bench = await setUp(page);
  const { blue } = bench;
  await bench.run();
  const story = () => page.locator(".result, .move, .output li").allTextContents();
  const played = await story();

  await blue.card.getByRole("button", { name: "move 2" }).click();
  await expect(blue.currentLine).toContainText('println("move", count)');
  await expect(bench.caption).toContainText("Turn 2");
  await blue.tab("Variables");
  await expect(blue.variable("count")).toHaveText("count 2");
  await bench.fill("Turn", 5);
  await expect(blue.variable("count")).toHaveText("count 3");
  await expect(bench.pawn(0)).toHaveAttribute("data-tile", "1,-2");
  await bench.fill("Tick", 500);
  await expect(page.locator(".player-clock")).toHaveText(["299,500 ticks", "300,000 ticks"]);
  await expect(blue.card).toContainText("Busy with line 15");
  await bench.timeline.fill("3");
  await expect(blue.variable("count")).toHaveText("count 2");

  await bench.button("Stop debugging").click();
  await expect(blue.currentLine).toHaveCount(0);
  expect(await story()).toEqual(played);
  await bench.run();
  expect(await story()).toEqual(played);
});

test("a lost game links to the statement that lost it, and draws the refused action", async ({ page }) => {
  const bench = await setUp(page);
  await bench.run();
  await expect(bench.result).toContainText("line 15");
  await expect(page.locator(".hex-cross")).toBeVisible();
  await expect(page.locator(".hex-reason")).toContainText(/board/);
  await bench.timeline.fill("2");
  await expect(page.locator(".hex-refused")).toHaveCount(0);

  await bench.button("Go to the statement that lost").click();
  await expect(bench.blue.currentLine).toContainText("moveInDirection(5)");
  await expect(bench.blue.variable("count")).toHaveText("count 7");
  await expect(page.locator(".hex-cross")).toBeVisible();
  await expectAccessible(page);

  await bench.blue.write(eachTurn("placeWall(0, 0, 1, 0)"));
  await expect(bench.blue.card).toContainText("played before your edit");
  await expect(bench.blue.currentLine).toHaveCount(0);
  await bench.run();
  await expect(page.locator(".hex-refused-wall")).toHaveAttribute("d", await bench.walls.getAttribute("d"));
  await expect(page.locator(".hex-reason")).toContainText(/wall/);
});

test("a lost race leads to the loser's last statement, before the winning move has landed", async ({ page }) => {
  const bench = await openWorkbench(page);
  const winner = page.locator('.player[data-state="won"]');
  await bench.run();
  await bench.button("Go to Orange’s last statement").click();
  await expect(page.getByText("Last statement", { exact: true })).toBeVisible();
  await expect(winner).toHaveCount(0);
  await bench.button("Skip to the end").click();
  await expect(winner).toContainText("Blue");
  await expect(bench.pawn(0)).toHaveAttribute("data-tile", /^-4,/);
});

test("the profile splits ticks into paid and free, by function and by line", async ({ page }) => {
  const bench = await setUp(page);
  const { card, tab } = bench.blue;
  await bench.run();
  await tab("Profile");
  await expect(card.getByRole("row", { name: /double/ }).getByRole("cell")).toHaveText(["double", "7", "14", "0"]);
  await expect(
    card
      .getByRole("row", { name: /Top level/ })
      .getByRole("cell")
      .last(),
  ).toHaveText(/^6,\d{3}$/);
  await expect(card.locator('.editor-ticks[title^="6,000 ticks paid in its own turn, 0 free"]')).toBeVisible();

  await page.getByRole("tab", { name: "Clocks" }).click();
  const chart = page.getByRole("img", { name: /each clock/ });
  await expect(chart.locator("polyline")).toHaveCount(2);
  await chart.click();
  await expect(bench.timeline).toHaveValue(/^[4-6]$/);
  await expectAccessible(page);
});

test("endless recursion, a huge array and one that holds itself can all be looked into", async ({ page }) => {
  const bench = await openWorkbench(page);
  const { card, variable, write } = bench.blue;
  const arrays = "big = newArray(100000, 0)\nbig[99999] = 42\nloop = [big]\npush(loop, loop)";
  await write(`function down() do\ndown()\nend function\n${arrays}\ndown()\n`);
  await bench.run();
  await bench.button("Go to the statement that lost").click();
  await expect(card.locator(".frame")).toHaveCount(21);
  await expect(card).toContainText("Show more of 1000 calls");
  await variable("loop").click();
  await variable("[1]").click();
  await variable("[0]").last().click();
  await bench.fill("100 from index", 99998);
  await expect(card.locator("li.variable")).toHaveText(["[99998] 0", "[99999] 42"]);
});

test("a game from elsewhere is debugged without the rival's source, beside the user's own bots", async ({ page }) => {
  const record = await engine.call("play", {
    entries: [{ source: eachTurn("moveInDirection(4)") }, { source: walker }],
  });
  const bench = await openWorkbench(page);
  await bench.orange.write("-- my own");
  const link = await pack({ game: { record, names: ["<b>Rival</b>", "Walker"], sources: [null, walker] } });
  await page.goto(`/#/bots/shared/${link}`);
  await expect(bench.result).toContainText("<b>Rival</b> wins");
  await expect(bench.blue.card).toContainText("but not its source");
  await bench.button("Go to the statement that lost").click();
  await expect(bench.orange.currentLine).toContainText("moveInDirection(5)");
  await expect(bench.button("Blue")).toBeDisabled();
  await expectAccessible(page);

  await bench.button("Back to my bots").click();
  await expect(bench.orange.code).toHaveText("-- my own");
});

test("when the engine's workers are stopped, the user is told, and debugging goes on", async ({ page }) => {
  const { blue, button } = await setUp(page);
  await blue.breakAt("push(seen, result)");
  await button("Debug").click();
  await expect(blue.currentLine).toContainText("push(seen, result)");
  for (const worker of page.workers()) await worker.evaluate(() => setTimeout(() => self.close()));
  await expect.poll(() => page.workers().length).toBe(0);
  await button("Step over").click();
  await expect(page.getByText("The engine stopped, and was started again.")).toBeVisible();
  await expect(blue.currentLine).toContainText("markTile");
  await expect(blue.variable("count")).toHaveText("count 1");
});

test("marks follow the replay without the debugger, and can be hidden", async ({ page }) => {
  const bench = await setUp(page);
  const marks = page.locator(".hex-mark");
  await bench.run();
  await expect(marks).toHaveText("14");
  await bench.timeline.fill("3");
  await expect(marks).toHaveText("4");
  await bench.button("The bots’ marks").click();
  await expect(marks).toHaveCount(0);
});
