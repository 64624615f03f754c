import type { GameRecord } from "./games.ts";

/** Four players' four pieces: -1 is the corner, 1 to 51 the track, 52 to 56 the centre row and 57 home. */
export type LudoPieces = number[][];

/** One of a robot's `possible_moves`. */
export interface LudoOffer {
  action: string;
  piece: number;
  /** The squares that the piece touches, from where it stands to where it ends or is sent back from. */
  path: number[];
  description: string;
  /** The board afterwards, as in a position. */
  pieces: LudoPieces;
  /** The same board as the robot gets it: its own pieces first, and everything in its own numbers. */
  seen: LudoPieces;
}

/** The game after some number of actions. */
export interface LudoPosition {
  /** By seat, each in its owner's numbers. */
  pieces: LudoPieces;
  mover: number;
  /** The mover's next roll, with the moves that it allows; 0 when there is none. */
  roll: number;
  offers: LudoOffer[];
  /** What the mover did with it; missing in the last position. `offer` is -1 when no piece moved. */
  played?: { action: string; offer: number; description: string };
}

export interface LudoLayout {
  start: LudoPosition;
  globes: number[];
  stars: number[];
}

export interface LudoOps {
  ludoBoard(request: Record<string, never>): LudoLayout;
  /** One position more than the record has actions. It rejects a record that is damaged or from a later version. */
  ludoReplay(request: { record: GameRecord }): LudoPosition[];
}
