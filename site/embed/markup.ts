import type { Settings } from "./types.ts";

export const tagName = "hexarena-playground";

/** A change to any of these starts the widget afresh. The theme needs only CSS. */
export const attributeNames = [
  "id",
  "game",
  "src",
  "name",
  "opponent",
  "seat",
  "seed",
  "opening",
  "readonly",
  "autoplay",
  "forget",
  "replay",
] as const;

/** Takes off the blank lines and the indentation that code gets from the HTML around it. */
export function dedent(text: string): string {
  const lines = text.trimEnd().split("\n");
  const code = lines.slice(lines.findIndex((line) => line.trim()));
  const indent = code.reduce((least, line) => (line.trim() ? Math.min(least, line.search(/\S/)) : least), Infinity);
  return text.trim() ? `${code.map((line) => line.slice(indent)).join("\n")}\n` : "";
}

/** The element's own text, which may be wrapped in a `<pre>` or a `<script type="text/plain">`. */
export function textOf(element: Element): string {
  const nodes = [...element.childNodes].filter((node) => !(node instanceof Comment || (node as Element).slot));
  return nodes.map((node) => dedent(node.textContent ?? "")).join("");
}

export function settingsOf(element: Element): Settings {
  return {
    attributes: Object.fromEntries(attributeNames.map((name) => [name, element.getAttribute(name) ?? undefined])),
    text: textOf(element),
    inline: [...element.querySelectorAll<HTMLElement>(":scope > [slot=opponent]")].map((child) => ({
      name: child.title || "Opponent",
      source: dedent(child.textContent),
    })),
    position: [...element.ownerDocument.querySelectorAll<Element>(tagName)].indexOf(element),
  };
}
