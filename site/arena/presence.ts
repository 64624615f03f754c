import { signal } from "@preact/signals";

export interface Account {
  id: string;
  name: string;
}

export type SyncState = { kind: "off" | "working" | "saved" } | { kind: "waiting" | "expired" | "refused"; why: string };

/** Whether a Worker stands behind this site. */
export const arenaPresent = signal(false);
/** Undefined until the Worker has said who is signed in. */
export const account = signal<Account | null | undefined>(undefined);
export const syncState = signal<SyncState>({ kind: "off" });

export function startArena(): void {}
