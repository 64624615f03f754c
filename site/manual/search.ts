import MiniSearch from "minisearch";
import { addressOf, type Page } from "./content.ts";

export interface Hit {
  address: string;
  page: string;
  heading: string;
  /** Every second piece is a match. */
  excerpt: string[];
}

function textOf(html: string): string {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const skipped of body.querySelectorAll("h1, h2, h3, h4, svg")) skipped.remove();
  return body.textContent.replace(/\s+/g, " ").trim();
}

const words = (text: string) => text.match(/[\p{L}\p{N}]+/gu) ?? [];

/** `canPlaceWall` is also found by "wall". */
const withParts = (word: string) => [word, ...word.split(/(?=[A-Z])/).slice(1)].map((part) => part.toLowerCase());

function excerptOf(text: string, terms: string[]): string[] {
  const match = new RegExp(`(${terms.join("|")})`, "i");
  const start = text.lastIndexOf(" ", Math.max(0, text.search(match) - 50)) + 1;
  const end = start + 200;
  return `${start > 0 ? "… " : ""}${text.slice(start, end)}${end < text.length ? "…" : ""}`.split(match);
}

export function createSearch(pages: Page[]): (query: string) => Hit[] {
  const index = new MiniSearch({
    idField: "address",
    fields: ["heading", "page", "text"],
    storeFields: ["page", "heading", "text"],
    tokenize: words,
    processTerm: withParts,
    searchOptions: {
      processTerm: (word) => word.toLowerCase(),
      boost: { heading: 4 },
      prefix: true,
      fuzzy: (word) => word.length > 4 && 0.2,
      combineWith: "AND",
    },
  });
  for (const page of pages) {
    for (const section of page.sections) {
      index.add({
        address: addressOf(page, section),
        page: page.title,
        heading: section.heading,
        text: textOf(section.html),
      });
    }
  }
  return (query) =>
    index
      .search(query)
      .slice(0, 20)
      .map(({ id, page, heading, text, terms }) => ({ address: id, page, heading, excerpt: excerptOf(text, terms) }));
}
