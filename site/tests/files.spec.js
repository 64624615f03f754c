import { expect, test } from "./support/fixtures.js";
import { blueCode, blueSeat, botAction, chooseFiles, file, storedSources, writeAndSave } from "./support/library.js";
import { eachTurn, openWorkbench } from "./support/workbench.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const bot = (comment) => `-- ${comment}\n${eachTurn('println("step")\nmoveInDirection(5)')}`;

async function drop(target, { name, buffer }) {
  const dataTransfer = await target.page().evaluateHandle(
    ([name, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    [name, [...buffer]],
  );
  await target.dispatchEvent("drop", { dataTransfer });
}

const ways = {
  opened: (page, chosen) => chooseFiles(page, () => botAction(page, "Open a file"), [chosen]),
  dropped: (page, chosen) => drop(blueCode(page), chosen),
};

for (const [encoding, way, content, mended] of [
  ["Latin-1", "opened", Buffer.from(bot("café"), "latin1"), bot("caf?")],
  ["UTF-16", "dropped", Buffer.from(bot("cafe").replaceAll("\n", "\r\n"), "utf16le"), bot("cafe")],
]) {
  test(`a ${encoding} file that is ${way} is named as not UTF-8, and mended beside the user's work`, async ({
    page,
  }) => {
    const bench = await openWorkbench(page);
    await writeAndSave(page, "-- my own");
    await ways[way](page, file("old.hexi", content));
    await expect(page.getByRole("alert")).toContainText("old.hexi is not UTF-8");
    await bench.button("Dismiss").click();
    await blueSeat(page)
      .getByText(/^1 (error|warning)$/)
      .click();
    const problem = blueSeat(page).locator(".cm-panel-lint .cm-diagnostic");
    await expect(problem).toContainText("UTF-8");
    await problem.getByRole("button").click();
    await expect.poll(async () => (await storedSources(page)).sort()).toEqual([mended, "-- my own"]);
    await bench.run();
    await expect(bench.result).toContainText("Blue walked into a wall in turn 2, line 6");
  });
}

test("a file that is dropped on the board takes a seat, and the browser stays on the page", async ({ page }) => {
  const { board } = await openWorkbench(page);
  await drop(board, file("late.hexi", "-- dropped"));
  await expect(blueCode(page)).toHaveText("-- dropped");
});
