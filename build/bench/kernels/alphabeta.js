export default function kernel() {
  let nodes = 0;
  function search(state, depth, alpha, beta) {
    nodes++;
    if (depth === 0) return (state % 201) - 100;
    for (let move = 1; move <= 7; move++) {
      const score = 0 - search((state * 31 + move) % 1000003, depth - 1, 0 - beta, 0 - alpha);
      if (score >= beta) return beta;
      if (score > alpha) alpha = score;
    }
    return alpha;
  }
  let sum = 0;
  for (let start = 1; start <= 12; start++) sum += search(start, 9, -1000, 1000);
  return sum + nodes;
}
