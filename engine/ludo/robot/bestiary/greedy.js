// Takes the move that gains the most squares, and thinks of nothing else.
function greedy(possible_moves) {
  const distance = (board) => board.players[0].pieces.reduce((sum, piece) => sum + piece, 0);
  const scores = possible_moves.map(distance);
  return scores.indexOf(Math.max(...scores));
}
