// Decides when to sync, and says how it went. The browser's own storage is always written first.

import { effect } from "@preact/signals";
import { database } from "../../library/database.ts";
import { bots, flush, ready, subscribe } from "../../library/index.ts";
import { messageOf, toast } from "../../ui/index.ts";
import { api } from "../api.ts";
import { account, type SyncState, syncState } from "../presence.ts";
import type { Entry, Page, Session } from "../types.ts";
import { syncBots } from "./bots.ts";
import { syncSeries, syncVersions } from "./history.ts";
import { exclusively, marks, note } from "./ledger.ts";
import { Pass } from "./pass.ts";

const delays = { typing: 1000, series: 5000, firstRetry: 2000, idle: 60_000 };

let timer: ReturnType<typeof setTimeout> | undefined;
let retryDelay = delays.firstRetry;
/** Counts changes, so that a pass can tell whether it is still the last word. */
let changes = 0;
/** The series that were saved since the last good pass; before the first, any may have been. */
let changedSeries: Set<string> | undefined;

function soon(delay: number, thorough = false): void {
  timer ??= setTimeout(() => syncNow(thorough), delay);
}

async function runPass(id: string, thorough: boolean): Promise<SyncState> {
  if (!isSecureContext) return { kind: "refused", why: "Syncing needs an https address." };
  const [pass, changed] = [new Pass(id, thorough), changedSeries];
  changedSeries = new Set();
  try {
    await flush();
    const saved = await syncBots(pass);
    await pass.attempt("History", () => syncVersions(pass, saved));
    await pass.attempt("A series", () => syncSeries(pass, (series) => changed?.has(series) ?? true));
    if (!pass.problem) return { kind: "saved" };
    changedSeries = undefined;
    return { kind: "refused", why: pass.problem };
  } catch (error) {
    changedSeries = undefined;
    return { kind: "waiting", why: `${messageOf(error)} Your work will sync when it can.` };
  }
}

/** Syncs at once, after any pass that is under way. */
export async function syncNow(thorough = true): Promise<void> {
  clearTimeout(timer);
  timer = undefined;
  await ready;
  await exclusively(async () => {
    const [id, before, was] = [account.peek()?.id, changes, syncState.peek()];
    if (!id) return;
    const outcome = await runPass(id, thorough);
    const state = syncState.peek();
    if (account.peek()?.id !== id || (state.kind === "expired" && outcome.kind === "waiting")) return;
    if (outcome.kind === "refused" && was.kind !== "refused") toast(outcome.why, "warning");
    const behind = outcome.kind === "saved" && changes !== before;
    syncState.value = behind ? { kind: "working" } : outcome;
    if (behind) soon(delays.typing);
    if (outcome.kind === "waiting") soon(retryDelay, true);
    retryDelay = outcome.kind === "waiting" ? Math.min(retryDelay * 2, delays.idle) : delays.firstRetry;
  });
}

function changed(delay: number): void {
  changes++;
  const { kind } = syncState.peek();
  if (!account.peek() || kind === "expired") return;
  if (kind === "saved") syncState.value = { kind: "working" };
  soon(delay);
}

/** Marks what the signed-in user has deleted, also while offline. */
function noteDeletions(store: "bots" | "series", ids: string[]): void {
  const owner = account.peek()?.id;
  void exclusively(async () => {
    for (const id of ids) {
      const mark = marks.get(id);
      if (!mark || mark.account !== owner || (await (await database()).getKey(store, id))) continue;
      await note({ ...mark, deleted: true });
    }
  }).catch(() => {});
}

/** Takes the cookie's word for who is signed in: another tab may have changed it. */
async function checkSession(): Promise<void> {
  const before = account.peek();
  const session = await api<Session>("GET", "session", undefined, "").catch(() => undefined);
  if (account.peek() !== before) return;
  if (session?.account && session.account.id !== before?.id) {
    account.value = session.account;
    syncState.value = { kind: "working" };
  }
  if (session && !session.account) syncState.value = { kind: "expired" };
  else await syncNow();
}

async function tellOfBenching(): Promise<void> {
  if (!account.peek() || syncState.peek().kind === "expired") return;
  const { items } = await api<Page<Entry>>("GET", "entries");
  for (const { name } of items.filter(({ status }) => status === "benched")) {
    toast(`“${name}” is benched from the ladder. The Arena says why.`, "warning");
  }
}

export function startSync(): void {
  bots.subscribe(() => changed(delays.typing));
  subscribe(async ({ store, ids }, fromAnotherTab) => {
    if (store === "series") for (const id of ids) changedSeries?.add(id);
    if (store === "versions" || store === "series") changed(store === "series" ? delays.series : delays.typing);
    if (fromAnotherTab || (store !== "bots" && store !== "series")) return;
    const left = await database()
      .then((db) => Promise.all(ids.map((id) => db.getKey(store, id))))
      .catch(() => ids);
    if (left.some((key) => !key)) noteDeletions(store, ids);
  });
  effect(() => {
    if (syncState.value.kind !== "expired" || !account.peek()) return;
    toast("Your session has ended. Your work stays in this browser, and syncs when you sign in again.", "warning");
  });
  const look = () => !document.hidden && navigator.onLine && void checkSession();
  for (const event of ["online", "focus"]) addEventListener(event, look);
  document.addEventListener("visibilitychange", () => (document.hidden ? timer && syncNow(false) : look()));
  setInterval(() => account.peek() && look(), delays.idle);
  void checkSession()
    .then(() => tellOfBenching())
    .catch(() => {});
}
