// A large collection of saved bots, in Chromium. Each time includes the test driver's round trips.
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../site/tests/support/browsers.js";
import { botRows, file, importFiles } from "../../site/tests/support/library.js";
import { serveFiles } from "../../site/tests/support/server.js";
import { printTable } from "./measure.mjs";

const source = readFileSync("site/games/starters/pathfinder.hexi", "utf8");
const sample = JSON.parse(readFileSync("site/tests/testdata/library-v1.json", "utf8"));
const site = await serveFiles();
const browser = await chromium.launch(launchOptions);

async function time(action, outcome) {
  const start = performance.now();
  await action();
  await outcome.waitFor({ timeout: 120_000 });
  return `${Math.round(performance.now() - start)} ms`;
}

const rows = [];
for (const count of [100, 1000, 10_000]) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  const bots = Array.from({ length: count }, (_, n) => ({
    id: `bot${n}`,
    game: "hexidor",
    name: `Bot ${n}`,
    source: `${source}-- number ${n}.`,
    created: n,
    updated: n,
  }));
  const archive = file("bots.json", JSON.stringify({ ...sample, bots, versions: [], series: [], progress: [] }));
  const listed = page.getByText(`${count.toLocaleString("en")} bots`, { exact: true });
  await page.goto(`${site.url}#/bots`);
  rows.push([
    count,
    await time(() => importFiles(page, archive), listed),
    await time(() => page.reload(), listed),
    await time(() => page.getByRole("searchbox").fill("number 7."), botRows(page).getByText("Bot 7", { exact: true })),
  ]);
  await page.close();
}
printTable(["Saved bots", "Import", "Load the page and list them", "Search their code"], rows);
await browser.close();
site.close();
