import { HexarenaPlayground } from "./element.ts";
import { tagName } from "./markup.ts";

export type { GameRecord } from "../runtime/protocol/games.ts";
export type { PlaygroundEventMap } from "./element.ts";
export type { PlaygroundAttributes, PlaygroundEvents } from "./types.ts";
export { HexarenaPlayground };

declare global {
  interface HTMLElementTagNameMap {
    "hexarena-playground": HexarenaPlayground;
  }
}

if (globalThis.customElements && !customElements.get(tagName)) customElements.define(tagName, HexarenaPlayground);
