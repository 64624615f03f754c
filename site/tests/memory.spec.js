import { pack } from "../library/share/pack.ts";
import { engine } from "./support/engine.js";
import { expect, test } from "./support/fixtures.js";
import { eachTurn, openWorkbench } from "./support/workbench.js";

test.use({ viewport: { width: 1366, height: 900 }, contextOptions: { reducedMotion: "reduce" } });

const walker = eachTurn("moveInDirection(5)");

test("breakpoints, the seed and the opening outlive a reload and a visiting game", async ({ page }) => {
  const bench = await openWorkbench(page);
  await bench.blue.write(walker);
  await bench.blue.breakAt("moveInDirection");
  await bench.fill("Seed", 42);
  await bench.setOpening("m4 m1");
  await expect(bench.button("Opening: 2 actions")).toBeVisible();
  await page.reload();
  await expect(page.getByRole("spinbutton", { name: "Seed" })).toHaveValue("42");
  await expect(bench.pawn(0)).toHaveAttribute("data-tile", /^3, ?-1$/);
  await bench.button("Debug").click();
  await expect(bench.blue.currentLine).toContainText("moveInDirection");

  const record = await engine.call("play", { entries: [{ source: walker }, { source: walker }] });
  const visit = `/#/bots/shared/${await pack({ game: { record, names: ["A", "B"], sources: [walker, walker] } })}`;
  await page.goto(visit);
  const dots = page.locator(".editor-breakpoint");
  await expect(bench.button("Back to my bots")).toBeVisible();
  await expect(dots).toHaveCount(0);
  await bench.button("Back to my bots").click();
  await expect(dots).toHaveCount(1);
  await expect(bench.button("Opening: 2 actions")).toBeVisible();
  await page.goto(visit);
  await expect(bench.button("Back to my bots")).toBeVisible();
  await page.reload();
  await expect(page.getByRole("spinbutton", { name: "Seed" })).toHaveValue("42");
  await expect(dots).toHaveCount(1);
  await bench.blue.picker.selectOption({ label: "Mason" });
  await expect(dots).toHaveCount(0);
});

async function openWith(page, settings) {
  await page.addInitScript((settings) => {
    for (const [name, text] of Object.entries(settings)) localStorage.setItem(`hexarena.v1.hexidor.${name}`, text);
  }, settings);
  return openWorkbench(page);
}

test("a set-up as the first release stored it still opens", async ({ page }) => {
  const breakpoints0 = '[{"line":4},{"line":5,"condition":"1 == 2"}]';
  const bench = await openWith(page, { seed: "7", opening: '"m4"', breakpoints0 });
  await expect(page.getByRole("spinbutton", { name: "Seed" })).toHaveValue("7");
  await expect(bench.button("Opening: 1 action")).toBeVisible();
  await expect(page.locator(".editor-breakpoint")).toHaveClass([/breakpoint$/, /conditional/]);
});

test("a damaged set-up does no harm", async ({ page }) => {
  const bench = await openWith(page, { seed: '"x"', opening: "[1]", breakpoints0: "[null]", breakpoints1: "5" });
  await bench.run();
  await expect(bench.result).toContainText("Pathfinder wins");
});
