import { refresh } from "../../library/bots.ts";
import { type Bot, bots, getBot, swapBot } from "../../library/index.ts";
import { toast } from "../../ui/index.ts";
import type { SavedBot } from "../types.ts";
import { belongsElsewhere, forget, type Mark, marks, marksOf, note } from "./ledger.ts";
import type { Pass } from "./pass.ts";

/** With the last agreed hash, this is as many as the API takes. */
const maxUnconfirmed = 19;

const hashes = new WeakMap<Bot, string>();

export async function hashOf(bot: Bot): Promise<string> {
  let hash = hashes.get(bot);
  if (!hash) {
    const bytes = new Uint8Array(await crypto.subtle.digest("SHA-256", new TextEncoder().encode(bot.source)));
    hash = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
    hashes.set(bot, hash);
  }
  return hash;
}

const edited = async (bot: Bot, mark?: Mark) => Boolean(mark?.unconfirmed) || mark?.hash !== (await hashOf(bot));

export const isSynced = async (bot: Bot, mark = marks.get(bot.id)) =>
  !(await edited(bot, mark)) && mark?.name === bot.name;

/** Gives whether the account kept a copy, which this browser has yet to fetch. */
async function push(pass: Pass, bot: Bot): Promise<boolean> {
  const { id, game, name, source } = bot;
  const mark: Mark = { ...marks.get(id), id, kind: "bot", account: pass.account, deleted: false };
  const hash = await hashOf(bot);
  // The oldest are the likeliest to have arrived: after the first failure the network was probably down.
  const earlier = mark.unconfirmed ?? [];
  await note({ ...mark, unconfirmed: [...new Set([...earlier.slice(0, maxUnconfirmed - 1), hash])] });
  const replaces = [mark.hash ?? "", ...earlier];
  const saved = await pass.call<{ bot: SavedBot; kept: SavedBot | null }>("PUT", `bots/${id}`, {
    game,
    name,
    source,
    replaces,
  });
  const isNew = saved.bot.history === "0.0";
  await note({ ...mark, hash: saved.bot.hash, name, unconfirmed: undefined, versions: isNew ? [] : mark.versions });
  if (saved.kept)
    toast(`“${name}” was also changed on another device. That version is kept as “${saved.kept.name}”.`, "danger");
  return saved.kept !== null;
}

async function pull(pass: Pass, id: string, local: Bot | undefined): Promise<void> {
  const { game, name, source, hash, updatedAt } = await pass.call<SavedBot & { source: string }>("GET", `bots/${id}`);
  const mark = local && marks.get(id);
  const renamedHere = local && local.name !== mark?.name;
  const bot = {
    id,
    game,
    name: renamedHere ? local.name : name,
    source,
    created: local?.created ?? updatedAt,
    updated: updatedAt,
  };
  if (await swapBot(id, local?.source, bot))
    await note({ ...mark, id, kind: "bot", account: pass.account, hash, name });
}

/** Brings the account's changes to bots that were not edited here. */
async function takeChanges(pass: Pass): Promise<Map<string, SavedBot>> {
  const saved = await pass.list<SavedBot>("bots");
  for (const { id, hash, name } of saved.values()) {
    const [local, mark] = [getBot(id), marks.get(id)];
    if (belongsElsewhere(id, pass.account) || mark?.deleted) continue;
    const behind = !local || (!(await edited(local, mark)) && (hash !== mark?.hash || name !== mark.name));
    if (behind) await pass.attempt(`“${name}”`, () => pull(pass, id, local));
  }
  for (const mark of marksOf(pass.account, "bot")) {
    const local = getBot(mark.id);
    if (saved.has(mark.id) || (local && !(await isSynced(local)))) continue;
    await pass.attempt(`“${mark.name}”`, async () => {
      const fate = await pass.fateOf(`bots/${mark.id}`);
      // One that the arena has merely lost, as in a restore from a backup, is forgotten here and so sent again.
      if (fate === "missing" || (fate === "deleted" && (!local || (await swapBot(mark.id, local.source, undefined))))) {
        await forget(mark.id);
      }
    });
  }
  return saved;
}

/** Gives the account's bots, when it had cause to list them. */
export async function syncBots(pass: Pass): Promise<Map<string, SavedBot> | undefined> {
  let look = pass.thorough;
  for (const { id, hash, unconfirmed = [], deleted } of marksOf(pass.account, "bot")) {
    if (!deleted) continue;
    if (!getBot(id)) for (const seen of [hash, ...unconfirmed]) await pass.remove(`bots/${id}?hash=${seen}`);
    await forget(id);
    look = true;
  }
  const mine = () => bots.peek().filter(({ id }) => !belongsElsewhere(id, pass.account));
  // A new name alone must not carry old source over an edit from elsewhere.
  for (const bot of mine()) look ||= !(await isSynced(bot)) && !(await edited(bot, marks.get(bot.id)));
  const saved = look ? await takeChanges(pass) : undefined;

  let copied = false;
  for (const shown of mine()) {
    if (await isSynced(shown)) continue;
    // Another tab may have stored, and synced, text that this one has not heard of yet.
    await refresh([shown.id]).catch(() => {});
    const bot = getBot(shown.id);
    if (!bot || (await isSynced(bot))) continue;
    await pass.attempt(`“${bot.name}”`, async () => {
      copied = (await push(pass, bot)) || copied;
    });
  }
  return copied ? takeChanges(pass) : saved;
}
