// Runs one piece all the way home before it cares about the next.
function sprinter(possible_moves) {
  // Cubing makes a step of the leading piece worth most.
  const score = (board) => board.players[0].pieces.reduce((sum, piece) => sum + (piece + 1) ** 3, 0);
  const scores = possible_moves.map(score);
  return scores.indexOf(Math.max(...scores));
}
