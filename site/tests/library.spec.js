import { readFileSync } from "node:fs";
import { expect, expectAccessible, test } from "./support/fixtures.js";
import {
  blueCode,
  blueSeat,
  botAction,
  botRows,
  chooseFiles,
  downloaded,
  file,
  importFiles,
  stored,
  storedSources,
  writeAndSave,
} from "./support/library.js";

const sample = readFileSync(new URL("testdata/library-v1.json", import.meta.url), "utf8");
const archive = (bots) =>
  file("bots.json", JSON.stringify({ ...JSON.parse(sample), bots, versions: [], series: [], progress: [] }));

test("a bot is saved as it is typed, and can be renamed, duplicated and deleted", async ({ page }) => {
  await page.goto("/");
  await writeAndSave(page, "-- mine\n");
  await page.reload();
  await expect(blueCode(page)).toHaveText("-- mine");

  const name = "<img src=x onerror=alert(1)> 猫";
  await botAction(page, "Rename");
  await page.getByRole("textbox", { name: "Name" }).fill(name);
  await page.keyboard.press("Enter");
  await botAction(page, "Duplicate");
  await page.getByRole("link", { name: "My bots" }).click();
  await expect(botRows(page).getByRole("link")).toHaveText([`${name} 2`, name]);
  await expectAccessible(page);

  await botRows(page).first().getByRole("button").click();
  await page.getByRole("menuitem", { name: "Delete" }).click();
  await expectAccessible(page);
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(botRows(page)).toHaveCount(1);
  expect(await stored(page, "bots")).toMatchObject([{ name, source: "-- mine\n" }]);
});

test("the history shows what changed, and restoring keeps the code that it replaces", async ({ page }) => {
  await page.goto("/");
  await writeAndSave(page, "a = 1\nb = 2\nc = 3\n");
  await botAction(page, "History");
  await page.getByRole("button", { name: "Keep the present code" }).click();
  await expect(page.getByRole("list", { name: "Versions" })).toContainText("Kept by hand");
  await page.keyboard.press("Escape");

  await writeAndSave(page, "a = 1\nb = 20\nc = 3\nd = 4\n");
  await botAction(page, "History");
  await expect(page.locator(".diff > [data-kind=removed]")).toHaveText(["− b = 2"]);
  await expect(page.locator(".diff > [data-kind=added]")).toHaveText(["+ b = 20", "+ d = 4"]);
  await expectAccessible(page);
  await page.getByRole("button", { name: "Restore this version" }).click();

  await expect(blueCode(page)).toHaveText("a = 1b = 2c = 3");
  await expect.poll(() => storedSources(page)).toEqual(["a = 1\nb = 2\nc = 3\n"]);
  expect(await storedSources(page, "versions")).toContain("a = 1\nb = 20\nc = 3\nd = 4\n");
});

test("pasting over a bot keeps what was there", async ({ page }) => {
  await page.goto("/");
  const work = "-- an afternoon's work\n".repeat(20);
  await writeAndSave(page, work);
  await writeAndSave(page, "oops");
  expect(await storedSources(page, "versions")).toContain(work);
});

test("files open and download as the same text, however they were saved", async ({ page }) => {
  await page.goto("/");
  const messy = file("Моя программа 1.hexi", "\uFEFF-- é 🐝\r\n\tx = 1\r\nprint(x)");
  await chooseFiles(page, () => botAction(page, "Open a file"), [messy]);
  await expect(blueCode(page)).toContainText("é 🐝");
  expect(await downloaded(page, () => botAction(page, "Download"))).toEqual({
    name: "Моя программа 1.hexi",
    text: "-- é 🐝\n\tx = 1\nprint(x)",
  });

  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["-- dropped"], "dropped.hexi.txt"));
    return transfer;
  });
  await blueCode(page).dispatchEvent("drop", { dataTransfer });
  await expect(blueCode(page)).toHaveText("-- dropped");
  await expect(blueSeat(page).getByRole("combobox").locator(":checked")).toHaveText("dropped");
  await expect
    .poll(async () => (await storedSources(page)).sort())
    .toEqual(["-- dropped", "-- é 🐝\n\tx = 1\nprint(x)"]);
});

