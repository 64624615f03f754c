// What becomes of this browser's bots as people sign in and out.

import { bots, getBot, swapBot } from "../../library/index.ts";
import { api } from "../api.ts";
import { type Account, account, syncState } from "../presence.ts";
import { isSynced } from "./bots.ts";
import { syncNow } from "./driver.ts";
import { series } from "./history.ts";
import { belongsElsewhere, exclusively, forget, marks, marksOf } from "./ledger.ts";

export function signedIn(who: Account | null): void {
  account.value = who;
  syncState.value = { kind: "working" };
  void syncNow();
}

/** With `clear`, what the account holds leaves this browser. Gives how many bots stayed because it does not hold them. */
export async function signOut({ id }: Account, clear: boolean): Promise<number> {
  await syncNow();
  const whole = syncState.peek().kind !== "refused" && syncState.peek().kind !== "waiting";
  await api("DELETE", "session");
  account.value = null;
  if (!clear) return 0;
  return exclusively(async () => {
    let stayed = 0;
    for (const mark of marksOf(id, "bot")) {
      const bot = getBot(mark.id);
      if (!bot) continue;
      if (whole && (await isSynced(bot)) && (await swapBot(bot.id, bot.source, undefined))) await forget(bot.id);
      else stayed++;
    }
    for (const mark of whole ? marksOf(id, "series") : []) {
      await forget(mark.id);
      await series.remove(mark.id);
    }
    return stayed;
  });
}

/** Frees what is tied to some accounts, so that it syncs with whoever is signed in next. */
export function release(chosen: (account: string) => boolean): Promise<void> {
  return exclusively(async () => {
    for (const mark of [...marks.values()]) if (chosen(mark.account)) await forget(mark.id);
  });
}

export const countForeignBots = (id: string) =>
  exclusively(async () => bots.peek().filter((bot) => belongsElsewhere(bot.id, id)).length);
