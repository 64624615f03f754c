import { openDB } from "idb";

/** What this browser last agreed with an account about one bot or series. */
export interface Mark {
  id: string;
  kind: "bot" | "series";
  /** An item belongs to the first account that it meets, so that a shared computer passes nobody's code on. */
  account: string;
  /** The user deleted it here. Absence alone deletes nothing, since storage can be lost. */
  deleted?: boolean;
  hash?: string;
  name?: string;
  /** Hashes of saves that may have arrived though no answer came. */
  unconfirmed?: string[];
  /** The versions that both sides have had, and the account's stamp on its list of them. */
  versions?: string[];
  history?: string;
  games?: number;
}

const store = "marks";
let opened: ReturnType<typeof open> | undefined;

function open() {
  return openDB("hexarena-sync", 1, { upgrade: (db) => void db.createObjectStore(store, { keyPath: "id" }) });
}

async function database() {
  opened ??= open();
  return opened;
}

/** Where storage fails, marks last for the visit: at worst a later sync keeps a copy too many. */
let unstored = false;
const goOnInMemory = () => {
  unstored = true;
};

export const marks = new Map<string, Mark>();

/** Reads what other tabs have noted. */
export async function loadMarks(): Promise<void> {
  if (unstored) return;
  await database()
    .then(async (db) => {
      const all: Mark[] = await db.getAll(store);
      marks.clear();
      for (const mark of all) marks.set(mark.id, mark);
    })
    .catch(goOnInMemory);
}

export async function note(mark: Mark): Promise<void> {
  marks.set(mark.id, mark);
  await database()
    .then((db) => db.put(store, mark))
    .catch(goOnInMemory);
}

export async function forget(id: string): Promise<void> {
  marks.delete(id);
  await database()
    .then((db) => db.delete(store, id))
    .catch(goOnInMemory);
}

export const marksOf = (account: string, kind: Mark["kind"]) =>
  [...marks.values()].filter((mark) => mark.account === account && mark.kind === kind);

export const belongsElsewhere = (id: string, account: string) => (marks.get(id)?.account ?? account) !== account;

let turns: Promise<unknown> = Promise.resolve();

/** Runs work on the ledger while no other work does, in this tab or another. */
export function exclusively<Result>(work: () => Promise<Result>): Promise<Result> {
  const fresh = () => loadMarks().then(work);
  // A browser that forbids storage also refuses locks, and then has no ledger to share.
  const locked = () =>
    navigator.locks.request("hexarena-sync", fresh).catch((error) => {
      if (error?.name !== "SecurityError") throw error;
      return fresh();
    });
  const result = turns.then(navigator.locks ? locked : fresh);
  turns = result.catch(() => {});
  return result;
}
