import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { fences } from "./support/docs.js";
import { startEmbedding, walker } from "./support/embedding.js";
import { test as base, expect, expectAccessible } from "./support/fixtures.js";
import { replaceText, runToEnd } from "./support/library.js";

const test = base.extend({
  blog: async ({ context: _ }, use) => {
    const blog = await startEmbedding();
    await use(blog);
    blog.close();
  },
});
test.use({ contextOptions: { reducedMotion: "reduce" } });

const element = (attributes = "", code = walker) =>
  `<hexarena-playground ${attributes}><script type="text/plain">${code}</script></hexarena-playground>`;
const widget = (page, index = 0) => page.locator("hexarena-playground").nth(index);
const run = (locator) => locator.evaluate((playground) => playground.run());
const listen = `<script>heard = []; for (const type of ["turn", "gameover", "sourcechange", "failure"])
  addEventListener(type, ({ detail }) => heard.push({ type, ...detail }))</script>`;
const heard = (page, type) => page.evaluate((type) => window.heard.filter((event) => event.type === type), type);

test("it plays from another origin, and tells of every turn and the end", async ({ page, blog }) => {
  await page.goto(blog.publish(listen + blog.script + element('opponent="house:racer" seed="5" opening="m4 m1"')));
  await expect(page.getByRole("textbox")).toContainText("while (0 < 1) do");
  await runToEnd(page);
  await expect(page.locator(".playground-output")).toContainText("<b>step</b>");
  await expect(page.locator(".player").last()).toContainText("Racer");
  expect(page.workers().map((worker) => worker.url().slice(0, 5))).toEqual(["blob:", "blob:"]);
  await expectAccessible(page);

  const record = await widget(page).evaluate((playground) => playground.record);
  expect(record).toMatchObject({ seed: 5, opening: "m4 m1" });
  await expect.poll(() => heard(page, "gameover")).toEqual([{ type: "gameover", record, seat: 0, source: walker }]);
  expect((await heard(page, "turn")).map(({ action }) => action)).toEqual(record.actions);

  await widget(page).evaluate((playground) => playground.seek(1));
  await expect(page.getByRole("slider")).toHaveValue("1");
  await widget(page).evaluate((playground) => playground.play());
  await expect(page.getByRole("slider")).toHaveValue(`${record.actions.length}`);
  expect(await heard(page, "gameover")).toHaveLength(1);

  const [tab] = await Promise.all([page.waitForEvent("popup"), page.getByRole("link", { name: "Debug this" }).click()]);
  await expect(tab.locator(".result-summary")).toHaveText(record.summary);
});

test("several share one download, load only in view, and leave nothing behind", async ({ page, blog }) => {
  await page.goto(
    blog.publish(
      `${blog.script}<div style="height: 300vh"></div>${element() + element('seat="1"') + element('game="ludo"', "")}`,
    ),
  );
  expect(await widget(page).evaluate((playground) => playground.source)).toBe(walker);
  expect(blog.site.requests.length).toBeLessThanOrEqual(3);

  await widget(page).scrollIntoViewIfNeeded();
  await expect(widget(page).locator(".stage-board")).toBeVisible();
  const records = await Promise.all([0, 1, 2].map((index) => run(widget(page, index))));
  expect(records.map(({ outputs }) => outputs.findIndex((text) => text.includes("<b>step")))).toEqual([0, 1, -1]);
  expect(records[2].game).toBe("ludo");
  expect(blog.site.requests.filter((path) => path.includes("/engine-"))).toHaveLength(1);

  await page.evaluate(() => {
    window.removed = [...document.querySelectorAll("hexarena-playground")];
    for (const playground of removed) playground.remove();
  });
  await expect.poll(() => page.workers().length).toBe(0);
  expect(await page.evaluate(() => removed.map(({ shadowRoot }) => shadowRoot.childElementCount))).toEqual([0, 0, 0]);

  await page.evaluate(() => document.querySelector("main").prepend(removed[0]));
  expect(await run(widget(page))).toEqual(records[0]);
});

test("hostile CSS changes nothing inside it, and it changes nothing outside", async ({ page, blog }) => {
  await page.goto(
    blog.publish(blog.script + element('theme="light" style="position: absolute; top: 99px; left: 0; width: 900px"')),
  );
  await runToEnd(page);
  await expect(page.getByRole("link", { name: "Debug this" })).toBeVisible();
  await expect(page.locator("h1")).toHaveCSS("font-size", "32px");
  const looks = () =>
    widget(page).evaluate(({ shadowRoot }) =>
      [...shadowRoot.querySelectorAll(".playground-bar *, .stage *, .cm-line")].map((node) => {
        const style = getComputedStyle(node);
        return [...style].map((name) => `${name}: ${style.getPropertyValue(name)}`).join("; ");
      }),
    );
  const before = await looks();
  await page.addStyleTag({
    content: `* { color: lime !important; font: italic 40px/3 serif !important; letter-spacing: 9px !important; direction: rtl;
      text-transform: uppercase !important; text-align: right; white-space: nowrap; color-scheme: dark; fill: red; cursor: wait }
      :root { --text: red; --surface: black } div, button, svg, pre, .card, .row { display: none !important }`,
  });
  expect(await looks()).toEqual(before);
});

