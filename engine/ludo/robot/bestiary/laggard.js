// Leaves nobody behind: it always helps the piece that has come least far.
function laggard(possible_moves) {
  // Squaring what is left to go makes a step of the last piece worth most.
  const toGo = (board) => board.players[0].pieces.reduce((sum, piece) => sum + (57 - piece) ** 2, 0);
  const scores = possible_moves.map(toGo);
  return scores.indexOf(Math.min(...scores));
}
