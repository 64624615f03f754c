import { aimAt, nextWall, stepCursor, turned } from "../board/aim.ts";
import { tileName, tiles, towards } from "../board/geometry.ts";
import { engine } from "./support/engine.js";
import { expect, expectAccessible, test } from "./support/fixtures.js";
import { eachTurn, openWorkbench } from "./support/workbench.js";

test.use({ viewport: { width: 1366, height: 768 }, contextOptions: { reducedMotion: "reduce" } });

/** Seats a person as Blue, against a bot that paces up and down. */
async function sitDown(page) {
  const bench = await openWorkbench(page);
  const pace = "tick = getTick()\nprintln(tick)\nmoveInDirection(dir)\ndir = 3 - dir";
  await bench.orange.write(eachTurn(pace, "dir = 0\n"));
  await bench.blue.picker.selectOption({ label: "You" });
  await expect(page.locator(".hex-offer")).toHaveCount(4);
  return bench;
}

const turn = (bench, number) => expect(bench.caption.locator("strong")).toHaveText(`Turn ${number}`);

test("every legal wall and no other can be picked, by pointer and by keyboard", async () => {
  let opening = "";
  for (let round = 1; round <= 6; round++) {
    const offers = await engine.call("hexidorPosition", { opening });
    const [pointed, keyed] = [new Set(), new Set()];
    for (const tile of tiles) {
      for (let side = 0.2; side < 6; side += 0.5) pointed.add(aimAt(towards(tile, side, 23), offers).wall);
      for (let wall, presses = 0; presses < 12; presses++) {
        wall = nextWall(offers, { tile, wall }, 1);
        keyed.add(wall).add(wall && turned(offers, wall));
      }
    }
    for (const picked of [pointed, keyed]) {
      picked.delete(undefined);
      expect([...picked].map(({ action }) => action).sort()).toEqual(offers.walls.map(({ action }) => action).sort());
    }
    opening += ` ${offers.walls[(round * 97) % offers.walls.length].action}`;
  }
});

test("the arrow keys reach every tile, and never leave the board", () => {
  const reached = new Map([["0,0", { q: 0, r: 0 }]]);
  for (const tile of reached.values()) {
    for (const step of [-1, 1]) {
      for (const next of [stepCursor(tile, step, 0), stepCursor(tile, 0, step)]) reached.set(tileName(next), next);
    }
  }
  expect([...reached.keys()].sort()).toEqual(tiles.map(tileName).sort());
});

test("hovering shows a tile's coordinates and sides, and routes can be laid over the board", async ({ page }) => {
  const bench = await openWorkbench(page);
  await page.mouse.move(...(await bench.tile(-1, 3)));
  await expect(page.locator(".hex-name")).toHaveText("-1,3");
  await expect(page.locator(".hex-side")).toHaveText(["0", "1", "2", "3", "4", "5"]);
  const [up, down] = await Promise.all([0, 3].map((side) => page.locator(".hex-side").nth(side).boundingBox()));
  expect(up.y).toBeLessThan(down.y);

  await bench.setOpening("m4");
  await bench.button("Shortest routes").click();
  await expect(page.locator(".hex-route")).toHaveCount(2);
  await expect(page.locator(".hex-steps span")).toHaveText(["Blue 7 to go", "Orange 8 to go"]);
  await bench.button("Coordinates").click();
  await expect(page.locator(".hex-coordinates")).toHaveCount(61);
  await expectAccessible(page);
});

test("a person plays by mouse, with no clock, a preview of each wall, and undo", async ({ page }) => {
  const bench = await sitDown(page);
  await expectAccessible(page);
  await page.mouse.click(...(await bench.tile(0, 0)));
  await page.mouse.click(...(await bench.tile(3, -1)));
  await turn(bench, 2);
  await expect(bench.pawn(0)).toHaveAttribute("data-tile", "3,-1");
  await expect(page.locator(".player-clock")).toHaveCount(1);
  await expect(bench.orange.card.getByRole("listitem").first()).toHaveText(/^100[01]\d$/);

  await page.mouse.move(...(await bench.edge(0, 0, 1, -1)));
  await expect(page.locator(".hex-aim")).toHaveText("Wall 0,0,1,1");
  await page.mouse.move(...(await bench.edge(0, 0, 1, 1)));
  await expect(page.locator(".hex-aim")).toHaveText("Wall 0,0,1,0");
  const previewed = await page.locator(".hex-preview").getAttribute("d");
  await page.mouse.click(...(await bench.edge(0, 0, 1, 1)));
  await turn(bench, 4);
  await expect(bench.walls).toHaveAttribute("d", previewed);
  await expect(page.locator(".player").first()).toContainText("15 walls");

  await bench.button("Undo").click();
  await turn(bench, 2);
  await expect(bench.walls).toHaveCount(0);
  await bench.button("Undo").click();
  await turn(bench, 0);
  await expect(bench.button("Undo")).toBeDisabled();
});

