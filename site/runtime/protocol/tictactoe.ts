export interface Square {
  /** What marks it, in notation. */
  action: string;
  owner: number | null;
  /** Whether it is in the line that won. */
  winning: boolean;
}

export interface TicTacToeOps {
  /** The squares in reading order. */
  ticTacToePosition(request: { actions: string[] }): Square[];
}
