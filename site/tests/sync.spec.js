import { badge, button, expect, expectSynced, password, signIn, test } from "./support/arena.js";
import { openWorkbench } from "./support/workbench.js";

test.use({ viewport: { width: 1280, height: 800 } });

/** Signs a browser in, and opens the workbench, on one of the account's bots if one is named. */
async function arrive(page, name, bot) {
  await page.goto("/#/arena/account");
  await signIn(page, name);
  return (await openWorkbench(page, bot ? `/#/?bot=${bot}` : "/#/")).blue;
}

async function userWithBot(arena, name) {
  const user = await arena.user(name);
  await user.ok("PUT", "/api/bots/b", { name: "Shared", source: "start = 0" });
  return user;
}

async function sourcesOf(user) {
  const bots = await Promise.all((await user.all("/api/bots")).map(({ id }) => user.get(`/api/bots/${id}`)));
  return bots.map(({ source }) => source).sort();
}

/** As when the user comes back to the tab. */
const comeBack = (page) => page.evaluate(() => dispatchEvent(new Event("focus")));

test("code, versions and series follow the user to another device, and so does a deletion", async ({
  page,
  arena,
  device,
}) => {
  const user = await arena.user("traveller");
  const bench = await openWorkbench(page);
  await bench.blue.write("early = 1");
  await bench.run();
  await page.goto("/#/series");
  await page.getByRole("spinbutton", { name: "Games" }).fill("4");
  await page.getByRole("button", { name: "Run series" }).first().click();
  await expect(page.getByRole("table", { name: "Wins" })).toBeVisible();
  await (await arrive(page, "traveller")).write("later = 2");
  await expect.poll(() => sourcesOf(user)).toEqual(["later = 2"]);
  await expect.poll(() => user.all("/api/series")).toMatchObject([{ games: 4 }]);
  const [[bot], [series]] = [await user.all("/api/bots"), await user.all("/api/series")];

  const other = await device();
  await expect((await arrive(other, "traveller", bot.id)).code).toHaveText("later = 2");
  const stored = (store) =>
    other.evaluate(async (name) => {
      const done = (request) =>
        new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
      return done((await done(indexedDB.open("hexarena"))).transaction(name).objectStore(name).getAll());
    }, store);
  expect(await stored("versions")).toMatchObject([{ source: "early = 1" }]);
  expect(await stored("series")).toMatchObject([{ id: series.id, report: { games: 4 } }]);

  await page.goto("/#/bots");
  await page.getByRole("button", { name: /My Pathfinder/ }).click();
  await page.getByRole("menuitem", { name: /Delete/ }).click();
  await page
    .getByRole("dialog")
    .getByRole("button", { name: /Delete/ })
    .click();
  await expect.poll(() => sourcesOf(user)).toEqual([]);
  await user.ok("DELETE", `/api/series/${series.id}`);
  await comeBack(other);
  await expect.poll(() => stored("bots")).toEqual([]);
  await expect.poll(() => stored("series")).toEqual([]);
});

test("two devices that edit one bot keep both texts", async ({ page, arena, device }) => {
  const user = await userWithBot(arena, "twofold");
  const other = await device();
  const [here, there] = [await arrive(page, "twofold", "b"), await arrive(other, "twofold", "b")];
  await page.context().setOffline(true);
  await here.write("train = 1");
  await expect(badge(page)).toHaveText("Not synced");
  await there.write("desk = 1");
  await expect.poll(() => sourcesOf(user)).toEqual(["desk = 1"]);
  await page.context().setOffline(false);
  await expect(page.getByText("kept as “Shared (other device)”")).toBeVisible();
  expect(await sourcesOf(user)).toEqual(["desk = 1", "train = 1"]);
  await expect(here.code).toHaveText("train = 1");
  await comeBack(other);
  await expect(there.code).toHaveText("train = 1");
  await expect(there.picker).toContainText("Shared (other device)");
});

test("a save whose answer is cut off makes no false conflict, even after a reload", async ({ page, arena }) => {
  const user = await userWithBot(arena, "tunnel");
  const seat = await arrive(page, "tunnel", "b");
  await page.route("**/api/bots/b", (route) =>
    route
      .fetch()
      .then(() => route.abort())
      .catch(() => {}),
  );
  await seat.write("first = 1");
  await expect(badge(page)).toHaveText("Not synced");
  expect(await sourcesOf(user)).toEqual(["first = 1"]);
  await page.route("**/api/bots/b", (route) => route.abort());
  await seat.write("second = 2");
  await page.goto("about:blank");
  await page.unrouteAll();
  await page.goto("/");
  await expectSynced(page);
  expect(await sourcesOf(user)).toEqual(["second = 2"]);
});

test("a session that expires during an edit is announced, and the edit syncs after signing in", async ({
  page,
  arena,
}) => {
  const user = await userWithBot(arena, "sleeper");
  const seat = await arrive(page, "sleeper", "b");
  await arena.sql("UPDATE tokens SET expires_at = 1 WHERE rowid = (SELECT max(rowid) FROM tokens)");
  await seat.write("late = 1");
  await expect(badge(page)).toHaveText("Sign in again");
  await expect(page.getByText("Your session has ended")).toBeVisible();
  await seat.write("later = 2");
  expect(await sourcesOf(user)).toEqual(["start = 0"]);
  await badge(page).click();
  await signIn(page, "sleeper");
  expect(await sourcesOf(user)).toEqual(["later = 2"]);
});

