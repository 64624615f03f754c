// Browsers must play the command line's games, misbehaving robots included. The widget is the way in.
import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { firefoxPath } from "./support/browsers.js";
import { startEmbedding } from "./support/embedding.js";
import { commandLineRecord, robotGames } from "./support/robots.js";

const games = robotGames.map((game) => ({
  ...game,
  // The widget trims its inline opponents, and a robot's memory depends on its exact text.
  entries: game.entries.map((entry) => (entry.source ? { source: `${entry.source}\n` } : entry)),
}));

function widgetOf({ entries, seed }) {
  const opponents = entries.slice(1).map(({ house }) => (house ? `house:${house}` : "inline"));
  const code = ({ source }, seat) =>
    source ? `<script type="text/plain" ${seat ? 'slot="opponent"' : ""}>${source}</script>` : "";
  return `<hexarena-playground forget game="ludo" seed="${seed}" opponent="${opponents.join(" ")}">
    ${entries.map(code).join("")}</hexarena-playground>`;
}

async function playAll(page) {
  const blog = await startEmbedding();
  try {
    await page.goto(blog.publish(blog.script + games.map(widgetOf).join("")));
    for (const [index, game] of games.entries()) {
      const record = await page.evaluate(async (at) => {
        await customElements.whenDefined("hexarena-playground");
        return document.querySelectorAll("hexarena-playground")[at].run();
      }, index);
      expect(record, game.name).toEqual(commandLineRecord(game));
    }
  } finally {
    blog.close();
  }
}

test("Chromium plays the command line's Ludo games", async ({ page }) => {
  test.slow();
  await playAll(page);
});

test("Firefox plays the command line's Ludo games", async () => {
  test.skip(!firefoxPath, "Firefox is not on PATH, and FIREFOX is not set.");
  test.slow();
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: firefoxPath, timeout: 120_000 });
  try {
    await playAll(await browser.newPage());
  } finally {
    await browser.close();
  }
});
