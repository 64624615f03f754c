import { batch, computed, signal } from "@preact/signals";
import { announce, database, storageProblem, subscribe, write } from "./database.ts";
import { forgetEdit, leftoverEdits, noteEdit } from "./journal.ts";
import { saveEdit } from "./save.ts";
import { type Bot, type Edit, maxNameLength, newId } from "./types.ts";
import { deleteVersions } from "./versions.ts";

// The bots as this tab shows them: what the database holds, under the edits that are on their way to it.
// Editing is synchronous and never fails; with no storage at all, the edits simply stay on their way.

const retryDelay = 5000;
const tab = newId();

const stored = signal<ReadonlyMap<string, Bot>>(new Map());
const edits = signal<ReadonlyMap<string, Edit & { key: string }>>(new Map());

/** Why saving or loading last failed; undefined once it works again. */
export const storageFailure = signal<string | undefined>(undefined);

/** The bots that were changed in two places at once, until the user dismisses the news. */
export const conflicts = signal<readonly string[]>([]);

export const loaded = signal(false);

/** Every bot, the most recently changed first. */
export const bots = computed(() => {
  const all = new Map(stored.value);
  for (const [id, edit] of edits.value) all.set(id, edit.bot);
  return [...all.values()].sort((a, b) => b.updated - a.updated);
});

/** Like `bots`, it makes a component that reads it follow every change. */
export function getBot(id: string): Bot | undefined {
  return edits.value.get(id)?.bot ?? stored.value.get(id);
}

export function saveState(id: string): "saved" | "saving" | "unsaved" {
  if (!edits.value.has(id)) return "saved";
  return storageFailure.value ? "unsaved" : "saving";
}

export const hasUnsavedEdits = computed(() => edits.value.size > 0 && storageFailure.value !== undefined);

function withEntry<Value>(map: ReadonlyMap<string, Value>, id: string, value: Value | undefined) {
  const copy = new Map(map);
  if (value) copy.set(id, value);
  else copy.delete(id);
  return copy;
}

const tidyName = (name: string) => name.trim().slice(0, maxNameLength) || "Untitled";

/** Adds a bot. A name that is taken in its game gets a number. */
export function createBot({ game, name, source }: Pick<Bot, "game" | "name" | "source">): Bot {
  const taken = new Set(bots.peek().map((bot) => (bot.game === game ? bot.name : "")));
  let free = tidyName(name);
  for (let n = 2; taken.has(free); n++) free = `${tidyName(name).slice(0, maxNameLength - 6)} ${n}`;
  const now = Date.now();
  const bot = { id: newId(), game, name: free, source, created: now, updated: now };
  begin({ bot });
  // Otherwise a browser that is short of room may clear the site's storage unasked.
  navigator.storage?.persist?.().catch(() => {});
  return bot;
}

/** Call it on every keystroke. */
export function editBot(id: string, change: { name?: string; source?: string }): void {
  const pending = edits.peek().get(id);
  const current = pending?.bot ?? stored.peek().get(id);
  if (!current) return;
  const name = change.name === undefined ? current.name : tidyName(change.name);
  const source = change.source ?? current.source;
  if (name === current.name && source === current.source) return;
  const base = pending ? pending.base : { name: current.name, source: current.source };
  begin({ bot: { ...current, name, source, updated: Math.max(Date.now(), current.updated + 1) }, base });
}

function begin(edit: Edit): void {
  const key = edits.peek().get(edit.bot.id)?.key ?? `${tab}.${edit.bot.id}`;
  noteEdit(key, edit);
  edits.value = withEntry(edits.peek(), edit.bot.id, { ...edit, key });
  void flush();
}

/** Reads and writes take turns, so that a slow read cannot undo a later write. */
let turns: Promise<unknown> = Promise.resolve();

function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  const result = turns.then(work);
  turns = result.catch(() => {});
  return result;
}

let complete = false;
let retry: ReturnType<typeof setTimeout> | undefined;

/** Stores every edit, and resolves to whether that worked. After a failure it keeps trying by itself. */
export function flush(): Promise<boolean> {
  return inTurn(async () => {
    clearTimeout(retry);
    let failure: string | undefined;
    const failed = (error: unknown) => {
      failure = storageProblem(error);
    };
    if (!complete) await load().catch(failed);
    for (const id of edits.peek().keys()) await store(id).catch(failed);
    if (failure) retry = setTimeout(flush, retryDelay);
    storageFailure.value = failure;
    return !failure;
  });
}

async function load(): Promise<void> {
  const all = await (await database()).getAll("bots");
  stored.value = new Map(all.map((bot) => [bot.id, bot]));
  complete = true;
}

async function store(id: string): Promise<void> {
  const edit = edits.peek().get(id);
  if (!edit) return;
  const saved = await saveEdit(edit);
  // Typing that went on meanwhile now starts from what has been stored.
  const latest = edits.peek().get(id);
  const rest =
    latest && latest !== edit ? { ...latest, base: { name: edit.bot.name, source: edit.bot.source } } : undefined;
  if (rest) noteEdit(edit.key, rest);
  else forgetEdit(edit.key, edit);
  batch(() => {
    stored.value = withEntry(stored.peek(), id, saved);
    edits.value = withEntry(edits.peek(), id, rest);
  });
}

/** Reads again the bots that someone else has written. */
export function refresh(ids: string[]): Promise<void> {
  return inTurn(async () => {
    const { store } = (await database()).transaction("bots");
    const found = await Promise.all(ids.map(async (id) => [id, await store.get(id)] as const));
    const next = new Map(stored.peek());
    for (const [id, bot] of found) {
      if (bot) next.set(id, bot);
      else next.delete(id);
    }
    stored.value = next;
  });
}

/** Deletes a bot with its history. */
export function deleteBot(id: string): Promise<void> {
  return inTurn(async () => {
    if (stored.peek().has(id)) {
      await write(["bots", "versions"], async (tx) => {
        await tx.objectStore("bots").delete(id);
        await deleteVersions(tx, id);
      });
    }
    const edit = edits.peek().get(id);
    if (edit) forgetEdit(edit.key, edit);
    batch(() => {
      stored.value = withEntry(stored.peek(), id, undefined);
      edits.value = withEntry(edits.peek(), id, undefined);
    });
    announce({ store: "bots", ids: [id] });
  });
}

async function start(): Promise<void> {
  subscribe(({ store, ids, conflict }, fromAnotherTab) => {
    if (conflict) conflicts.value = [...new Set([...conflicts.peek(), ...ids])];
    if (store !== "bots" || !fromAnotherTab) return;
    refresh(ids).catch((error) => {
      storageFailure.value = storageProblem(error);
    });
  });
  addEventListener("beforeunload", (event) => hasUnsavedEdits.peek() && event.preventDefault());
  await inTurn(async () => {
    for (const { key, edit } of leftoverEdits()) {
      await saveEdit(edit).then(
        () => forgetEdit(key, edit),
        () => {
          edits.value = withEntry(edits.peek(), edit.bot.id, { ...edit, key });
        },
      );
    }
  });
  await flush();
  loaded.value = true;
}

/** Resolves when `bots` is complete, or storage has failed. It never rejects. */
export const ready: Promise<void> = start();
