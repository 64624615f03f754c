import { type Archive, readArchive, writeArchive } from "./archive-format.ts";
import { bots, flush, refresh } from "./bots.ts";
import { collection } from "./collection.ts";
import { announce, storageProblem, type Transaction, write } from "./database.ts";
import { type Bot, collectionNames, maxNameLength, newId, type StoreName, type Version } from "./types.ts";

/** With storage failing, the export still rescues the bots that this tab holds, and `whole` is false. */
export async function exportEverything(): Promise<{ text: string; whole: boolean }> {
  await flush();
  const rest = await Promise.all([
    collection<Version>("versions").list(),
    collection("series").list(),
    collection("progress").list(),
  ]).catch(() => undefined);
  const [versions = [], series = [], progress = []] = rest ?? [];
  return { text: writeArchive({ bots: bots.peek(), versions, series, progress }), whole: rest !== undefined };
}

/** Adds the items whose ids are new, and returns those ids. */
async function addMissing(tx: Transaction, name: StoreName, items: { id: string }[]): Promise<string[]> {
  const store = tx.objectStore(name);
  const known = new Set(await store.getAllKeys());
  const missing = items.filter(({ id }) => !known.has(id) && known.add(id));
  await Promise.all(missing.map((item) => store.add(item)));
  return missing.map(({ id }) => id);
}

/** A bot that is here already with other code comes in as a copy, once. */
function withoutClashes(incoming: Bot[], present: Bot[]): Bot[] {
  const sources = new Map(present.map((bot) => [bot.id, bot.source]));
  const copies = new Set(present.map((bot) => `${bot.name}\n${bot.source}`));
  return incoming.flatMap(({ id, game, name, source, created, updated }) => {
    const bot = { id, game, name: name.slice(0, maxNameLength) || "Untitled", source, created, updated };
    if (!sources.has(id)) sources.set(id, source);
    if (sources.get(id) === source) return [bot];
    const suffix = " (imported)";
    const copy = { ...bot, id: newId(), name: name.slice(0, maxNameLength - suffix.length) + suffix };
    return copies.has(`${copy.name}\n${source}`) ? [] : [copy];
  });
}

/** Adds what an export holds and this browser lacks, all or nothing. It changes nothing that is here. Returns the new bots' ids. */
export async function importEverything(file: Blob): Promise<string[]> {
  const archive = await readArchive(file);
  const stores: (keyof Archive)[] = ["bots", "versions", ...collectionNames];
  await flush();
  const changes = await write(stores, async (tx) => {
    archive.bots = withoutClashes(archive.bots, await tx.objectStore("bots").getAll());
    return Promise.all(stores.map(async (store) => ({ store, ids: await addMissing(tx, store, archive[store]) })));
  }).catch((error) => {
    throw new Error(storageProblem(error));
  });
  const added = changes[0]?.ids ?? [];
  await refresh(added);
  changes.forEach(announce);
  return added;
}
