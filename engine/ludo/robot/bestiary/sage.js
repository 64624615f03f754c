// Looks one round ahead. It turns the board to each rival, plays the rolls that could hit it,
// and weighs what it stands to lose against what every player has gained.
function sage(possible_moves, rules) {
  const OUT = 20; // leaving the corner is worth this many squares
  const SAFE = 10; // so is reaching the centre row
  const HOME = 8; // and home, on top of that
  const LATE = 0.01; // a step counts for more the nearer home it is
  const RIVALRY = 0.33; // how much a rival's loss is our gain
  const FEAR = 1.2; // a threat often lasts for more than one round
  const HUNGER = 0.5; // how much a chance to strike next turn counts

  function worth(square) {
    if (square < 0) return 0;
    if (square > 51) return OUT + 52 + LATE * 52 * 52 + SAFE + (square === 57 ? HOME : 0);
    return OUT + square + LATE * square * square;
  }

  // The track is in our numbers, and each player starts 13 squares after the one before.
  const own = (square, player) => (square < 0 || square > 51 ? square : (square + 52 - 13 * player) % 52);

  // The rolls with which one of the pieces would come to one of the targets, all in the mover's numbers.
  function rollsThatReach(pieces, targets) {
    const rolls = [];
    for (const piece of pieces) {
      for (const target of targets) {
        let roll = piece < 0 ? (target === 1 ? 6 : 0) : target - piece;
        if (piece >= 0 && rules.star(target) && target > 6) roll -= rules.star(target - 6) ? 6 : 7;
        if (roll >= 1 && roll <= 6 && target <= 51 && !rolls.includes(roll)) rolls.push(roll);
      }
    }
    return rolls;
  }

  // What we expect to lose to one roll of a rival that hits us as hard as it can.
  function threat(board, player) {
    const mine = board.players[0].pieces;
    const theirs = board.players[player].pieces.map((square) => own(square, player));
    const exposed = mine.filter((square) => square > 0 && square <= 51).map((square) => own(square, player));
    const rolls = rollsThatReach(
      theirs,
      exposed.filter((square) => square === 1 || !rules.globe(square)),
    );
    if (rolls.length === 0) return 0;
    for (let turn = 0; turn < player; turn++) board = board.rotate();
    let expected = 0;
    for (const roll of rolls) {
      const losses = board.propagate(roll).map((after) => {
        const left = after.players[4 - player].pieces;
        return mine.reduce((loss, square, piece) => loss + (left[piece] < 0 ? worth(square) : 0), 0);
      });
      expected += Math.max(0, ...losses) / 6;
    }
    return expected;
  }

  function score(board) {
    const mine = board.players[0].pieces;
    let score = worth(mine[0]) + worth(mine[1]) + worth(mine[2]) + worth(mine[3]);
    for (let player = 1; player < 4; player++) {
      for (const square of board.players[player].pieces) {
        if (square < 0) continue;
        const prize = RIVALRY * worth(own(square, player));
        score -= prize;
        if (square <= 51 && !rules.globe(square)) score += (HUNGER * prize * rollsThatReach(mine, [square]).length) / 6;
      }
      score -= FEAR * threat(board, player);
    }
    return score;
  }

  if (possible_moves.length === 1) return 0;
  const scores = possible_moves.map(score);
  return scores.indexOf(Math.max(...scores));
}
