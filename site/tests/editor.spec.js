import { expect, expectAccessible, test } from "./support/fixtures.js";
import { openWorkbench } from "./support/workbench.js";

const forever = "while (1) do\n    wait(1)\nend while\n";

/** Blue's editor in the workbench, holding `source`. */
async function open(page, source) {
  const { blue } = await openWorkbench(page);
  const { card, code } = blue;
  await blue.write(source);
  const text = async () => (await code.locator(".cm-line").allTextContents()).join("\n");
  return {
    ...blue,
    text,
    button: (name) => card.getByRole("button", { name, exact: true }),
    problems: card.getByTitle("List the problems"),
    holds: (wanted) => expect.poll(text).toBe(wanted),
    /** The middle of the n-th place where a word stands. */
    place: (word, n = 0) =>
      code.evaluate(
        (content, [word, n]) => {
          const walker = document.createTreeWalker(content, NodeFilter.SHOW_TEXT);
          const places = [];
          while (walker.nextNode()) {
            for (const { index } of walker.currentNode.data.matchAll(new RegExp(`\\b${word}\\b`, "g"))) {
              const range = new Range();
              range.setStart(walker.currentNode, index);
              range.setEnd(walker.currentNode, index + word.length);
              const { x, y, width, height } = range.getBoundingClientRect();
              places.push([x + width / 2, y + height / 2]);
            }
          }
          return places[n];
        },
        [word, n],
      ),
  };
}

test("highlights, and indents as one types", async ({ page }) => {
  const editor = await open(page, "-- 🎲\n");
  await page.keyboard.type(
    'function f(a) do\nif (a) then\nprintln("hi", 12)\nelse\nend = a\nend if\nend function\nf(1)',
  );
  await editor.holds(
    '-- 🎲\nfunction f(a) do\n    if (a) then\n        println("hi", 12)\n    else\n        end = a\n    end if\nend function\nf(1)',
  );
  const coloured = (kind) => editor.code.locator(`.syntax-${kind}`);
  await expect(coloured("keyword")).toHaveText(["function", "do", "if", "then", "else", "end if", "end function"]);
  await expect(coloured("builtin")).toHaveText(["println", "f"]);
  await expect(coloured("string")).toHaveText('"hi"');
  await expect(coloured("comment")).toHaveText("-- 🎲");
});

test("folds a block", async ({ page }) => {
  const editor = await open(page, "function f() do\n    if (1) then\n        wait(1)\n    end if\nend function");
  await editor.card.getByTitle("Fold", { exact: true }).filter({ visible: true }).first().click();
  await editor.holds("function f() do…\nend function");
  await editor.code.locator(".cm-foldPlaceholder").click();
  await expect(editor.code).toContainText("wait(1)");
});

test("completes a function with its cost, and a block with its end", async ({ page }) => {
  const editor = await open(page, "free = ");
  await page.keyboard.type("canMoveR");
  const offer = page.getByRole("option", { name: /canMoveRel/ });
  await expect(offer).toContainText("20 ticks");
  await offer.click();
  await page.keyboard.type("0");
  await page.keyboard.press("End");
  await page.keyboard.type("\nwhi");
  await page.getByRole("option", { name: "while", exact: true }).click();
  await page.keyboard.type("free");
  await editor.holds("free = canMoveRel(0)\nwhile (free) do\n    \nend while");
});

test("Enter after a whole name starts a new line, though completions are open", async ({ page }) => {
  const editor = await open(page, "m = 1\nx = ");
  await page.keyboard.type("m");
  await expect(page.getByRole("option", { name: /max/ })).toBeVisible();
  await page.keyboard.press("Enter");
  await editor.holds("m = 1\nx = m\n");
});

test("hover text gives a function's cost and source", async ({ page }) => {
  const editor = await open(page, `-- 🎲é\n_a = getPlayerInfo(0)\n${forever}`);
  await expect(editor.problems).toHaveText("No problems");
  await page.mouse.move(...(await editor.place("getPlayerInfo")));
  await expect(page.locator(".editor-hover")).toContainText("50 ticks · From the tutorial");
});

test("goes to a definition, and renames only what means the same", async ({ page }) => {
  const editor = await open(page, "function f(n) do\n    wait(n)\nend function\nn = 1\nf(n)");
  await page.keyboard.press("Home");
  await page.keyboard.press("F12");
  await expect(editor.code.locator(".cm-activeLine")).toHaveText("function f(n) do");

  await page.mouse.click(...(await editor.place("n", 3)));
  await page.keyboard.press("F2");
  const name = editor.card.getByLabel("Rename n to");
  await name.fill("while");
  await name.press("Enter");
  await expect(editor.card.getByRole("alert")).toContainText("cannot be a name");
  await expectAccessible(page);
  await name.fill("count");
  await name.press("Enter");
  await editor.holds("function f(n) do\n    wait(n)\nend function\ncount = 1\nf(count)");
  await expect(editor.code).toBeFocused();
});

