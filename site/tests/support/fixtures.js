import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { serveFiles } from "./server.js";

export { expect };

/** Playwright's `test`, with dist/site as the base URL. An uncaught error or a breach of the CSP fails the test. */
export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const site = await serveFiles();
      await use(site);
      site.close();
    },
    { scope: "worker" },
  ],

  baseURL: ({ site }, use) => use(site.url),

  context: async ({ context }, use) => {
    const errors = [];
    context.on("weberror", (event) => errors.push(event.error().stack ?? event.error().message));
    context.on("console", (message) => /Content Security Policy/i.test(message.text()) && errors.push(message.text()));
    await use(context);
    expect(errors, "errors in the page").toEqual([]);
  },
});

export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(" | ")}`)).toEqual([]);
}
