import { readFileSync } from "node:fs";
import { advance, isReadable } from "../series/saved.ts";
import { expect, expectAccessible, test } from "./support/fixtures.js";
import { blueCode, downloaded, file, importFiles, stored, writeAndSave } from "./support/library.js";
import { eachTurn } from "./support/workbench.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const houseSource = (path) => readFileSync(`engine/hexidor/house/bots/${path}.hexi`, "utf8");
const navigator = `${houseSource("navigator")}\n${houseSource("kit/map")}`;
const marcher = eachTurn("    moveInDirectionRel(0)");
const sample = JSON.parse(readFileSync(new URL("testdata/series-v1.json", import.meta.url), "utf8"));

const result = (page) => page.getByRole("region", { name: "Result", exact: true });
const button = (page, name) => page.getByRole("button", { name, exact: true });
const savedRows = (page) => page.getByRole("table", { name: "Saved series" }).locator("tbody tr");
const savedGames = async (page) => (await stored(page, "series"))[0]?.report.games ?? 0;

async function withBot(page, source) {
  await page.goto("/");
  await writeAndSave(page, source);
  await page.getByRole("link", { name: "Series", exact: true }).click();
  await expect(page.getByLabel("Bot A").locator("option:checked")).toHaveText("My Pathfinder");
}

async function run(page, games) {
  await page.getByRole("spinbutton", { name: "Games" }).fill(String(games));
  await button(page, "Run series").click();
}

test("a series explains the losses, and a lost game opens in the debugger with one click", async ({ page }) => {
  await withBot(page, marcher);
  await page.getByLabel("Bot B").selectOption("Navigator");
  await run(page, 200);
  await expect(result(page)).toContainText("My Pathfinder is worse than Navigator.");
  await expect(result(page).getByRole("table", { name: "Wins" })).toContainText(/As Blue.*of 100/);
  await expect(result(page)).not.toContainText(/NaN|Infinity|undefined/);
  await expectAccessible(page);

  await result(page).getByRole("row", { name: "Illegal action, line 4" }).getByRole("button").click();
  await expect(page.locator(".result")).toContainText("Navigator wins");
  await expect(page.locator(".result")).toContainText("line 4");

  await page.goBack();
  await result(page).getByLabel("Games to show").selectOption("Won by B: Navigator");
  await button(page, "Later games").click();
  await result(page).getByTitle("won by Navigator").last().click();
  await expect(page.locator(".result")).toContainText("Navigator wins");
});

test("a beaten house bot is ticked off, here and in the workbench", async ({ page }) => {
  await withBot(page, navigator);
  const rivals = page.getByRole("group", { name: "Rivals" });
  await run(page, 50);
  await expect(result(page)).toContainText("is better than Racer.");
  await expect(rivals).toContainText("0 of 7 house bots beaten");
  await run(page, 100);
  await expect(rivals.getByRole("button", { name: "Racer beaten" })).toBeVisible();
  await expectAccessible(page);

  await page.goto("/#/series");
  await page.reload();
  await expect(savedRows(page)).toHaveCount(2);
  await expect(page.getByLabel("Bot B").locator("option:checked")).toHaveText("Navigator");
  await page.getByRole("link", { name: "Hexidor", exact: true }).click();
  await expect(page.getByRole("option", { name: "Racer (easy) ✓ beaten" })).toHaveCount(1);
});

