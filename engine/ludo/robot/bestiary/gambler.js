// Imagines one round of dice a few times over, and takes the move that came out best on average.
function gambler(possible_moves, rules) {
  const worth = (board) => board.players[0].pieces.reduce((sum, at) => sum + (rules.started(at) ? 15 + at : 0), 0);
  const out = (board) => board.players.flatMap((player) => player.pieces).filter(rules.started).length;

  // Each rival rolls once, and strikes if it can.
  function playRound(board, rolls) {
    for (const roll of rolls) {
      board = board.rotate();
      const moves = board.propagate(roll);
      const harm = moves.map((move) => out(move) - 2 * move.players[0].pieces.filter(rules.started).length);
      if (moves.length > 0) board = moves[harm.indexOf(Math.min(...harm))];
    }
    return board.rotate();
  }

  if (possible_moves.length === 1) return 0;
  // Every move meets the same dice, so that luck does not decide between them.
  const die = () => 1 + Math.floor(Math.random() * 6);
  const rounds = Array.from({ length: 3 }, () => [die(), die(), die()]);
  const scores = possible_moves.map((board) => rounds.reduce((sum, rolls) => sum + worth(playRound(board, rolls)), 0));
  return scores.indexOf(Math.max(...scores));
}
