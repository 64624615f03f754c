import { announce, database, type Transaction, versionsOf, write } from "./database.ts";
import { type Bot, newId, type Version } from "./types.ts";

/** Adds a bot's source to its history, unless that is the latest version already. Returns the version that holds it. */
export async function addVersion(tx: Transaction, bot: Bot, label: string): Promise<Version> {
  const versions = tx.objectStore("versions");
  const latest = (await versions.index("byBot").openCursor(versionsOf(bot.id), "prev"))?.value;
  if (latest?.source === bot.source) return latest;
  const created = Math.max(bot.updated, (latest?.created ?? 0) + 1);
  const version = { id: newId(), botId: bot.id, source: bot.source, created, label };
  await versions.add(version);
  return version;
}

/** Keeps a bot's source in its history, as when it plays. */
export async function keepVersion(bot: Bot, label: string): Promise<Version> {
  const version = await write(["versions"], (tx) => addVersion(tx, bot, label));
  announce({ store: "versions", ids: [version.id] });
  return version;
}

/** Newest first. */
export async function listVersions(botId: string): Promise<Version[]> {
  return (await (await database()).getAllFromIndex("versions", "byBot", versionsOf(botId))).reverse();
}

export async function deleteVersions(tx: Transaction, botId: string): Promise<void> {
  const versions = tx.objectStore("versions");
  const ids = await versions.index("byBot").getAllKeys(versionsOf(botId));
  await Promise.all(ids.map((id) => versions.delete(id)));
}
