import type { Diagnostic } from "./language.ts";

export interface GameInfo {
  id: string;
  name: string;
  seats: string[];
  language: "hexiscript" | "javascript" | "";
  extension: string;
}

export interface HouseBot {
  id: string;
  name: string;
  description: string;
  difficulty?: "easy" | "standard" | "hard";
  /** Missing for a bot written with the Go SDK. */
  source?: string;
}

/** Who takes a seat. A person's `actions` are their choices so far, in notation. */
export type Entry = { source: string } | { house: string } | { person: true; actions: string[] };

export interface Call {
  /** Empty for top-level code. */
  function: string;
  line: number;
}

export interface Fault {
  seat: number;
  kind: string;
  message: string;
  /** The number of actions that had been played. */
  at: number;
  line?: number;
  /** The action that was refused, where it can be written. */
  attempt?: string;
  /** Innermost first. */
  stack?: Call[];
}

export interface GameRecord {
  version: number;
  game: string;
  seed: number;
  opening: string;
  /** In the game's notation, the opening's included. */
  actions: string[];
  winner: number | null;
  reason: string;
  summary: string;
  turn: number;
  /** The seat of a person whose next action the game needs. */
  waiting?: number;
  /** The tick at which each action landed; 0 in the opening. */
  landed?: number[];
  ticks: number;
  clocks?: number[];
  /** The seats that a person played. They have no clock. */
  people?: number[];
  faults: Fault[];
  outputs: string[];
  /** The seats that printed past the limit. */
  outputCut?: number[];
}

export interface RunResult {
  output: string;
  ticks: number;
  error: { line: number; message: string; stack: Call[] } | null;
  outputCut?: boolean;
}

/** What a failed operation rejects with. `seat` and `diagnostics` come with source that does not compile. */
export interface Failure {
  message: string;
  seat?: number;
  diagnostics?: Diagnostic[];
}

export interface PlayRequest {
  /** Hexidor by default. */
  game?: string;
  entries: Entry[];
  seed?: number;
  opening?: string;
}

export interface GameOps {
  games(request: Record<string, never>): GameInfo[];
  house(request: { game?: string }): HouseBot[];
  run(request: { source: string; seed?: number; ticks?: number }): RunResult;
  play(request: PlayRequest): GameRecord;
  /** For tests and benchmarks: fixes how one worker runs HexiScript, and counts the programs that it has translated. */
  tier(request: { tier?: "interpreter" | "translated" }): { translations: number };
}
