// Moves any piece at all. Every other robot should beat it.
function whimsy(possible_moves) {
  return Math.floor(Math.random() * possible_moves.length);
}
