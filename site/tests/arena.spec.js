import { readFileSync } from "node:fs";
import { crasher, robot, walker } from "../../wasm/worker/tests/support/bots.mjs";
import { badge, button, expect, expectSound, expectSynced, password, signIn, test } from "./support/arena.js";
import { openWorkbench } from "./support/workbench.js";

test.use({ viewport: { width: 1280, height: 800 }, contextOptions: { reducedMotion: "reduce" } });

const markup = "<img src=x onerror=alert(1)>";
const link = (scope, name) => scope.getByRole("link", { name, exact: true });

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await file.path(), "utf8");
}

test("a user writes a bot, signs up, enters it, sees it ranked, and debugs a loss", async ({ page, arena }) => {
  // The strongest house bots think for seconds a game, and the first few are enough to lose to.
  await arena.tick();
  await arena.sql("UPDATE entries SET status = 'retired' WHERE game = 'hexidor' AND id > 3");
  const bench = await openWorkbench(page);
  await bench.blue.write(crasher);
  await bench.choose("Enter the ladder");
  await expectSound(page);
  await signIn(page, "newcomer", { fresh: true });
  await button(page, "Enter the ladder").click();
  await expect(page.getByText(/fault in its trial game. Line 2/)).toBeVisible();
  await expectSound(page);
  await button(page, "Debug the trial").click();
  await expect(page.locator(".cm-content", { hasText: "secret = 1 / zero" })).toBeVisible();

  await page.goto("about:blank");
  await openWorkbench(page);
  await bench.blue.write(walker);
  await bench.choose("Enter the ladder");
  await expectSound(page);
  await button(page, "Enter the ladder").click();
  await expect(page.locator(".badge", { hasText: "Active" })).toBeVisible({ timeout: 150_000 });
  await arena.settle();
  await link(page, "Ladder").click();
  await expect(page.getByText(/is number \d/)).toBeVisible();
  const row = page.getByRole("row", { name: /newcomer/ });
  await expect(row).toContainText(/\d+ ± \d+/);
  await expectSound(page);

  await row.getByRole("link").click();
  await expect(page.getByRole("img", { name: /Rating over the last 20 games/ })).toBeVisible();
  await expectSound(page);
  await page.getByLabel("Losses only").check();
  await page.getByRole("row", { name: /Lost/ }).getByRole("link", { name: /Game/ }).first().click();
  await expect(page.locator(".hex-board")).toBeVisible();
  await expectSound(page);
  await button(page, "Open in the debugger").click();
  await expect(page.locator(".cm-content")).toHaveCount(1);
  await button(page, "Debug").click();
  await button(page, "Step into").click();
  await expect(page.locator(".editor-current-line")).toHaveCount(1);
  await expect(page.locator(".variable").first()).toBeVisible();
});

test("a Ludo game on the ladder replays for anyone, and opens for its owner", async ({ page, arena }) => {
  await arena.sql("UPDATE entries SET status = 'retired' WHERE game = 'ludo'");
  await arena.quickField("ludo", robot, 3);
  const { id } = await (await arena.user("roller")).enter(robot, { game: "ludo", name: markup });
  await arena.settle();
  await page.goto("/#/arena?game=ludo");
  await link(page, markup).click();
  await expect(page).toHaveURL(new RegExp(`entries/${id}$`));
  await page
    .getByRole("link", { name: /^Game / })
    .first()
    .click();
  await expect(page.getByRole("slider", { name: "Timeline" })).toBeVisible();
  await expect(button(page, "Open in the debugger")).toHaveCount(0);
  await expectSound(page);
  await badge(page).click();
  await signIn(page, "roller");
  await page.goBack();
  await button(page, "Open in the debugger").click();
  await expect(page.locator(".cm-content", { hasText: "thinking" })).toBeVisible();
});

test("a published bot can be read and forked by a visitor", async ({ page, arena, device }) => {
  const author = await arena.user("author");
  await author.ok("PUT", "/api/bots/b", { name: markup, source: "shared = 1" });
  await page.goto("/#/arena/account");
  await signIn(page, "author");
  await link(page, "Published").click();
  await button(page, "Publish").click();
  await button(page, "Publish it").click();
  await expect(button(page, "Make private")).toBeVisible();
  await expectSound(page);

  const visitor = await device();
  await visitor.goto("/#/arena/published");
  await link(visitor, markup).click();
  await expect(visitor.getByRole("heading", { name: markup })).toBeVisible();
  await button(visitor, "Fork to My bots").click();
  await expect(visitor.getByRole("textbox", { name: "Blue’s code" })).toHaveText("shared = 1");
});

