// Walks its pieces in pairs: a rival that lands on two pieces goes back itself.
function twins(possible_moves, rules) {
  function score(board) {
    const pieces = board.players[0].pieces;
    let score = 0;
    for (const piece of pieces.filter(rules.started)) {
      const paired = pieces.indexOf(piece) !== pieces.lastIndexOf(piece);
      score += 15 + piece + (paired || piece > 51 ? 10 : 0);
    }
    return score;
  }
  const scores = possible_moves.map(score);
  return scores.indexOf(Math.max(...scores));
}
