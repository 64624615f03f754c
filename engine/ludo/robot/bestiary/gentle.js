// Never sends a rival back if it has any other move. It shows what striking is worth.
function gentle(possible_moves, rules) {
  function score(board) {
    const [me, ...rivals] = board.players;
    const rivalsOut = rivals.flatMap((rival) => rival.pieces).filter(rules.started).length;
    return 1000 * rivalsOut + me.pieces.reduce((sum, piece) => sum + piece, 0);
  }
  const scores = possible_moves.map(score);
  return scores.indexOf(Math.max(...scores));
}