test("formats, keeping breakpoints on their statements, and undoes in one step", async ({ page }) => {
  const messy = "\n\nx=1\n\n\nif(x)then\nwait( x )\nend if";
  const editor = await open(page, messy);
  await editor.breakAt("wait");
  await editor.button("Format").click();
  await editor.holds("x = 1\n\nif (x) then\n    wait(x)\nend if\n");
  const middle = async (locator) => locator.boundingBox().then(({ y, height }) => y + height / 2);
  const [dot, line] = [editor.card.locator(".editor-breakpoint"), editor.code.locator(".cm-line", { hasText: "wait" })];
  await expect.poll(async () => Math.abs((await middle(dot)) - (await middle(line)))).toBeLessThan(5);
  await editor.code.press("ControlOrMeta+z");
  await editor.holds(messy);

  await editor.write("if (1) then");
  await editor.button("Format").click();
  await expect(editor.card.locator(".editor-refusal")).toContainText("Mend the error on line 1");
});

test("a breakpoint takes a condition that parses, and goes with its line", async ({ page }) => {
  const editor = await open(page, forever);
  await page.mouse.click(...(await editor.place("wait")));
  await page.keyboard.press("Shift+F9");
  const condition = editor.card.getByLabel("Stop at line 2 when");
  await condition.fill("a + b > c");
  await condition.press("Enter");
  await expect(editor.card.getByRole("alert")).toContainText("two operands");
  await condition.fill("a > c");
  await condition.press("Enter");
  await expect(editor.card.getByTitle("Stops when a > c")).toBeVisible();
  await editor.code.press("ControlOrMeta+Shift+k");
  await expect(editor.card.locator(".editor-breakpoint")).toHaveCount(0);
});

test("one click splits a third operand, after emoji too", async ({ page }) => {
  const editor = await open(page, "a = 1 -- 🎲é\nx = a + a * 2");
  const underlined = editor.code.locator(".cm-lintRange-error");
  await expect(underlined).toHaveText("* 2");
  await underlined.hover();
  await page.getByRole("button", { name: "Split into statements" }).click();
  await editor.holds("a = 1 -- 🎲é\nt1 = a * 2\nx = a + t1");
});

test("a call moves out of a while's condition, to both places", async ({ page }) => {
  const editor = await open(page, "while (isMyTurn() == 0) do\n    wait(1)\nend while");
  await page.keyboard.press("ControlOrMeta+Home");
  await page.keyboard.press("ControlOrMeta+.");
  await editor.holds("t1 = isMyTurn()\nwhile (t1 == 0) do\n    wait(1)\n    t1 = isMyTurn()\nend while");
});

test("what a word processor or a web page left is named and mended", async ({ page }) => {
  const editor = await open(page, `\`\`\`hexi\nprintln(“hi”) – say it once\n_x\u00a0= \ufffd1\n${forever}`);
  await expect(editor.problems).toHaveText("4 errors");
  await editor.problems.click();
  const listed = editor.card.locator(".cm-panel-lint .cm-diagnostic");
  await expect(listed).toContainText(["Markdown fence", "curly quotes", "word processor has made a dash", "UTF-8"]);
  for (const left of ["3 errors", "2 errors", "1 error", "No problems"]) {
    await listed.first().getByRole("button").click();
    await expect(editor.problems).toHaveText(left);
  }
  await expect(editor.code).toContainText('println("hi") -- say it once');
});

test("warns of what silently loses games", async ({ page }) => {
  const editor = await open(
    page,
    "function f() do\n    i = 0\nend function\nspare = 1\nfor (i = 1 to 3) do\n    f()\nend for",
  );
  await expect(editor.problems).toHaveText("3 warnings");
  await editor.problems.click();
  await expect(editor.card.locator(".cm-diagnostic")).toContainText(["loop on line 5", "never read", "can end"]);
});

test("the portable switch lists uses by source, and our guesses", async ({ page }) => {
  const editor = await open(page, `_ok = canPlaceWall(0, 0, 0, 0)\n_ok = canMove(0)\n_ok += 1\n${forever}`);
  await editor.card.getByRole("checkbox", { name: "Portable" }).check();
  const report = editor.card.getByRole("group", { name: "Portability" });
  await expect(report).toContainText(
    /language family\+=line 3.*hexarena alonecanMoveline 2.*zigzag.*orientations.*no promise/,
  );
  await expect(editor.code.locator(".cm-lintRange-info").first()).toHaveText("canMove");
  await expectAccessible(page);
});

test("a message shows markup as text", async ({ page }) => {
  const editor = await open(page, "println('<img src=x onerror=alert(1)>')");
  await expect(editor.problems).toHaveText("1 error");
  await editor.problems.click();
  await expect(editor.card.locator(".cm-diagnosticText")).toContainText("<img src=x");
  await expect(editor.card.locator(".cm-diagnostic img")).toHaveCount(0);
});

test.describe("with no engine", () => {
  test.use({ serviceWorkers: "block" });

  test("takes typing, says that it cannot check, and recovers", async ({ page, context }) => {
    await context.route("**/*.wasm", (route) => route.abort());
    await page.goto("/");
    const card = page.getByRole("region", { name: "Blue", exact: true });
    await card.getByRole("textbox").fill("x = 1 + 2 + 3");
    await expect(card.locator(".editor-status")).toContainText(/^Not checked\s*The engine could not be loaded/);
    await context.unroute("**/*.wasm");
    await page.keyboard.type(" ");
    await expect(card.getByTitle("List the problems")).toHaveText("1 error");
  });
});
