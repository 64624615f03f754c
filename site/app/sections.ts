import type { ComponentType } from "preact";
import type { PageProps } from "./router.ts";

export interface Section {
  /** The first segment of the route. */
  id: string;
  title: string;
  load(): Promise<{ default: ComponentType<PageProps> }>;
}

export const sections: Section[] = [
  { id: "", title: "Hexidor", load: () => import("../workbench/page.tsx") },
  { id: "ludo", title: "Ludo", load: () => import("../ludo/page.tsx") },
  { id: "tictactoe", title: "Tic-tac-toe", load: () => import("../tictactoe/page.tsx") },
  { id: "bots", title: "My bots", load: () => import("../library/page.tsx") },
  { id: "series", title: "Series", load: () => import("../series/page.tsx") },
  { id: "arena", title: "Arena", load: () => import("../arena/page.tsx") },
  { id: "learn", title: "Learn", load: () => import("../tutorial/page.tsx") },
  { id: "manual", title: "Manual", load: () => import("../manual/page.tsx") },
];
