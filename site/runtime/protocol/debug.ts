import type { GameRecord } from "./games.ts";

/** The instant before a bot starts its `step`-th statement, from 0. */
export interface Moment {
  seat: number;
  step: number;
}

export interface Breakpoint {
  seat: number;
  line: number;
  /** A HexiScript expression, such as `dist[tile] > 3`. */
  condition?: string;
}

/** A number, or an array that `debugArray` reads. */
export type Value = { number: number } | { array: number; length: number; preview: string };

export interface Variable {
  name: string;
  value: Value;
}

export interface Frame {
  /** Empty for top-level code, whose variables are the globals. */
  function: string;
  line: number;
  variables: Variable[];
}

export interface BotState {
  /** The statement that the bot starts next. */
  step: number;
  /** Its line; 0 when the bot has none left. */
  line: number;
  /** The statement that the bot is still paying for, such as a `wait`. */
  busy?: { line: number; until: number };
  /** Innermost first; the last is top-level code. */
  frames: Frame[];
  /** How much of the bot's output has been printed, in UTF-16 code units. */
  printed: number;
  marks: { q: number; r: number; value: number }[];
}

export interface DebugState {
  /** Missing when no seat has source. */
  moment?: Moment;
  tick: number;
  /** The number of actions that have landed: an index into a replay's positions. */
  position: number;
  clocks: number[];
  /** Null for a seat without source. */
  bots: (BotState | null)[];
  /** Why a command stopped here. */
  stop: "step" | "breakpoint" | "start" | "end";
}

export type DebugCommand =
  | { to: "moment"; moment: Moment }
  | { to: "tick"; tick: number; seat: number }
  | { to: "turn"; turn: number; seat: number }
  /** The statement that printed the character at `offset`, in UTF-16 code units. */
  | { to: "output"; seat: number; offset: number }
  /** The statement that lost the game, or else the last one. */
  | { to: "end"; seat: number }
  /** These move `seat`'s bot from where the session stands. `continue` stops at either bot's breakpoints. */
  | { to: "into" | "over" | "out" | "continue"; seat: number; back?: boolean; breakpoints?: Breakpoint[] };

/** Ticks spent in the bot's own turn, which its clock pays for, and in the rival's. */
export interface Cost {
  paid: number;
  free: number;
  /** Statements run on a line; calls made of a function. */
  count: number;
}

export interface Profile {
  lines: (Cost & { line: number })[];
  /** Dearest first. A function's ticks leave out those of the functions that it calls. */
  functions: (Cost & { function: string; line: number })[];
}

export interface DebugOps {
  /** Replays each seat that has source against the record. It rejects source that did not play that game. */
  debugOpen(request: { record: GameRecord; sources: (string | null)[] }): {
    session: number;
    profiles: (Profile | null)[];
  };
  debugGo(request: { session: number } & DebugCommand): DebugState;
  /** Elements of an array, where the session stands. */
  debugArray(request: { session: number; seat: number; array: number; from: number; count: number }): Value[];
  debugClose(request: { session: number }): null;
}
