import { Arena, password } from "../../../wasm/worker/tests/support/arena.mjs";
import { test as base, expect, expectAccessible } from "./fixtures.js";

export { expect, password };

/** `test`, with the site served by a real arena. `device()` opens another browser on it. */
export const test = base.extend({
  arena: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const arena = await new Arena().start({ vars: { GAMES_PER_MINUTE: "0" } });
      await use(arena);
      await arena.close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ arena }, use) => use(arena.url),
  device: async ({ browser }, use) => {
    const contexts = [];
    await use(async () => {
      contexts.push(await browser.newContext());
      return contexts.at(-1).newPage();
    });
    for (const context of contexts) await context.close();
  },
});

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });

/** Fills in the form that is on show. Signing up gives the recovery code. */
export async function signIn(page, name, { fresh = false, word = password } = {}) {
  await page.getByRole("tab", { name: fresh ? "Sign up" : "Sign in" }).click();
  await page.getByLabel("User name").fill(name);
  await page.getByLabel("Password").fill(word);
  await button(page, fresh ? "Create account" : "Sign in").click();
  const code = fresh ? await page.getByRole("textbox", { name: "Recovery code" }).inputValue() : undefined;
  if (fresh) await button(page, "I have kept it").click();
  await expectSynced(page);
  return code;
}

export const badge = (page) => page.locator(".account-badge");
export const expectSynced = (page) => expect(badge(page)).toHaveAttribute("title", "Synced");

/** The screen is accessible and fits, light and wide as well as dark on a phone. */
export async function expectSound(page) {
  const size = page.viewportSize();
  for (const [colorScheme, viewport] of [
    ["dark", { width: 360, height: 740 }],
    ["light", size],
  ]) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.setViewportSize(viewport);
    await expect(page.locator("main .spinner")).toHaveCount(0);
    await expectAccessible(page);
    await expect
      .poll(() => page.evaluate(() => document.documentElement.scrollWidth - innerWidth))
      .toBeLessThanOrEqual(0);
  }
}