test("a teacher runs a tournament, and a pupil enters by its link", async ({ page, arena, device }) => {
  await page.goto("/#/arena/tournaments");
  await signIn(page, "teacher", { fresh: true });
  await button(page, "New tournament").click();
  await page.getByRole("textbox", { name: "Name" }).fill("Spring cup");
  await page.getByLabel("Hide the standings").check();
  await page.getByLabel("I will read").check();
  await expectSound(page);
  await button(page, "Create it").click();
  const invitation = await page.getByLabel("Invitation link").inputValue();

  const pupil = await device();
  await (await openWorkbench(pupil)).blue.write(`${walker}-- mine`);
  await pupil.goto(invitation);
  await expect(pupil.getByText("The organiser can read the source")).toBeVisible();
  await signIn(pupil, "pupil", { fresh: true });
  await button(pupil, "Enter the tournament").click();
  await expect(pupil.getByRole("row", { name: /pupil/ })).toContainText("Active");
  const [, tournament, code] = invitation.match(/tournaments\/(\w+)\?invitation=(\w+)/);
  for (const name of ["crash", "cheat"])
    await (await arena.user(name)).enter(crasher, { tournament, invitation: code, name: markup });

  await page.reload();
  await button(page.getByRole("row", { name: /cheat/ }), "Source").click();
  await expect(page.getByRole("dialog")).toContainText("secret = 1 / zero");
  await button(page, "Close").click();
  await button(page.getByRole("row", { name: /cheat/ }), "Remove").click();
  await button(page, "Remove it").click();
  await button(page, "Run a practice round").click();
  await expect(page.getByText("4 of 4 games played")).toBeVisible();
  await expect(page.getByRole("table", { name: "Standings" })).toContainText("4–0");
  await expectSound(page);
  await pupil.reload();
  await expect(pupil.getByText("hidden until the end")).toBeVisible();

  await button(page, "Close now").click();
  await button(page, "Play the final").click();
  await expect(page.getByText("Finished")).toBeVisible();
  await pupil.reload();
  await expect(pupil.getByRole("table", { name: "Standings" })).toContainText("4–0");
  expect(await download(pupil, "CSV")).toMatch(/\n1,pupil\/My Pathfinder,4,4,4,0,0,/);
});

test("an account is recovered, changed, exported and deleted", async ({ page, arena }) => {
  await (await openWorkbench(page)).blue.write("mine = 1");
  await badge(page).click();
  const code = await signIn(page, "leaver", { fresh: true });
  await expectSound(page);
  await button(page, "Sign out").click();
  await button(page.getByRole("dialog"), "Sign out").click();
  await page.getByRole("tab", { name: "Forgot password" }).click();
  await page.getByLabel("User name").fill("leaver");
  await page.getByLabel("Recovery code").fill(code);
  await page.getByLabel("New password").fill("another horse");
  await button(page, "Set a new password").click();
  await button(page, "I have kept it").click();
  await expectSynced(page);

  await button(page, "Change password").click();
  await page.getByLabel("Present password").fill(password);
  await page.getByLabel("New password").fill(password);
  await button(page, "Change it").click();
  await expect(page.getByRole("alert")).toContainText("wrong");
  await page.getByLabel("Present password").fill("another horse");
  await button(page, "Change it").click();
  expect(JSON.parse(await download(page, "Export everything")).items).toContainEqual(
    expect.objectContaining({ kind: "bot", source: "mine = 1" }),
  );

  await button(page, "Delete account").click();
  await page.getByLabel("Password").fill(password);
  await button(page, "Delete for good").click();
  await expect(badge(page)).toHaveText("Sign in");
  expect(await arena.count("users WHERE name = 'leaver'")).toBe(0);
  await link(page, "My bots").click();
  await expect(page.getByText("My Pathfinder")).toBeVisible();
});

test("a plain file server shows no arena, and no request fails", async ({ page, site }) => {
  const failed = [];
  page.on("response", (response) => response.status() >= 400 && failed.push(response.url()));
  await page.goto(`${site.url.replace(/\/$/, "")}/#/arena`);
  await expect(page.getByText("runs without accounts")).toBeVisible();
  await expect(badge(page)).toHaveCount(0);
  expect(failed).toEqual([]);
});
