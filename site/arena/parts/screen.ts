import type { GameView } from "../../games/view.ts";

/** What each of the arena's screens is given. `id` is the address's second segment, safe to put in a path. */
export interface ScreenProps {
  id: string;
  query: URLSearchParams;
  views: [GameView, ...GameView[]];
}

export const viewOf = (views: ScreenProps["views"], game: string | null | undefined) =>
  views.find(({ id }) => id === game) ?? views[0];