test("a person's unfinished game can be debugged, and then goes on", async ({ page }) => {
  const bench = await sitDown(page);
  await page.mouse.click(...(await bench.tile(3, -1)));
  await bench.orange.card.getByRole("listitem").getByRole("button").click();
  await expect(bench.orange.currentLine).toContainText("println(tick)");
  await turn(bench, 1);
  await expect(page.locator(".hex-offer")).toHaveCount(0);
  await bench.button("Skip to the end").click();
  await turn(bench, 2);
  await page.mouse.click(...(await bench.tile(2, 0)));
  await turn(bench, 4);
});

test("a person wins a whole game by keyboard", async ({ page }) => {
  const bench = await sitDown(page);
  await bench.board.focus();
  await page.keyboard.press("ArrowLeft");
  await expect(page.locator(".hex-aim")).toHaveText("Tile 3,-1, a legal move");
  await page.keyboard.press("Enter");
  await turn(bench, 2);
  for (const key of ["ArrowUp", "w", "r"]) await page.keyboard.press(key);
  await expect(page.locator(".hex-preview")).toHaveCount(1);
  await page.keyboard.press("Enter");
  await turn(bench, 4);
  await expect(bench.walls).toHaveCount(1);

  for (const [index, direction] of [..."4444555"].entries()) {
    await turn(bench, 4 + 2 * index);
    await page.keyboard.press(direction);
  }
  await expect(bench.result).toContainText("You win.");
});

test("a leapfrog is offered, and is animated as a jump", async ({ page }) => {
  const bench = await openWorkbench(page);
  await bench.setOpening("m4 m1 m4 m1 m5 m2 m5");
  await bench.blue.picker.selectOption({ label: "You" });
  await bench.orange.picker.selectOption({ label: "You" });
  await expect(page.getByText("Your turn, Orange.")).toBeVisible();
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.mouse.click(...(await bench.tile(1, 0)));
  await expect(bench.pawn(1)).toHaveAttribute("data-tile", "1,0");
  await expect(bench.pawn(1).locator(".hex-leap")).toHaveCSS("animation-name", "hex-leap");
  await expect(bench.pawn(1).locator(".hex-body")).toHaveAttribute("style", /rotate\(120deg\)/);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

  test("a person takes the second seat and plays by touch", async ({ page }) => {
    const bench = await openWorkbench(page);
    await page.getByRole("tab", { name: "Orange" }).tap();
    await bench.orange.picker.selectOption({ label: "You" });
    await turn(bench, 1);
    await page.evaluate(() => scrollTo(0, 0));
    await page.touchscreen.tap(...(await bench.tile(-3, 2)));
    await turn(bench, 3);
    await expect(bench.pawn(1)).toHaveAttribute("data-tile", "-3,2");

    await page.touchscreen.tap(...(await bench.edge(0, 0, 1, 1)));
    await expect(page.locator(".hex-aim")).toHaveText("Wall 0,0,1,0");
    await bench.button("Turn the wall").tap();
    await expect(page.locator(".hex-aim")).toHaveText("Wall 0,0,1,1");
    await expect(bench.walls).toHaveCount(0);
    await expectAccessible(page);
    await bench.button("Place the wall").tap();
    await expect(bench.walls).toHaveCount(1);
  });
});

test("a wall's owner shows in its shape as well as its colour", async ({ page }) => {
  const bench = await openWorkbench(page);
  await bench.setOpening("w0,3,2,1 w0,2,1,0 w0,0,2,1");
  await expect(bench.walls).toHaveCount(3);
  await expect(page.locator('[data-seat="1"] > .hex-stripe')).toHaveCount(1);
  await expect(page.locator(".hex-stripe")).toHaveCount(1);
});
