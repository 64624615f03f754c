export default function kernel() {
  function place(columns, left, right) {
    if (columns === 2047) return 1;
    let count = 0;
    for (let free = ~(columns | left | right) & 2047; free; ) {
      const bit = free & -free;
      free ^= bit;
      count += place(columns | bit, (left | bit) << 1, (right | bit) >> 1);
    }
    return count;
  }
  let sum = 0;
  for (let round = 0; round < 8; round++) sum += place(0, 0, 0);
  return sum;
}
