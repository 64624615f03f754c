import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import type { Bot, Change, StoreName, Version } from "./types.ts";

interface Schema extends DBSchema {
  bots: { key: string; value: Bot };
  versions: { key: string; value: Version; indexes: { byBot: [string, number] } };
  series: { key: string; value: { id: string } };
  progress: { key: string; value: { id: string } };
}

export type Transaction = IDBPTransaction<Schema, StoreName[], "readwrite">;

const name = "hexarena";
const schemaVersion = 1;

let opened: Promise<IDBPDatabase<Schema>> | undefined;

async function open(): Promise<IDBPDatabase<Schema>> {
  const connection = await openDB<Schema>(name, schemaVersion, {
    upgrade(created) {
      created.createObjectStore("bots", { keyPath: "id" });
      created.createObjectStore("versions", { keyPath: "id" }).createIndex("byBot", ["botId", "created"]);
      created.createObjectStore("series", { keyPath: "id" });
      created.createObjectStore("progress", { keyPath: "id" });
    },
    blocking() {
      // A newer build in another tab is waiting to upgrade the schema.
      connection.close();
      opened = undefined;
    },
    terminated() {
      opened = undefined;
    },
  });
  return connection;
}

/** A failure is forgotten, so that storage which comes back is used again. */
export function database(): Promise<IDBPDatabase<Schema>> {
  opened ??= open().catch((error) => {
    opened = undefined;
    throw error;
  });
  return opened;
}

/** Does all of `work` or none of it, and resolves once it is stored. */
export async function write<Result>(stores: StoreName[], work: (tx: Transaction) => Promise<Result>): Promise<Result> {
  const tx = (await database()).transaction(stores, "readwrite");
  const working = work(tx).catch((error) => {
    if (!tx.error) tx.abort();
    throw error;
  });
  return (await Promise.all([working, tx.done]))[0];
}

/** The keys of a bot's versions in the `byBot` index, oldest first. */
export const versionsOf = (botId: string) => IDBKeyRange.bound([botId, -Infinity], [botId, Infinity]);

/** Says in a sentence why storage failed. */
export function storageProblem(error: unknown): string {
  const { name, message } = error as Error;
  if (name === "QuotaExceededError") return "This browser's storage is full.";
  if (name === "VersionError") return "A newer version of hexarena has taken over this browser's storage. Reload.";
  if (name === "SecurityError") return "This browser forbids the site to store anything.";
  return `This browser's storage failed (${message}).`;
}

type Listener = (change: Change, fromAnotherTab: boolean) => void;

const listeners = new Set<Listener>();
const otherTabs = new BroadcastChannel(`${name}.library`);
otherTabs.onmessage = ({ data }) => {
  for (const listener of listeners) listener(data, true);
};

/** Hears of every stored change, from this tab or another. Returns the way to stop. */
export function subscribe(listener: Listener): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function announce(change: Change): void {
  otherTabs.postMessage(change);
  for (const listener of listeners) listener(change, false);
}
