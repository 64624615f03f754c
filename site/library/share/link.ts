import type { PlayedGame } from "../../games/view.ts";
import { isText, listOf, objectOf } from "../shape.ts";
import type { Bot } from "../types.ts";
import { damaged, pack, unpack } from "./pack.ts";
import { isRecord } from "./record-shape.ts";

export type SharedBot = Pick<Bot, "game" | "name" | "source">;
export type Shared = { bot: SharedBot } | { game: PlayedGame };

const isBot = objectOf({ game: isText, name: isText, source: isText });
const isGame = objectOf({
  record: isRecord,
  names: listOf(isText),
  sources: listOf((source) => source === null || isText(source)),
});

/** The content travels after the `#`, which browsers send to no server. */
export async function linkTo(shared: Shared, site: string | URL = location.href): Promise<string> {
  return new URL(`#/bots/shared/${await pack(shared)}`, site).href;
}

export function withoutCode({ record, names }: PlayedGame): PlayedGame {
  return {
    record: { ...record, outputs: record.outputs.map(() => "") },
    names,
    sources: record.outputs.map(() => null),
  };
}

export async function readLink(packed: string): Promise<Shared> {
  const value = (await unpack(packed)) as { bot: SharedBot; game: PlayedGame } | null;
  if (value && isBot(value.bot)) return { bot: value.bot };
  if (value && isGame(value.game)) return { game: value.game };
  throw damaged();
}
