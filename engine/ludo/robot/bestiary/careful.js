// Counts the rivals within one roll behind each piece, and risks a piece less the further it has come.
function careful(possible_moves, rules) {
  function chasers(board, piece) {
    if (piece > 51 || rules.globe(piece)) return 0;
    let count = 0;
    for (const rival of board.players.slice(1)) {
      for (const other of rival.pieces) {
        const behind = (piece - other + 52) % 52;
        if (rules.started(other) && other <= 51 && behind >= 1 && behind <= 6) count++;
      }
    }
    return count;
  }

  function score(board) {
    let score = 0;
    for (const piece of board.players[0].pieces.filter(rules.started)) {
      const worth = rules.done(piece) ? 90 : rules.outofreach(piece) ? 82 : 20 + piece;
      score += worth * (5 / 6) ** chasers(board, piece);
    }
    for (const rival of board.players.slice(1)) score -= 10 * rival.pieces.filter(rules.started).length;
    return score;
  }

  const scores = possible_moves.map(score);
  return scores.indexOf(Math.max(...scores));
}
