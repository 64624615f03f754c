export default function kernel() {
  let sum = 0;
  for (let round = 1; round <= 20000; round++) {
    const moves = [];
    for (let i = 1; i <= 30; i++) moves.push([i, round, sum]);
    while (moves.length > 0) {
      const move = moves.pop();
      sum += move[0] + move[1];
    }
  }
  return sum;
}
