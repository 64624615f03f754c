const scorer = `// Each of possible_moves is the whole board after one move.
// Answer with the index of the best. Change the numbers, and
// see under "Win chart" whether it helped.
function(possible_moves, rules) {
  function score(board) {
    let points = 0;
    for (const piece of board.players[0].pieces) {
      if (rules.started(piece)) points += 10 + piece;
      if (rules.globe(piece)) points += 3;
    }
    for (const rival of board.players.slice(1)) {
      points -= 2 * rival.pieces.filter(rules.started).length;
    }
    return points;
  }

  const scores = possible_moves.map(score);
  return scores.indexOf(Math.max(...scores));
}
`;

const firstMove = `// The simplest robot there is.
function(possible_moves, rules) {
  return 0;
}
`;

const diarist = `// A variable that is never declared lasts for the whole game,
// and console.log prints below.
function(possible_moves, rules) {
  if (typeof turns === "undefined") turns = 0;
  turns++;
  const choice = Math.floor(Math.random() * possible_moves.length);
  console.log("turn", turns, "leaves my pieces on", possible_moves[choice].players[0].pieces);
  return choice;
}
`;

const borrower = `// Brings a piece home when it can, and otherwise
// asks a robot of the Bestiary.
function(possible_moves, rules) {
  const home = possible_moves.map((board) => board.players[0].pieces.filter(rules.done).length);
  const most = Math.max(...home);
  if (most > Math.min(...home)) return home.indexOf(most);
  return Bestiary.stargazer(possible_moves, rules);
}
`;

export const starters = [
  { name: "Scorer", source: scorer },
  { name: "First move", source: firstMove },
  { name: "Diarist", source: diarist },
  { name: "Borrower", source: borrower },
];
