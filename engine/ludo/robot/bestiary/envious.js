// Races only the leader: it plays for the biggest gap to whichever rival has come furthest.
function envious(possible_moves, rules) {
  function progress(board, player) {
    let total = 0;
    for (const piece of board.players[player].pieces.filter(rules.started)) {
      // The track is in our numbers, and each player starts 13 squares after the one before.
      total += piece > 51 ? 20 + piece : 12 + ((piece + 52 - 13 * player) % 52);
    }
    return total;
  }
  const gap = (board) => progress(board, 0) - Math.max(progress(board, 1), progress(board, 2), progress(board, 3));
  const scores = possible_moves.map(gap);
  return scores.indexOf(Math.max(...scores));
}
