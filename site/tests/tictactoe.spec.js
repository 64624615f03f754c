import { expect, expectAccessible, test } from "./support/fixtures.js";

const status = (page) => page.getByRole("main").getByRole("status");
const squares = (page, name) => page.getByRole("group", { name: "Board" }).getByRole("button", { name });

test("a game against perfect is played to its end by keyboard, and not won", async ({ page }) => {
  await page.goto("/#/tictactoe");
  await page.getByLabel("Opponent").selectOption("perfect");
  await page.getByLabel("I move first").uncheck();
  await expect(status(page)).toHaveText(/Perfect took ..\. Your move\./);
  await expect(squares(page, ", X")).toHaveCount(1);
  await expectAccessible(page);

  for (let marks = 1; (await status(page).textContent()).includes("Your move"); marks++) {
    await squares(page, "empty").first().press("Enter");
    await expect(squares(page, ", O")).toHaveCount(marks);
    await expect(page.locator(":focus")).toHaveAccessibleName(/, O/);
  }
  await expect(status(page)).toHaveText(/Perfect wins\.|A draw\./);
  await expect(squares(page, "winning line")).toHaveCount((await status(page).textContent()) === "A draw." ? 0 : 3);
  await expect(page.locator('.tictactoe-grid [aria-disabled="false"]')).toHaveCount(0);

  await page.getByRole("button", { name: "New game" }).click();
  await expect(squares(page, "empty")).toHaveCount(8);
});

test("greedy blocks a line, and a marked square stays as it is", async ({ page }) => {
  // The page draws each game's seed.
  await page.addInitScript(() => (Math.random = () => 0.5));
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto("/#/tictactoe");
  await squares(page, "b2").click();
  await expect(squares(page, ", O")).toHaveCount(1);
  await squares(page, ", O").click({ force: true });
  const [mine, blocked] = (await squares(page, /^[ac]1, O|^[ac]3, O/).count()) ? ["b1", "b3"] : ["a1", "c3"];
  await squares(page, mine).click();
  await expect(squares(page, `${blocked}, O`)).toBeVisible();
  await expect(squares(page, ", X")).toHaveCount(2);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});
