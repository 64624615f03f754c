export default function kernel() {
  const { abs, max } = Math;
  const tileOf = (q, r) => q * 11 + r;
  const distance = (q, r) => max(abs(q), abs(r), abs(q + r));
  let sum = 0;
  for (let round = 0; round < 12000; round++) {
    for (let column = -4; column <= 4; column++) {
      for (let row = -4; row <= 4; row++) {
        const d = distance(column, row);
        if (d <= 4) sum += tileOf(column, row) + d;
      }
    }
  }
  return sum;
}
