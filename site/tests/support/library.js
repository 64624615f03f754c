import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";

export const blueCode = (page) => page.getByRole("textbox", { name: "Blue’s code" });
export const blueSeat = (page) => page.getByRole("region", { name: "Blue", exact: true });
export const botRows = (page) => page.getByRole("list", { name: "Bots" }).getByRole("listitem");
export const file = (name, content) => ({ name, mimeType: "text/plain", buffer: Buffer.from(content) });

export async function replaceText(editor, text) {
  await editor.focus();
  await editor.page().keyboard.press("ControlOrMeta+a");
  await editor.evaluate((target, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    target.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);
}

export async function writeAndSave(page, text) {
  await replaceText(blueCode(page), text);
  await expect.poll(() => storedSources(page)).toContain(text);
  await expect(blueSeat(page).locator(".save-status")).toHaveText("Saved");
}

export async function botAction(page, item) {
  await page.getByRole("button", { name: "Blue’s bot actions" }).click();
  await page.getByRole("menuitem", { name: item }).click();
}

/** What the database itself holds, whatever the page shows. */
export function stored(page, store) {
  return page.evaluate(async (store) => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await result(indexedDB.open("hexarena"));
    const items = await result(database.transaction(store).objectStore(store).getAll());
    database.close();
    return items;
  }, store);
}

export const storedSources = async (page, store = "bots") => (await stored(page, store)).map(({ source }) => source);

export async function chooseFiles(page, click, files) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), click()]);
  await chooser.setFiles(files);
}

export const importFiles = (page, ...files) =>
  chooseFiles(page, () => page.getByRole("button", { name: "Import", exact: true }).click(), files);

export async function downloaded(page, click) {
  const [download] = await Promise.all([page.waitForEvent("download"), click()]);
  return { name: download.suggestedFilename(), text: await readFile(await download.path(), "utf8") };
}

export async function runToEnd(page) {
  await page.getByRole("button", { name: "Run", exact: true }).click();
  await expect(page.locator(".result")).toContainText("wins");
}
