import { expect, expectAccessible, test } from "./support/fixtures.js";

test("search finds a function by a part of its name, and leads to it", async ({ page }) => {
  await page.goto("/#/manual");
  const search = page.getByRole("searchbox", { name: "Search the manual" });
  await search.fill("placed wall count");
  await page.getByRole("link", { name: /^getPlacedWallCount/ }).click();
  await expect(page.getByRole("heading", { name: "getPlacedWallCount" })).toBeInViewport();
  await expect(page.locator("#getplacedwallcount ~ p em").first()).toContainText("Costs 1 tick. Source: ours.");

  await search.fill("leapfrg");
  await expect(page.locator(".manual-hit").first()).toContainText("Moves and the leapfrog");
  await expectAccessible(page);
  await search.fill("<b>zzzz(");
  await expect(page.getByText("Nothing matches “<b>zzzz(”.")).toBeVisible();
});

test("links lead between pages, and the rules have their diagrams", async ({ page }) => {
  await page.goto("/#/manual/rules");
  await expect(page.locator(".diagrams figure")).toHaveCount(6);
  await expect(page.locator(".diagrams").first().locator(".tile")).toHaveCount(61);
  await page.getByRole("link", { name: "costs ticks" }).click();
  await expect(page.getByRole("heading", { name: "Ticks", exact: true })).toBeInViewport();
  await page.goBack();
  await expect(page).toHaveTitle(/The rules of Hexidor/);
});

test("every page fits a phone, and the main ones are accessible", async ({ page, request }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  for (const { id, title } of await (await request.get("/manual.json")).json()) {
    await page.goto(`/#/manual/${id}`);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), id).toBeLessThanOrEqual(360);
    if (["index", "rules", "language"].includes(id)) await expectAccessible(page);
  }
});

test.describe("when the pages cannot be fetched", () => {
  test.use({ serviceWorkers: "block" });

  test("it says so, and can try again", async ({ page }) => {
    await page.route("**/manual.json", (route) => route.abort(), { times: 1 });
    await page.goto("/#/manual");
    await page.getByRole("button", { name: "Try again" }).click();
    await expect(page.getByRole("heading", { name: "The hexarena manual" })).toBeVisible();
  });
});
