import { expect } from "@playwright/test";
import { centre, towards } from "../../board/geometry.ts";

/** A bot that does `body` in each of its turns. With no `before`, `body` starts on line 4. */
export const eachTurn = (body, before = "") =>
  `${before}while (1 == 1) do\n  mine = isMyTurn()\n  if (mine == 1) then\n${body}\n  end if\n  wait(10)\nend while\n`;

/** The workbench as a user sees it. */
export async function openWorkbench(page, address = "/") {
  await page.goto(address);
  const board = page.locator(".hex-board > svg");
  await expect(board).toBeVisible();
  const button = (name) => page.getByRole("button", { name, exact: true });

  function seat(name) {
    const card = page.getByRole("region", { name, exact: true });
    const code = card.getByRole("textbox", { name: `${name}’s code` });
    return {
      card,
      code,
      picker: card.getByRole("combobox"),
      currentLine: card.locator(".editor-current-line"),
      variable: (variable) => card.locator(".variable", { has: page.locator(`var:text-is("${variable}")`) }),
      tab: (tab) => card.getByRole("tab", { name: tab }).click(),
      async write(source) {
        await code.focus();
        await page.keyboard.press("ControlOrMeta+a");
        await page.keyboard.insertText(source);
      },
      async breakAt(text) {
        await card.locator(".cm-line", { hasText: text }).first().click();
        await page.keyboard.press("F9");
      },
    };
  }

  const onScreen = (point) =>
    board.evaluate((svg, { x, y }) => {
      const placed = new DOMPoint(x, y).matrixTransform(svg.getScreenCTM());
      return [placed.x, placed.y];
    }, point);

  return {
    board,
    button,
    blue: seat("Blue"),
    orange: seat("Orange"),
    result: page.locator(".result"),
    caption: page.locator(".stage-caption"),
    timeline: page.getByRole("slider", { name: "Timeline" }),
    tick: page.getByRole("spinbutton", { name: "Tick" }),
    walls: page.locator(".hex-wall:not(.hex-preview)"),
    pawn: (index) => page.locator(`.hex-pawn[data-seat="${index}"]`),
    tile: (q, r) => onScreen(centre({ q, r })),
    /** Just inside a tile's side, and a little clockwise of its middle for a positive `lean`. */
    edge: (q, r, side, lean) => onScreen(towards({ q, r }, side + lean * 0.2, 22)),
    async run() {
      await button("Run").click();
      await expect(button("Run").locator(".spinner")).toHaveCount(0);
    },
    async fill(label, value) {
      await page.getByRole("spinbutton", { name: label }).fill(String(value));
      await page.keyboard.press("Enter");
    },
    async choose(item) {
      await button("More").click();
      await page.getByRole("menuitem", { name: item }).click();
    },
    async setOpening(opening) {
      await this.choose("Set an opening");
      await page.getByRole("dialog").getByRole("textbox").fill(opening);
      await page.keyboard.press("Enter");
    },
  };
}
