import { announce, write } from "./database.ts";
import type { Bot, Edit } from "./types.ts";
import { addVersion } from "./versions.ts";

const versionInterval = 10 * 60_000;
const largeDeletion = 200;

/** For each bot, the source that this tab stored last, and when it last kept a version. */
const written = new Map<string, { source: string; kept: number }>();

/** How many characters of `before` lie between the start and the end that it shares with `after`. */
function replacedLength(before: string, after: string): number {
  const shortest = Math.min(before.length, after.length);
  let same = 0;
  while (same < shortest && before[same] === after[same]) same++;
  for (let back = 1; same < shortest && before.at(-back) === after.at(-back); back++) same++;
  return before.length - same;
}

/** Why the stored source should go into the history before `next` replaces it, if it should. */
function reasonToKeep(stored: Bot, next: Bot): string | undefined {
  const last = written.get(stored.id);
  if (last?.source !== stored.source) return "Before editing";
  if (replacedLength(stored.source, next.source) >= largeDeletion) return "Before a large change";
  return next.updated - last.kept >= versionInterval ? "While editing" : undefined;
}

/**
 * Stores an edit and returns the bot as it now stands. When someone else has changed the source meanwhile,
 * the later text becomes the bot and the other goes into its history.
 */
export async function saveEdit({ bot, base }: Edit): Promise<Bot> {
  let conflict = false;
  let version: string | undefined;
  const saved = await write(["bots", "versions"], async (tx) => {
    const bots = tx.objectStore("bots");
    const stored = await bots.get(bot.id);
    const next = { ...(stored ?? bot), updated: Math.max(bot.updated, stored?.updated ?? 0) };
    if (bot.name !== base?.name) next.name = bot.name;
    if (stored && bot.source !== base?.source && bot.source !== stored.source) {
      conflict = stored.source !== base?.source;
      const superseded = conflict && stored.updated > bot.updated;
      const label = conflict ? "Edited in two places at once" : reasonToKeep(stored, bot);
      if (label) version = (await addVersion(tx, superseded ? bot : stored, label)).id;
      if (!superseded) next.source = bot.source;
    }
    await bots.put(next);
    return next;
  });
  if (saved.source === bot.source && base && bot.source !== base.source) {
    written.set(bot.id, { source: bot.source, kept: version ? bot.updated : (written.get(bot.id)?.kept ?? 0) });
  }
  if (version) announce({ store: "versions", ids: [version] });
  announce({ store: "bots", ids: [bot.id], conflict });
  return saved;
}
