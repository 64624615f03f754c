// Hops from star to star, and waits where the next roll is most likely to reach one.
function stargazer(possible_moves, rules) {
  function worth(piece) {
    if (!rules.started(piece)) return -12;
    let worth = piece;
    for (let roll = 1; roll <= 6; roll++) {
      if (rules.star(piece + roll)) worth += (rules.jump(piece + roll) - piece - roll) / 3;
    }
    return piece > 51 ? worth + 4 : worth;
  }
  const scores = possible_moves.map((board) => board.players[0].pieces.reduce((sum, piece) => sum + worth(piece), 0));
  return scores.indexOf(Math.max(...scores));
}
