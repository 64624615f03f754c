import { signal } from "@preact/signals";
import { navigate } from "../app/router.ts";
import { messageOf, toast } from "../ui/index.ts";
import { findView } from "./registry.ts";
import type { PlayedGame } from "./view.ts";

/** A game on its way to a workbench, which takes it from here. */
export const incoming = signal<PlayedGame | undefined>(undefined);

/**
 * Shows a game in its workbench, where every seat with source can be debugged.
 * The user's own seats and bots stay as they are. With `replace`, Back skips the present address.
 */
export async function openInDebugger(game: PlayedGame, options: { replace?: boolean } = {}) {
  try {
    const view = await findView(game.record.game);
    incoming.value = game;
    navigate(view.route, options);
  } catch (error) {
    toast(messageOf(error), "danger");
  }
}