test("a file that cannot be taken is named with its cause, and the others still open", async ({ page }) => {
  await page.goto("/#/bots");
  await importFiles(
    page,
    file("essay.docx", "PK"),
    file("huge.hexi", " ".repeat((2 << 20) + 1)),
    file("largest.hexi", " ".repeat(2 << 20)),
    file("cut.json", sample.slice(0, 200)),
    file("later.json", sample.replace('"version": 1', '"version": 2')),
  );
  await expect(page.getByRole("alert")).toHaveText([
    /essay.docx was not opened: a bot's file name ends in .hexi/,
    /huge.hexi was not opened: it is larger than 2 MiB/,
    /cut.json was not imported: it is not JSON, or it was cut short/,
    /later.json was not imported: it is from a newer version/,
  ]);
  await expect(botRows(page).getByRole("link")).toHaveText(["largest"]);
});

test("an export of the first format imports whole, exports the same, and overwrites nothing", async ({ page }) => {
  await page.goto("/#/bots");
  await importFiles(page, file("old.json", sample));
  await expect(botRows(page)).toHaveCount(2);
  const exported = await downloaded(page, () => page.getByRole("button", { name: "Export all" }).click());
  expect(JSON.parse(exported.text)).toEqual(JSON.parse(sample));

  await page.getByRole("link", { name: "Walker" }).click();
  await writeAndSave(page, "-- newer work");
  await page.getByRole("link", { name: "My bots" }).click();
  for (const added of ["1 new bot.", "0 new bots."]) {
    await importFiles(page, file("old.json", sample));
    await expect(page.getByText(`Imported ${added}`)).toBeVisible();
  }
  const byName = Object.fromEntries((await stored(page, "bots")).map(({ name, source }) => [name, source]));
  expect(byName).toEqual({ Walker: "-- newer work", "Walker (imported)": "wait(2)\n", "Ünïcode 🐝": "-- é\n" });
});

test("a database and a journal of the first format open", async ({ page }) => {
  await page.goto("/icon.svg");
  await page.evaluate(async (content) => {
    const request = indexedDB.open("hexarena", 1);
    request.onupgradeneeded = () => {
      for (const name of ["bots", "versions", "series", "progress"]) {
        const store = request.result.createObjectStore(name, { keyPath: "id" });
        if (name === "versions") store.createIndex("byBot", ["botId", "created"]);
        for (const item of content[name]) store.add(item);
      }
    };
    await new Promise((resolve) => request.addEventListener("success", resolve));
    request.result.close();
    const [bot] = content.bots;
    const edit = {
      bot: { ...bot, source: "wait(3)\n", updated: bot.updated + 1 },
      base: { name: bot.name, source: bot.source },
    };
    localStorage.setItem(`hexarena.v1.edit.tab.${bot.id}`, JSON.stringify(edit));
  }, JSON.parse(sample));

  await page.goto("/#/bots");
  await page.getByRole("link", { name: "Walker" }).click();
  await expect(blueCode(page)).toHaveText("wait(3)");
  await botAction(page, "History");
  await expect(page.getByRole("list", { name: "Versions" }).getByRole("button")).toHaveText([
    /Before editing/,
    /Played/,
  ]);
});

test("a thousand bots are drawn a page at a time, and searched whole", async ({ page }) => {
  const bots = Array.from({ length: 1000 }, (_, n) => ({
    id: `bot${n}`,
    game: "hexidor",
    name: `Bot ${n}`,
    source: `${"x = 1\n".repeat(200)}-- secret ${n}.`,
    created: n,
    updated: n,
  }));
  await page.goto("/#/bots");
  await importFiles(page, archive(bots));
  await expect(page.getByText("1,000 bots", { exact: true })).toBeVisible();
  await expect(botRows(page)).toHaveCount(50);
  await page.getByRole("button", { name: "Show more" }).click();
  await expect(botRows(page)).toHaveCount(100);
  await page.getByRole("combobox", { name: "Order" }).selectOption("name");
  await expect(botRows(page).nth(10)).toContainText("Bot 10");
  await page.getByRole("searchbox").fill("SECRET 777.");
  await expect(botRows(page).getByRole("link")).toHaveText(["Bot 777"]);
});
