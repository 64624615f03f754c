import { refresh, saveState } from "./bots.ts";
import { announce, write } from "./database.ts";
import type { Bot } from "./types.ts";
import { addVersion, deleteVersions } from "./versions.ts";

/**
 * For syncing: stores `next` as the bot with this id, or deletes that bot, but only while its source is `expected`
 * (undefined for a bot that should not exist yet) and nobody here is in the middle of changing it.
 */
export async function swapBot(id: string, expected: string | undefined, next: Bot | undefined): Promise<boolean> {
  const swapped = await write(["bots", "versions"], async (tx) => {
    const bots = tx.objectStore("bots");
    const current = await bots.get(id);
    if (current?.source !== expected || saveState(id) !== "saved") return false;
    if (!next) await Promise.all([bots.delete(id), deleteVersions(tx, id)]);
    else await bots.put(next);
    if (current && next && current.source !== next.source) await addVersion(tx, current, "Before syncing");
    return true;
  });
  if (swapped) {
    await refresh([id]);
    announce({ store: "bots", ids: [id] });
  }
  return swapped;
}
