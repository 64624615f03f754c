import { readFileSync } from "node:fs";
import { deflateRawSync } from "node:zlib";
import { readLink } from "../library/share/link.ts";
import { expect, expectAccessible, test } from "./support/fixtures.js";
import { blueCode, botAction, runToEnd, storedSources, writeAndSave } from "./support/library.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const samples = JSON.parse(readFileSync(new URL("testdata/links-v1.json", import.meta.url), "utf8"));
const linkField = (page) => page.getByRole("textbox", { name: "Link" });

async function linkShown(page) {
  await expect(linkField(page)).toHaveValue(/#\/bots\/shared\/1\./);
  return linkField(page).inputValue();
}

test("a bot's link opens as a copy, beside a bot of the same name", async ({ page }) => {
  await page.goto("/");
  await writeAndSave(page, "-- <b>shared</b> 🐝");
  await botAction(page, "Share this bot");
  const link = await linkShown(page);
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await writeAndSave(page, "-- my later work");

  await page.goto(link);
  await expect(page.locator(".bot-source")).toHaveText("-- <b>shared</b> 🐝");
  await expectAccessible(page);
  expect(await storedSources(page)).toEqual(["-- my later work"]);
  await page.getByRole("button", { name: "Add to my bots" }).click();
  await expect(blueCode(page)).toHaveText("-- <b>shared</b> 🐝");
  await expect
    .poll(async () => (await storedSources(page)).sort())
    .toEqual(["-- <b>shared</b> 🐝", "-- my later work"]);
});

test("a game's link opens that game and leaves the user's bots alone", async ({ page }) => {
  await page.goto("/");
  await runToEnd(page);
  const summary = await page.locator(".result-summary").textContent();
  await page.getByRole("button", { name: "Share", exact: true }).click();
  const link = await linkShown(page);
  await page.getByRole("checkbox", { name: "Include" }).uncheck();
  await expect(linkField(page)).not.toHaveValue(link);
  const { game: bare } = await readLink((await linkShown(page)).split("/").at(-1));
  expect(bare).toMatchObject({ sources: [null, null], record: { summary, outputs: ["", ""] } });
  await page.keyboard.press("Escape");
  await writeAndSave(page, "-- my own");

  await page.goto("about:blank");
  await page.goto(link);
  await expect(page.locator(".result-summary")).toHaveText(summary);
  await expect(blueCode(page)).toContainText("Pathfinder");
  expect(await storedSources(page)).toEqual(["-- my own"]);
  await page.reload();
  await expect(blueCode(page)).toHaveText("-- my own");
});

test("links of the first format open", async ({ page }) => {
  await page.goto(`/#/bots/shared/${samples.bot}`);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Walker é");
  await page.goto(`/#/bots/shared/${samples.game}`);
  await expect(page.locator(".result")).toContainText("Sitter wins");
});

test("a link that is cut, too new, a bomb or no game at all is refused with its cause", async ({ page }) => {
  const packed = (value) => `1.${deflateRawSync(JSON.stringify(value)).toString("base64url")}`;
  const { game } = await readLink(samples.game);
  const cases = [
    [samples.bot.slice(0, -9), "damaged or cut short"],
    [samples.bot.replace("1.", "2."), "newer version"],
    [`1.${deflateRawSync(Buffer.alloc(200 << 20, " ")).toString("base64url")}`, "more than 4 MiB"],
    [packed({ bot: { game: "constructor", name: "", source: "" } }), 'cannot show a game of "constructor"'],
    [packed({ game: { ...game, record: { ...game.record, actions: ["m4", "m9"] } } }), "m9"],
  ];
  for (const [link, cause] of cases) {
    await page.goto(`/#/bots/shared/${link}`);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  expect(await storedSources(page)).toEqual([]);
});
