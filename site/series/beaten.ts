import { collection } from "../library/index.ts";
import type { SavedSeries } from "./saved.ts";

/** One item for each win, so that two tabs never overwrite each other. It outlasts its series. */
const progress = collection<{ id: string; version: 1; series: string }>("progress");

const prefixOf = (botId: string) => `beaten:${botId}:`;

/** The ids of the house bots that one of the user's bots has beaten in a series. Empty when storage fails. */
export async function beatenBy(botId: string): Promise<Set<string>> {
  const ids = await progress.ids().catch(() => []);
  const prefix = prefixOf(botId);
  return new Set(ids.filter((id) => id.startsWith(prefix)).map((id) => id.slice(prefix.length)));
}

/** Returns the way to stop listening. */
export const onBeaten = (listener: () => void) => progress.subscribe(listener);

export async function noteBeaten({ id, report, contenders: [mine, rival] }: SavedSeries): Promise<void> {
  if (report.beaten && mine?.botId && rival?.house) {
    await progress.put({ id: prefixOf(mine.botId) + rival.house, version: 1, series: id });
  }
}
