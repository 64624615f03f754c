import { hexidorView } from "./hexidor.tsx";
import type { GameView } from "./view.ts";

const views: Record<string, () => Promise<GameView>> = {
  hexidor: async () => hexidorView,
  ludo: async () => (await import("../ludo/view.tsx")).ludoView,
};

/** Rejects a game that cannot be drawn. */
export async function findView(game: string): Promise<GameView> {
  const load = Object.hasOwn(views, game) ? views[game] : undefined;
  if (!load) throw new Error(`This version of hexarena cannot show a game of "${game}".`);
  return load();
}

export const allViews = () => Promise.all(Object.values(views).map((load) => load()));
