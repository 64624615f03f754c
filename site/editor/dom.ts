import { splitCode } from "../ui/format.ts";

/** Makes an element. Strings become text, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Shows a message of the engine's, whose pieces of code stand between backticks. */
export function prose(message: string): HTMLElement {
  const parts = splitCode(message).map((part, i) => (i % 2 ? element("code", {}, part) : part));
  return element("span", {}, ...parts);
}
