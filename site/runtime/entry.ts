import type { Entry } from "./protocol/games.ts";

const house = /^house:([\w-]+)$/;

/** Reads `house:ID` as the command line does. Anything else is a bot's source. */
export function entryOf(bot: string): Entry {
  const id = house.exec(bot)?.[1];
  return id ? { house: id } : { source: bot };
}
