import type { Edit } from "./types.ts";

// IndexedDB writes take a moment, which a closing tab does not have. localStorage takes each edit at once,
// and holds it until the database does. If it is full or forbidden, the database's write is all there is.

const prefix = "hexarena.v1.edit.";

function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

export function noteEdit(key: string, edit: Edit): void {
  attempt(() => localStorage.setItem(prefix + key, JSON.stringify(edit)));
}

/** Leaves a later edit that its tab has noted since. */
export function forgetEdit(key: string, edit: Edit): void {
  const later = (notedEdit(key)?.bot.updated ?? 0) > edit.bot.updated;
  if (!later) attempt(() => localStorage.removeItem(prefix + key));
}

function notedEdit(key: string): Edit | undefined {
  return attempt(() => JSON.parse(localStorage.getItem(prefix + key) ?? ""));
}

/** The edits that tabs have left behind, oldest first. */
export function leftoverEdits(): { key: string; edit: Edit }[] {
  return (attempt(() => Object.keys(localStorage)) ?? [])
    .filter((name) => name.startsWith(prefix))
    .flatMap((name) => {
      const key = name.slice(prefix.length);
      const edit = notedEdit(key);
      return typeof edit?.bot?.source === "string" ? [{ key, edit }] : [];
    })
    .sort((a, b) => a.edit.bot.updated - b.edit.bot.updated);
}
