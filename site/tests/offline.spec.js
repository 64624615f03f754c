import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect, expectAccessible } from "./support/fixtures.js";
import { blueCode, replaceText, runToEnd, writeAndSave } from "./support/library.js";
import { projectRoot, serveFiles, siteRoot } from "./support/server.js";

const test = base.extend({
  host: async ({ context: _ }, use) => {
    const host = await serveFiles({ prefix: "/class/" });
    await use(host);
    host.close();
  },
});
test.use({ serviceWorkers: "allow", contextOptions: { reducedMotion: "reduce" } });

const nextDist = join(projectRoot, "dist/work/next");
const nextRoot = join(nextDist, "site");
const engineOf = (root) => readdirSync(join(root, "assets")).find((name) => name.startsWith("engine-"));
const releaseOf = (page) => page.locator("meta[name=release]").getAttribute("content");
const offer = (page) => page.getByRole("button", { name: "Update", exact: true });
const goTo = (page, name) => page.getByRole("navigation", { name: "Main" }).getByRole("link", { name }).click();
const cachedPaths = (page) =>
  page.evaluate(async () => {
    const lists = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return lists.flat().map(({ url }) => new URL(url).pathname);
  });

async function visit(page, host) {
  await page.goto(host.url);
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
}

/** Resolves when the browser has installed the server's release, or given up on it. */
const lookForUpdate = (page) =>
  page.evaluate(async () => {
    const { installing: worker } = await (await navigator.serviceWorker.ready).update();
    if (worker) await new Promise((resolve) => worker.addEventListener("statechange", resolve));
  });

test("the app can be installed", async ({ page, context, host }) => {
  await visit(page, host);
  const session = await context.newCDPSession(page);
  const { errors, manifest } = await session.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ name: "hexarena", startUrl: host.url, scope: host.url, display: "kStandalone" });
  for (const { url } of manifest.icons) expect((await page.request.get(url)).ok()).toBe(true);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});

test("after one visit, everything works with the server gone", async ({ page, context, host }) => {
  await visit(page, host);
  await page.close();
  host.close();
  await context.setOffline(true);

  const tab = await context.newPage();
  await tab.goto(`${host.url}?from=bookmark`);
  await tab.getByRole("combobox", { name: "Orange’s player" }).selectOption("house:racer");
  await runToEnd(tab);
  await tab.getByRole("button", { name: "Debug", exact: true }).click();
  await expect(tab.locator(".editor-current-line").first()).toBeVisible();
  await tab.getByRole("button", { name: "Stop debugging" }).click();

  await tab.getByRole("button", { name: "Run a series" }).click();
  await tab
    .getByRole("button", { name: /^(Play|Start|Run)/ })
    .first()
    .click();
  await expect(tab.getByRole("region", { name: "Result" })).toContainText("lead in Elo");

  await goTo(tab, "Ludo");
  await runToEnd(tab);
  await goTo(tab, "Learn");
  await tab.locator("hexarena-playground").first().scrollIntoViewIfNeeded();
  await runToEnd(tab);
  await tab.goto(`${host.url}#/manual/widget`);
  await expect(tab.getByRole("heading", { level: 1 })).toHaveText("The widget");
});

test("the API is never cached", async ({ page, host }) => {
  await visit(page, host);
  let calls = 0;
  host.intercept = (path, response) => path.includes("/api/") && response.end(`${++calls}`);
  const ask = () =>
    page.evaluate(() =>
      fetch("api/health").then(
        (response) => response.text(),
        () => "failed",
      ),
    );
  expect([await ask(), await ask()]).toEqual(["1", "2"]);
  host.close();
  expect(await ask()).toBe("failed");
  const paths = await cachedPaths(page);
  expect(paths).toContain("/class/index.html");
  expect(paths.filter((path) => path.includes("/api/"))).toEqual([]);
});

test.describe("an upgrade", () => {
  test.beforeAll(() => {
    // A real second build. Another compiler flag is enough to give its engine, and so its scripts, another id.
    const GOFLAGS = "-buildvcs=false -trimpath -gcflags=./wasm/page=-dwarf=false";
    execFileSync("go", ["run", "./build", "-dist", nextDist, "site"], {
      cwd: projectRoot,
      env: { ...process.env, GOFLAGS },
    });
    expect(engineOf(nextRoot)).not.toBe(engineOf(siteRoot));
  });

  test("is offered, keeps the draft, and leaves another tab whole on the old build", async ({
    page,
    context,
    host,
  }) => {
    await visit(page, host);
    const old = await releaseOf(page);
    const other = await context.newPage();
    await other.goto(`${host.url}#/bots`);

    host.root = nextRoot;
    await lookForUpdate(page);
    await expect(offer(page)).toBeVisible();
    await expectAccessible(page);
    await page.reload();
    await expect(offer(page)).toBeVisible();
    expect(await releaseOf(page)).toBe(old);
    await runToEnd(page);

    await replaceText(blueCode(page), "wait(7) -- a draft");
    await Promise.all([page.waitForEvent("load"), offer(page).click()]);
    expect(await releaseOf(page)).not.toBe(old);
    await expect(blueCode(page)).toHaveText("wait(7) -- a draft");
    await runToEnd(page);
    await expect(offer(page)).toHaveCount(0);

    // The server no longer has the old build's scripts, and this tab has yet to load the workbench's.
    await goTo(other, "Ludo");
    await runToEnd(other);
    expect(await releaseOf(other)).toBe(old);
    await Promise.all([other.waitForEvent("load"), offer(other).click()]);
    expect(await releaseOf(other)).toBe(await releaseOf(page));

    await other.close();
    await page.reload();
    const engines = async () => (await cachedPaths(page)).filter((path) => path.includes("/engine-"));
    await expect.poll(engines).toEqual([`/class/assets/${engineOf(nextRoot)}`]);
  });

  test("that is only half on the server is not taken", async ({ page, host }) => {
    await visit(page, host);
    const old = await releaseOf(page);
    host.root = nextRoot;
    host.intercept = (path, response) => path.includes("/engine-") && response.end("\0asm, cut short");
    await lookForUpdate(page);
    expect(await page.evaluate(async () => (await navigator.serviceWorker.ready).waiting)).toBe(null);
    await page.reload();
    await runToEnd(page);
    expect(await releaseOf(page)).toBe(old);

    host.intercept = undefined;
    await lookForUpdate(page);
    await expect(offer(page)).toBeVisible();
  });

  test("waits while a bot is unsaved", async ({ page, host }) => {
    await visit(page, host);
    const old = await releaseOf(page);
    await writeAndSave(page, "-- saved");
    await page.evaluate(() => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException("", "QuotaExceededError");
      };
    });
    await replaceText(blueCode(page), "-- unsaved");
    host.root = nextRoot;
    await lookForUpdate(page);
    await offer(page).click();
    await expect(page.getByText("the update must wait")).toBeVisible();
    expect(await releaseOf(page)).toBe(old);
    await expect(blueCode(page)).toHaveText("-- unsaved");
  });
});
