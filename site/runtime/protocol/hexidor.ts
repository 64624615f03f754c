import type { GameRecord } from "./games.ts";

export interface Tile {
  q: number;
  r: number;
}

export interface Edge extends Tile {
  side: number;
}

export interface Wall {
  /** In notation. */
  action: string;
  /** End, middle, end. An edge of a refused wall may lie off the board. */
  edges: Edge[];
}

export interface Pawn extends Tile {
  facing: number;
  wallsLeft: number;
  /** A shortest route, from the pawn's own tile to its goal. */
  route: Tile[];
}

export interface Move {
  action: string;
  from: Tile;
  to: Tile;
  leapfrog: boolean;
}

/** The board after some number of actions. */
export interface Position {
  turn: number;
  mover: number;
  pawns: Pawn[];
  walls: (Wall & { seat: number })[];
  /** The action that led here; missing at the start. */
  last?: { seat: number; action: string; description: string; move?: Move };
  /** When that action landed, and the clocks then. */
  tick: number;
  clocks: number[];
}

export interface Replay {
  /** One more than the record has actions. */
  positions: Position[];
  /** The action that lost the game by being refused. */
  refused?: { seat: number; reason: string; move?: Move; wall?: Wall };
}

export interface HexidorOps {
  perft(request: { depth: number; opening?: string }): { nodes: number };
  /** Checks a record, and rejects one that is damaged or from a later version. */
  hexidorReplay(request: { record: GameRecord }): Replay;
  /** The position after an opening, with what its mover may do. */
  hexidorPosition(request: { opening: string }): { position: Position; moves: Move[]; walls: Wall[] };
}
