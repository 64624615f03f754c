// What the rest of the app knows of the arena. It is part of the first load, so everything else comes lazily.

import { signal } from "@preact/signals";
import { preference } from "../ui/index.ts";

export interface Account {
  id: string;
  name: string;
}

export type SyncState = { kind: "working" | "saved" | "expired" } | { kind: "waiting" | "refused"; why: string };

/** Whether a Worker stands behind this site. Offline, the last answer stands. */
export const arenaPresent = preference("arena.present", false);
/** Who last signed in here. It outlasts an expired session, so that the user can be told of one. */
export const account = preference<Account | null>("arena.account", null);
export const syncState = signal<SyncState>({ kind: "working" });

/** Resolves when `arenaPresent` is as fresh as the network allows. */
export async function findArena(): Promise<void> {
  if (!navigator.onLine) return;
  try {
    // A plain file server answers this too, with a file that says no.
    const response = await fetch("api/health", { cache: "no-store" });
    if (response.ok) arenaPresent.value = (await response.json()).arena === true;
  } catch {
    // The last answer stands.
  }
}

export function startArena(): void {
  let started = false;
  async function look() {
    await findArena();
    if (!arenaPresent.value || started) return;
    const sync = await import("./sync/driver.ts").catch(() => undefined);
    if (!sync || started) return;
    started = true;
    sync.startSync();
  }
  addEventListener("online", look);
  void look();
}
