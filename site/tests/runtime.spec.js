import { expect, test } from "./support/fixtures.js";
import { blueCode, replaceText, runToEnd, writeAndSave } from "./support/library.js";
import { serveFiles } from "./support/server.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const board = (page) => page.locator(".stage-board");

test("the editor takes typing before the engine arrives, and checks it afterwards", async ({ page }) => {
  const download = page.waitForRequest("**/engine-*.wasm");
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/engine-*.wasm", (route) => held.then(() => route.continue()));
  await page.goto("/");
  await download;
  await writeAndSave(page, "x = missing()");
  release();
  await expect(page.locator(".cm-lintRange-error")).toBeVisible();
});

for (const asset of ["engine-*.wasm", "worker-*.js"]) {
  test(`a failed download of ${asset} is reported, and trying again recovers`, async ({ page, context }) => {
    await context.route(`**/${asset}`, (route) => route.abort());
    await page.goto("/");
    await expect(page.getByRole("alert")).toContainText(/The engine (could not be loaded|stopped)/);
    await writeAndSave(page, "wait(1)");
    await context.unrouteAll();
    await page.getByRole("button", { name: "Try again" }).click();
    await expect(board(page)).toBeVisible();
    await runToEnd(page);
  });
}

test("workers that end without a word are replaced", async ({ page }) => {
  await page.goto("/");
  await runToEnd(page);
  await expect(page.locator(".hex-mark").first()).toBeVisible(); // The last worker to start finds the marks.
  const workers = page.workers();
  expect(workers.length).toBeGreaterThan(1);
  for (const worker of workers)
    await Promise.all([worker.waitForEvent("close"), worker.evaluate(() => void setTimeout(close))]);
  await expect.poll(() => page.evaluate(async () => (await navigator.locks.query()).pending.length)).toBe(0);

  await replaceText(blueCode(page), "wait(1)");
  await runToEnd(page);
  await expect(page.locator(".result")).toContainText("Mason wins");
});

test("a worker that ends in the middle of a game is reported", async ({ page }) => {
  await page.goto("/");
  await runToEnd(page);
  for (const worker of page.workers()) {
    await worker.evaluate(() => {
      const answer = self.onmessage;
      self.onmessage = (event) => (event.data.op === "play" ? self.close() : answer(event));
    });
  }
  await page.getByRole("button", { name: "Run", exact: true }).click();
  await expect(page.getByRole("alert")).toContainText("The engine stopped (the browser ended it)");
  await runToEnd(page);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("the site works under a sub-path of a server that does not know WASM, and asks no other origin", async ({
  page,
}) => {
  const site = await serveFiles({
    prefix: "/~teacher/year%209/",
    intercept(path, response) {
      if (!path.endsWith(".wasm")) return;
      const writeHead = response.writeHead.bind(response);
      response.writeHead = (status) => writeHead(status, { "Content-Type": "application/octet-stream" });
    },
  });
  const strays = [];
  page.on(
    "request",
    (request) =>
      /^(data|blob):/.test(request.url()) || request.url().startsWith(site.url) || strays.push(request.url()),
  );
  page.on("response", (response) => response.ok() || strays.push(`${response.status()} ${response.url()}`));
  page.on("console", (message) => message.type() === "error" && strays.push(message.text()));

  await page.goto(site.url);
  await runToEnd(page);
  expect(site.requests.filter((path) => path.endsWith(".wasm"))).toEqual([expect.stringContaining("/engine-")]);
  const links = await page.getByRole("navigation", { name: "Main" }).getByRole("link").all();
  expect(links.length).toBeGreaterThan(5);
  for (const link of links) {
    await expect(link).not.toHaveText("Arena");
    await link.click();
    await expect(link).toHaveAttribute("aria-current", "page");
    await expect(page.getByRole("heading", { level: 1 })).toBeAttached();
    await expect(page.getByText(/^Loading/)).toHaveCount(0);
    await expect(page.getByRole("alert")).toHaveCount(0);
  }
  expect(strays).toEqual([]);
  site.close();
});

for (const address of ["/", "/embed.html"]) {
  test(`the policy of ${address} allows WASM and forbids eval and inline script`, async ({ browser, baseURL }) => {
    const page = await browser.newPage({ baseURL }); // Outside the fixture, which fails on any breach.
    await page.route("**/probe.js", (route) =>
      route.fulfill({
        contentType: "text/javascript",
        body: 'try { window.evaluated = eval("true") } catch { window.evaluated = false }',
      }),
    );
    await page.goto(address);
    await expect(board(page)).toBeVisible();
    await page.addScriptTag({ url: "probe.js" });
    const outcome = await page.evaluate(() => {
      document.head.append(Object.assign(document.createElement("script"), { text: "window.inline = true" }));
      return { evaluated: window.evaluated, inline: window.inline === true };
    });
    expect(outcome).toEqual({ evaluated: false, inline: false });
    await page.close();
  });
}
