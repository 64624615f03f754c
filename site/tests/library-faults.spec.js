import { expect, expectAccessible, test } from "./support/fixtures.js";
import {
  blueCode,
  blueSeat,
  botAction,
  botRows,
  downloaded,
  replaceText,
  runToEnd,
  stored,
  storedSources,
  writeAndSave,
} from "./support/library.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const status = (page) => blueSeat(page).locator(".save-status");

/** Holds up every tab's writes, as a slow disk would, until the returned function is called. */
async function stallDatabase(context) {
  const page = await context.newPage();
  await page.goto("/icon.svg");
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open("hexarena").onsuccess = ({ target }) => {
          const store = target.result.transaction("bots", "readwrite").objectStore("bots");
          const spin = () => {
            resolve();
            store.count().onsuccess = spin;
          };
          store.count().onsuccess = spin;
        };
      }),
  );
  return () => page.close();
}

async function twoTabs(context) {
  const [first, second] = [await context.newPage(), await context.newPage()];
  await first.goto("/");
  await writeAndSave(first, "-- start");
  await second.goto("/");
  await expect(blueCode(second)).toHaveText("-- start");
  return [first, second];
}

test("a second tab follows the first one's typing", async ({ context }) => {
  const [first, second] = await twoTabs(context);
  await writeAndSave(first, "-- one");
  await expect(blueCode(second)).toHaveText("-- one");
  await writeAndSave(second, "-- two");
  await expect(blueCode(first)).toHaveText("-- two");
  await expect(first.getByText("two places at once")).toHaveCount(0);
});

test("two tabs that edit at once keep both texts, and both are told", async ({ context }) => {
  const tabs = await twoTabs(context);
  const release = await stallDatabase(context);
  await replaceText(blueCode(tabs[0]), "-- earlier");
  await expect(status(tabs[0])).toHaveText("Saving");
  await replaceText(blueCode(tabs[1]), "-- later");
  await release();

  for (const tab of tabs) {
    await expect(tab.getByText("changed in two places at once")).toBeVisible();
    await expect(blueCode(tab)).toHaveText("-- later");
  }
  await botAction(tabs[0], "History");
  await tabs[0].getByRole("button", { name: "Restore this version" }).click();
  await expect(blueCode(tabs[1])).toHaveText("-- earlier");
});

test("a tab that closes before its typing is stored loses none of it", async ({ page, context }) => {
  await page.goto("/");
  await writeAndSave(page, "-- ");
  const release = await stallDatabase(context);
  await blueCode(page).pressSequentially("last words");
  await expect(status(page)).toHaveText("Saving");
  await page.close();
  await release();

  const next = await context.newPage();
  await next.goto("/");
  await expect(blueCode(next)).toHaveText("-- last words");
  await expect(status(next)).toHaveText("Saved");
  expect(await next.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(".edit.")))).toEqual([]);
});

test("full storage shows as unsaved, and the edit is stored once there is room", async ({ page, context, baseURL }) => {
  const session = await context.newCDPSession(page);
  const quota = (quotaSize) =>
    session.send("Storage.overrideQuotaForOrigin", { origin: new URL(baseURL).origin, quotaSize });
  await quota(100_000);
  await page.goto("/");
  await writeAndSave(page, "-- small");
  const large = Array.from({ length: 15_000 }, (_, n) => `-- ${Math.sin(n)}`).join("\n");
  await replaceText(blueCode(page), large);

  await expect(status(page)).toHaveText("Unsaved");
  await expect(page.getByRole("alert")).toContainText("storage is full");
  expect(await storedSources(page)).toEqual(["-- small"]);
  expect(
    (await downloaded(page, () => page.getByRole("alert").getByText("Download", { exact: true }).click())).text,
  ).toBe(large);

  await quota(undefined);
  await expect(status(page)).toHaveText("Saved");
  expect(await storedSources(page)).toEqual([large]);
});

test("with storage forbidden, the user is told, can play, and can take the bots away", async ({ page }) => {
  await page.addInitScript(() => {
    const forbid = () => {
      throw new DOMException("Access is denied for this document.", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get: forbid });
    IDBFactory.prototype.open = forbid;
  });
  await page.goto("/");
  await replaceText(blueCode(page), "wait(1)");
  await expect(status(page)).toHaveText("Unsaved");
  await expect(page.getByRole("alert")).toContainText("forbids the site to store anything");
  await runToEnd(page);
  await expectAccessible(page);

  await page.getByRole("link", { name: "My bots" }).click();
  await expect(botRows(page)).toContainText(["Unsaved"]);
  const exported = await downloaded(page, () => page.getByRole("button", { name: "Export all" }).click());
  expect(JSON.parse(exported.text).bots).toMatchObject([{ source: "wait(1)" }]);

  const [warning] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
  expect(warning.type()).toBe("beforeunload");
  await warning.dismiss();
});

test("an edit brings back a bot whose storage was cleared under it", async ({ page, context, baseURL }) => {
  await page.goto("/");
  await writeAndSave(page, "-- before");
  const session = await context.newCDPSession(page);
  await session.send("Storage.clearDataForOrigin", { origin: new URL(baseURL).origin, storageTypes: "indexeddb" });
  await blueCode(page).pressSequentially(" and after");
  await expect(status(page)).toHaveText("Saved");
  await expect.poll(() => stored(page, "bots")).toMatchObject([{ source: "-- before and after" }]);
});
