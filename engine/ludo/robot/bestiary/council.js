// Has no ideas of its own: it asks three other robots, and the first of them breaks a tie.
function council(possible_moves, rules) {
  if (possible_moves.length === 1) return 0;
  const votes = possible_moves.map(() => 0);
  votes[Bestiary.bully(possible_moves, rules)] += 1.5;
  votes[Bestiary.hermit(possible_moves, rules)] += 1;
  votes[Bestiary.envious(possible_moves, rules)] += 1;
  return votes.indexOf(Math.max(...votes));
}