test("attributes set the code, the rival, the theme, read-only and autoplay, and may change", async ({
  page,
  blog,
}) => {
  Object.assign(blog.files, {
    "/my%20bot.hexi": `\uFEFF${walker.replaceAll("\n", "\r\n")}`,
    "/sleepy.hexi": "wait(5)",
  });
  await page.goto(
    blog.publish(
      blog.script +
        element('src="my bot.hexi" opponent="sleepy.hexi" name="<i>Me</i>" theme="dark" readonly autoplay', ""),
    ),
  );
  await expect(page.locator(".result")).toContainText("<i>Me</i> wins");
  await expect(page.locator(".player").last()).toContainText("sleepy");
  await expect(page.locator(".playground-panes")).toHaveCSS("background-color", "rgb(20, 25, 37)");
  await replaceText(page.getByRole("textbox"), "vandal");
  expect(await widget(page).evaluate((playground) => playground.source)).toBe(walker);
  await expectAccessible(page);

  await widget(page).evaluate((playground) => playground.setAttribute("seed", "9"));
  await expect.poll(() => widget(page).evaluate((playground) => playground.record.seed)).toBe(9);
});

test("a replay shows alone, from a record's address", async ({ page, blog }) => {
  await page.goto(blog.publish(blog.script + element()));
  const record = await run(widget(page));
  blog.files["/game.json"] = JSON.stringify(record);
  await page.goto(blog.publish(blog.script + element('replay="game.json"', "")));
  await expect(page.locator(".result-summary")).toHaveText(record.summary);
  await expect(page.getByRole("slider")).toHaveValue("0");
  await expect(page.getByRole("textbox")).toHaveCount(0);
  await expectAccessible(page);
});

test("the reader's code outlives a reload, until they reset it", async ({ page, blog }) => {
  await page.goto(blog.publish(listen + blog.script + element() + element()));
  await replaceText(widget(page).getByRole("textbox"), "wait(1)");
  expect(await heard(page, "sourcechange")).toEqual([{ type: "sourcechange", source: "wait(1)" }]);
  await page.reload();
  await expect(widget(page).getByRole("textbox")).toHaveText("wait(1)");
  for (const [lesson, shown] of [
    ["wait(2)", "wait(2)"],
    [walker, "wait(1)"],
  ]) {
    await widget(page).evaluate((playground, code) => playground.replaceChildren(code), lesson);
    await expect(widget(page).getByRole("textbox")).toHaveText(shown);
  }
  expect((await run(widget(page, 1))).outputs[0]).toContain("step");
  await page.getByRole("button", { name: "Reset" }).click();
  await page.getByRole("button", { name: "Undo reset" }).click();
  await page.reload();
  await expect(widget(page).getByRole("textbox")).toHaveText("wait(1)");
  await page.getByRole("button", { name: "Reset" }).click();
  await page.reload();
  await expect(widget(page).getByRole("textbox")).toContainText("isMyTurn");
});

test("a second tab follows the reader's code, so that its own edit loses none", async ({ page, context, blog }) => {
  const other = await context.newPage();
  const code = (tab) => widget(tab).getByRole("textbox");
  for (const tab of [page, other]) {
    await tab.goto(blog.publish(blog.script + element()));
    await expect(code(tab)).toContainText("isMyTurn");
  }
  await replaceText(code(page), "wait(1)");
  await expect(code(other)).toHaveText("wait(1)");
  await code(other).press("End");
  await other.keyboard.insertText(" -- more");
  await expect(code(page)).toHaveText("wait(1) -- more");
});

test("each mistake is shown and told with its cause, and the widget goes on", async ({ page, blog }) => {
  await page.goto(blog.publish(listen + blog.script + element()));
  for (const [name, value, cause] of [
    ["src", "missing.hexi", "missing.hexi could not be loaded (the server answered 404)"],
    ["seed", "many", 'The seed attribute must be a whole number from 0 to 9007199254740991, not "many"'],
    ["opponent", "house:nobody", "nobody"],
    ["opening", "m9", "m9"],
    ["game", "chess", '"chess"'],
  ]) {
    await widget(page).evaluate((playground, pair) => playground.setAttribute(...pair), [name, value]);
    await expect(run(widget(page))).rejects.toThrow(cause);
    await expect(page.getByRole("alert")).toContainText(cause);
    expect((await heard(page, "failure")).at(-1).message).toContain(cause);
    await widget(page).evaluate((playground, name) => playground.removeAttribute(name), name);
  }
  await widget(page).evaluate((playground) => Object.assign(playground, { source: "x = 1 +" }) && 0);
  await expect(run(widget(page))).rejects.toThrow("line 1");
  await page.getByRole("button", { name: "Reset" }).click();
  await runToEnd(page);
});