test("a refusal that arrives after signing in again does not stall the sync", async ({ page, arena }) => {
  const user = await userWithBot(arena, "straggler");
  const seat = await arrive(page, "straggler", "b");
  await arena.sql("UPDATE tokens SET expires_at = 1 WHERE rowid = (SELECT max(rowid) FROM tokens)");
  const refused = new Promise((resolve) =>
    page.route("**/api/bots/b", async (route) => resolve({ route, response: await route.fetch() }), { times: 1 }),
  );
  await seat.write("late = 1");
  const { route, response } = await refused;
  expect(response.status()).toBe(401);
  await comeBack(page);
  await badge(page).click();
  await page.getByLabel("Password").fill(password);
  await button(page, "Sign in").click();
  await expect(badge(page)).toHaveAttribute("title", "Syncing");
  // Long enough for the timer that the typing set, which would hide a stall.
  await page.waitForTimeout(1500);
  await route.fulfill({ response });
  await expectSynced(page);
  expect(await sourcesOf(user)).toEqual(["late = 1"]);
});

test("a shared computer passes nobody's bots on", async ({ page, arena }) => {
  const [first, second] = [await userWithBot(arena, "morning"), await arena.user("afternoon")];
  async function signOut(clear) {
    await badge(page).click();
    await button(page, "Sign out").click();
    await page.getByLabel("Take my bots").setChecked(clear);
    await button(page.getByRole("dialog"), "Sign out").click();
    await expect(badge(page)).toHaveText("Sign in");
  }
  await arrive(page, "morning", "b");
  await signOut(false);
  await signIn(page, "afternoon");
  await expect(page.getByText("came from another account")).toBeVisible();
  expect(await sourcesOf(second)).toEqual([]);
  await signOut(true);

  await (await arrive(page, "morning", "b")).write("last = 1");
  await signOut(true);
  await page.goto("/#/bots");
  await expect(page.getByText("No bots yet")).toBeVisible();
  expect(await sourcesOf(first)).toEqual(["last = 1"]);
});

test("a full account says so, and the bot stays in the browser", async ({ page, arena }) => {
  const user = await userWithBot(arena, "full");
  const seat = await arrive(page, "full", "b");
  await arena.sql(
    "INSERT INTO publications VALUES (NULL, ?, 'b', 'hexidor', 'x', '', 1, ?, '')",
    user.id,
    25 * 2 ** 20,
  );
  await seat.write("more = 1");
  await expect(page.getByText(/“Shared” is not synced.*storage is used up/)).toBeVisible();
  await page.reload();
  await expect(seat.code).toHaveText("more = 1");
  await user.ok("DELETE", "/api/bots/b/publication");
  await comeBack(page);
  await expect.poll(() => sourcesOf(user)).toEqual(["more = 1"]);
});

test("a browser that loses its bots gets them back, and deletes none from the account", async ({ page, arena }) => {
  const user = await userWithBot(arena, "wiped");
  await arrive(page, "wiped", "b");
  await page.goto("/api/health");
  await page.evaluate(
    () => new Promise((resolve) => indexedDB.deleteDatabase("hexarena").addEventListener("success", resolve)),
  );
  await page.goto("/#/bots");
  await expect(page.getByText("Shared")).toBeVisible();
  expect(await sourcesOf(user)).toEqual(["start = 0"]);
});

test("an arena that loses a bot and a series gets them back from the browser", async ({ page, arena }) => {
  const user = await userWithBot(arena, "restored");
  await user.ok("PUT", "/api/series/s", { games: 2, data: { report: { games: 2 } } });
  await arrive(page, "restored", "b");
  for (const table of ["bots", "series"]) await arena.sql(`DELETE FROM ${table} WHERE owner = ?`, user.id);
  await comeBack(page);
  await expect.poll(() => sourcesOf(user)).toEqual(["start = 0"]);
  await expect.poll(() => user.all("/api/series")).toEqual([{ id: "s", games: 2 }]);
});

test("a browser that forbids storage still saves to the account", async ({ page, arena }) => {
  const user = await arena.user("locked");
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("No.", "SecurityError");
    };
  });
  await (await openWorkbench(page)).blue.write("kept = 1");
  await badge(page).click();
  await page.getByLabel("User name").fill("locked");
  await page.getByLabel("Password").fill(password);
  await button(page, "Sign in").click();
  await expect.poll(() => sourcesOf(user)).toEqual(["kept = 1"]);
  await expect(badge(page)).toHaveText("Not synced");
});

test("a sync ledger of the first version is still read", async ({ page, arena }) => {
  const user = await userWithBot(arena, "veteran");
  const { hash } = await user.get("/api/bots/b");
  const sample = {
    id: "b",
    kind: "bot",
    account: user.id,
    deleted: true,
    hash,
    name: "Shared",
    versions: [],
    history: "0.0",
  };
  await page.goto("/api/health");
  await page.evaluate(async (mark) => {
    const opening = indexedDB.open("hexarena-sync", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("marks", { keyPath: "id" }).put(mark);
    await new Promise((resolve) => opening.addEventListener("success", resolve));
  }, sample);
  await arrive(page, "veteran");
  expect(await sourcesOf(user)).toEqual([]);
});
