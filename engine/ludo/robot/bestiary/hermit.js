// Goes from shelter to shelter, whether or not anyone is near, and hates to leave a globe.
function hermit(possible_moves, rules) {
  function worth(piece) {
    if (!rules.started(piece)) return -20;
    const sheltered = rules.globe(piece) || rules.outofreach(piece) || rules.done(piece);
    return sheltered ? piece + 15 : piece;
  }
  const scores = possible_moves.map((board) => board.players[0].pieces.reduce((sum, piece) => sum + worth(piece), 0));
  return scores.indexOf(Math.max(...scores));
}
