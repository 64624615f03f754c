import { announce, database, subscribe, write } from "./database.ts";
import type { CollectionName } from "./types.ts";

/** Each method rejects when storage fails; `storageProblem` puts that in words. */
export interface Collection<Item> {
  ids(): Promise<string[]>;
  list(): Promise<Item[]>;
  get(id: string): Promise<Item | undefined>;
  put(item: Item): Promise<void>;
  remove(id: string): Promise<void>;
  /** Hears of changes from any tab. Returns the way to stop. */
  subscribe(listener: (ids: string[]) => void): () => void;
}

/** A store of JSON items. They are part of an export, so one that is read back may have come from any file. */
export function collection<Item extends { id: string }>(name: CollectionName | "versions"): Collection<Item> {
  return {
    ids: async () => (await database()).getAllKeys(name),
    list: async () => (await (await database()).getAll(name)) as Item[],
    get: async (id) => (await (await database()).get(name, id)) as Item | undefined,
    async put(item) {
      await write([name], (tx) => tx.objectStore(name).put(item));
      announce({ store: name, ids: [item.id] });
    },
    async remove(id) {
      await write([name], (tx) => tx.objectStore(name).delete(id));
      announce({ store: name, ids: [id] });
    },
    subscribe: (listener) => subscribe((change) => change.store === name && listener(change.ids)),
  };
}