test("a bot meets its earlier version, and each series keeps the sources that played", async ({ page }) => {
  await withBot(page, marcher);
  await run(page, 2);
  await expect(result(page)).toContainText("2 games");
  await page.getByRole("link", { name: "Hexidor", exact: true }).click();
  await writeAndSave(page, navigator);
  await page.getByRole("link", { name: "Series", exact: true }).click();
  await button(page, "Its previous version").click();
  await page.getByLabel("Stop when the answer is known").check();
  await button(page, "Run series").click();
  await expect(result(page)).toContainText(/My Pathfinder is better than My Pathfinder v\d/);
  await expect(result(page)).toContainText("Evidence (LLR)");
  const { contenders, report } = JSON.parse(
    (await downloaded(page, () => button(page, "Download as JSON").click())).text,
  );
  expect(contenders.map(({ source }) => source)).toEqual([navigator, marcher]);
  expect(report.games).toBeLessThan(200);

  await savedRows(page).last().getByRole("link").click();
  await result(page).getByTitle("Game 1,").click();
  await expect(blueCode(page)).toContainText("moveInDirectionRel(0)");

  await page.goBack();
  await savedRows(page).last().getByRole("button", { name: "Delete" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(savedRows(page)).toHaveCount(1);
  expect(await stored(page, "series")).toHaveLength(1);
});

test("a series can be stopped, outlives its tab and its workers, and goes on", async ({ page }) => {
  await page.goto("/#/series");
  await page.getByLabel("Bot A").selectOption("Champion");
  await run(page, 1_000_000);
  await expect.poll(() => savedGames(page)).toBeGreaterThan(0);
  await expect(page.getByRole("progressbar")).toBeVisible();
  await page.reload();
  await expect(result(page)).toContainText(/Stopped after [1-9][\d,]* of 1,000,000 games/);

  for (const interrupt of [
    () => button(page, "Stop").click(),
    async () => {
      for (const worker of page.workers()) await worker.evaluate(() => close()).catch(() => {});
      await expect(result(page).getByRole("alert")).toContainText("The games so far are kept.");
    },
  ]) {
    const before = await savedGames(page);
    await button(page, "Go on").click();
    await expect.poll(() => savedGames(page)).toBeGreaterThan(before);
    await interrupt();
    await expect(button(page, "Go on")).toBeVisible();
  }
  const [{ report, winners }] = await stored(page, "series");
  expect([winners.length, report.wins[0] + report.wins[1]]).toEqual([report.games, report.games]);
});

test("a bot that does not compile is named, and nothing is saved", async ({ page }) => {
  await withBot(page, "x = 1 + 2 + 3");
  await run(page, 10);
  await expect(page.getByRole("alert")).toContainText("My Pathfinder cannot play: line 1");
  expect(await stored(page, "series")).toEqual([]);
});

test("with storage forbidden a series still plays, and says that it is not saved", async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("Access is denied.", "SecurityError");
    };
  });
  await page.goto("/#/series");
  await run(page, 40);
  await expect(result(page)).toContainText("Navigator is better than Racer.");
  await expect(result(page)).toContainText("This series is not saved.");
});

test("Ludo takes four robots, and gives each a share", async ({ page }) => {
  await page.goto("/#/series");
  await page.getByLabel("Game", { exact: true }).selectOption("Ludo");
  await page.getByLabel("Bot D").selectOption("house:careful");
  await run(page, 7);
  await expect(savedRows(page)).toContainText("Finished");
  await expect(result(page)).toContainText("8 games");
  await expect(result(page).getByRole("table", { name: "Wins" }).locator("tbody tr")).toHaveCount(4);
  await result(page).getByTitle("Game 6,").click();
  await expect(page.locator(".result")).toContainText("wins");
});

test("a series of format 1 still opens, as text and on a phone, beside damaged ones", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.emulateMedia({ colorScheme: "dark" });
  const series = [sample, { ...sample, id: "later", version: 2 }, { ...sample, id: "cut", report: {} }];
  const library = { format: "hexarena-library", version: 1, bots: [], versions: [], series, progress: [] };
  await page.goto("/#/bots");
  await importFiles(page, file("library.json", JSON.stringify(library)));
  await expect.poll(async () => (await stored(page, "series")).length).toBe(3);
  await page.goto(`/#/series/${sample.id}`);
  await expect(savedRows(page)).toHaveCount(1);
  await expect(result(page).getByRole("heading", { level: 2 })).toHaveText("<img src=x> & co vs Master");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await expectAccessible(page);
  await result(page).getByTitle("Game 2,").click();
  await expect(page.locator(".result")).toContainText("Master wins");
});

test("a stored series with any part of the wrong kind is not read", () => {
  expect(isReadable(sample)).toBe(true);
  const { report, contenders } = sample;
  for (const wrong of [null, {}, [{}]]) {
    for (const key of ["created", "settings", "contenders", "report", "winners", "trend"]) {
      expect(isReadable({ ...sample, [key]: wrong }), key).toBe(false);
    }
    for (const key of ["game", "games", "seed", "wins", "shares", "winsBySeat", "losses", "faults"]) {
      expect(isReadable({ ...sample, report: { ...report, [key]: wrong } }), key).toBe(false);
    }
    expect(isReadable({ ...sample, contenders: [{ name: wrong }, contenders[1]] })).toBe(false);
  }
});

test("the chart keeps a bounded, even spread of points", () => {
  let series = { ...sample, winners: "", trend: [] };
  for (let games = 1; games <= 20_000; games++) series = advance(series, { ...sample.report, games }, [{ winner: 0 }]);
  const games = series.trend.map(([games]) => games);
  expect(games.length).toBeLessThanOrEqual(120);
  expect(Math.max(...games.map((at, index) => at - (games[index - 1] ?? 0)))).toBeLessThan(1000);
});