test("the Embed button's snippets play the game that the editor shows", async ({ page, blog, site }) => {
  const tricky = `-- </pre></script><!-- &amp; "é" 100%\n${walker}`;
  async function snippet(address, form, replayOnly) {
    await page.goto(address);
    await replaceText(page.getByRole("textbox", { name: "Blue’s code" }), tricky);
    await runToEnd(page);
    const summary = await page.locator(".result-summary").textContent();
    await page.getByRole("button", { name: "Embed" }).click();
    await page.getByRole("tab", { name: form }).click();
    if (replayOnly) await page.getByRole("checkbox", { name: "Only the replay" }).check();
    const field = page.getByRole("textbox", { name: "Snippet" });
    await expect(field).toHaveValue(new RegExp(`^<${form.toLowerCase()}${replayOnly ? ".*replay=" : ""}`, "s"));
    await expectAccessible(page);
    return { html: await field.inputValue(), summary };
  }

  const script = await snippet(blog.site.url, "Script");
  await page.goto(blog.publish(script.html));
  expect((await run(widget(page))).summary).toBe(script.summary);
  expect(await widget(page).evaluate((playground) => playground.source)).toBe(tricky);

  // This server sends no header at all.
  const frame = await snippet(site.url, "Iframe");
  await page.goto(
    blog.publish(
      `<script>heard = []; onmessage = ({ data }) => heard.push({ type: data.hexarena, ...data.detail })</script>${frame.html}`,
    ),
  );
  await page.frameLocator("iframe").getByRole("button", { name: "Run" }).click();
  await expect
    .poll(() => heard(page, "gameover"))
    .toMatchObject([{ source: tricky, record: { summary: frame.summary } }]);

  const replay = await snippet(site.url, "Iframe", true);
  await page.goto(blog.publish(replay.html));
  await expect(page.frameLocator("iframe").locator(".result-summary")).toHaveText(replay.summary);
});

test("the frame fetches no file that its parent names", async ({ page }) => {
  for (const name of ["src", "opponent", "replay"]) {
    await page.goto(`/embed.html?${name}#${name}=api/health`);
    await expect(page.getByRole("main")).toContainText(`"${name}" cannot name a file`);
  }
  await page.goto("/embed.html#code=wait(1)&opponent=house:racer&autoplay");
  await expect(page.locator(".result")).toContainText("Racer wins");
  await expectAccessible(page);
});

test("the manual's samples work, also under the policy that it asks of a page", async ({ page, blog }) => {
  const ours = (code) => code.replaceAll("https://example.org/", blog.site.url);
  const [quickStart, inline, frame] = fences("widget", "html").map(ours);
  const [methods, messages] = fences("widget", "js");
  const logged = (text) => page.waitForEvent("console", (message) => message.text().includes(text));
  const { origin } = new URL(blog.site.url);
  const policy = `default-src 'self'; script-src 'self' ${origin} 'wasm-unsafe-eval'; connect-src 'self' ${origin}; worker-src ${origin} blob:`;

  await page.goto(blog.publish(quickStart, `<meta http-equiv="Content-Security-Policy" content="${policy}">`));
  await runToEnd(page);
  await expect(page.locator(".cm-scroller")).toHaveCSS("display", "flex");

  blog.files["/lesson-1.hexi"] = walker;
  const solved = logged("Solved by while");
  await page.goto(blog.publish(`${blog.script}${inline}<script type="module">${methods}</script>`));
  await solved;

  const told = logged("Blue");
  await page.goto(blog.publish(`${frame}<script>${messages}</script>`));
  await page.frameLocator("iframe").getByRole("button", { name: "Run" }).click();
  await told;
});

test("the manual's first sample works in a file on disk, and in a sandboxed frame", async ({ page, blog }, info) => {
  const sample = fences("widget", "html")[0].replaceAll("https://example.org/", blog.site.url);
  writeFileSync(info.outputPath("blank.html"), sample);
  await page.goto(pathToFileURL(info.outputPath("blank.html")).href);
  await runToEnd(page);

  blog.files["/lesson.html"] = `<!doctype html>${sample}`;
  await page.goto(blog.publish('<iframe sandbox="allow-scripts" src="lesson.html" width="900" height="700"></iframe>'));
  await runToEnd(page.frameLocator("iframe"));
});
