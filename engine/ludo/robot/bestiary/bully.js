// Strikes whenever it can. Otherwise it creeps up to within one roll of a rival.
function bully(possible_moves, rules) {
  function score(board) {
    const mine = board.players[0].pieces.filter(rules.started);
    let score = mine.reduce((sum, piece) => sum + 20 + piece, 0);
    for (const rival of board.players.slice(1)) {
      for (const prey of rival.pieces) {
        if (!rules.started(prey)) score += 100;
        else if (prey <= 51 && !rules.globe(prey) && mine.some((piece) => prey > piece && prey <= piece + 6))
          score += 5;
      }
    }
    return score;
  }
  const scores = possible_moves.map(score);
  return scores.indexOf(Math.max(...scores));
}
