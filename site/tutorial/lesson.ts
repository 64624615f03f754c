/** What a lesson asks of a game. All that is set must hold. */
export interface Goal {
  /** Moves that the reader's bot makes, at least. */
  moves?: number;
  /** The first line that it prints. */
  prints?: string;
  win?: boolean;
  /** Ticks left on its clock, at least. */
  clock?: number;
}

export interface Lesson {
  id: string;
  title: string;
  html: string;
  setup: { task: string; hint: string; rival: string; seat: number; opening?: string; goal: Goal };
  start: string;
  solution: string;
  solutionHtml: string;
  rival: string;
}
