// Gets every piece out of the corner as soon as it can, so that each roll offers a choice.
function eager(possible_moves, rules) {
  function score(board) {
    const out = board.players[0].pieces.filter(rules.started);
    return 1000 * out.length + 100 * out.filter(rules.done).length + out.reduce((sum, piece) => sum + piece, 0);
  }
  const scores = possible_moves.map(score);
  return scores.indexOf(Math.max(...scores));
}
