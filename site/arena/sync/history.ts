import { collection, type Version } from "../../library/index.ts";
import type { SavedSeries } from "../../series/saved.ts";
import type { SavedBot } from "../types.ts";
import { belongsElsewhere, forget, type Mark, marks, marksOf, note } from "./ledger.ts";
import type { Pass } from "./pass.ts";

const versions = collection<Version>("versions");
export const series = collection<SavedSeries>("series");

function noteVersion(botId: string, id: string): Promise<void> {
  const mark = marks.get(botId) as Mark;
  return note({ ...mark, versions: [...new Set(mark.versions).add(id)] });
}

/** Versions never change, so each side takes those that it has never had. */
export async function syncVersions(pass: Pass, saved: Map<string, SavedBot> | undefined): Promise<void> {
  const known = new Set([...marks.values()].flatMap((mark) => mark.versions ?? []));
  const here = new Set(await versions.ids());
  for (const id of here) {
    const version = known.has(id) ? undefined : await versions.get(id);
    const mark = version && marks.get(version.botId);
    if (!version || mark?.account !== pass.account || !mark.hash) continue;
    await pass.attempt(`A version of “${mark.name}”`, async () => {
      const { source, label, created } = version;
      await pass.call("PUT", `bots/${mark.id}/versions/${id}`, {
        source,
        label: label.slice(0, 80),
        createdAt: created || 1,
      });
      await noteVersion(mark.id, id);
    });
  }
  for (const { id: botId, history: seen } of marksOf(pass.account, "bot")) {
    const history = saved?.get(botId)?.history;
    if (!history || history === (seen ?? "0.0")) continue;
    const path = `bots/${botId}/versions`;
    for (const id of (await pass.list(path)).keys()) {
      if (here.has(id) || known.has(id)) continue;
      const { source, label, createdAt } = await pass.call<Version & { createdAt: number }>("GET", `${path}/${id}`);
      await versions.put({ id, botId, source, label, created: createdAt });
      await noteVersion(botId, id);
    }
    await note({ ...(marks.get(botId) as Mark), history });
  }
}

async function pushSeries(pass: Pass, id: string): Promise<void> {
  const data = await series.get(id);
  const games = data?.report?.games ?? 0;
  if (!data || games <= (marks.get(id)?.games ?? -1)) return;
  await pass.attempt("A series", async () => {
    await pass.call("PUT", `series/${encodeURIComponent(id)}`, { games, data });
    await note({ id, kind: "series", account: pass.account, games });
  });
}

/** A series only grows, so the copy with more games wins. `changed` names those that were saved here since last time. */
export async function syncSeries(pass: Pass, changed: (id: string) => boolean): Promise<void> {
  const { account } = pass;
  for (const { id, deleted } of marksOf(account, "series")) {
    if (!deleted) continue;
    await pass.remove(`series/${id}`);
    await forget(id);
  }
  const here = new Set(await series.ids());
  for (const id of here) {
    if (!belongsElsewhere(id, account) && (!marks.has(id) || changed(id))) await pushSeries(pass, id);
  }
  if (!pass.thorough) return;
  const saved = await pass.list<{ id: string; games: number }>("series");
  for (const { id, games } of saved.values()) {
    if (belongsElsewhere(id, account) || (here.has(id) && games <= (marks.get(id)?.games ?? Infinity))) continue;
    const { data } = await pass.call<{ data: SavedSeries }>("GET", `series/${id}`);
    await series.put({ ...data, id });
    await note({ id, kind: "series", account, games });
  }
  for (const { id } of marksOf(account, "series")) {
    if (saved.has(id)) continue;
    const fate = await pass.fateOf(`series/${id}`);
    await forget(id);
    await (fate === "deleted" ? series.remove(id) : pushSeries(pass, id));
  }
}
