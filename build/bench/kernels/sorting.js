export default function kernel() {
  function insert(list, j) {
    const value = list[j];
    for (; j > 0 && list[j - 1] > value; j--) list[j] = list[j - 1];
    list[j] = value;
  }
  const scores = new Int32Array(100);
  let seed = 11;
  let sum = 0;
  for (let round = 0; round < 3000; round++) {
    for (let i = 0; i < 100; i++) {
      seed = (seed * 16807) % 2147483647;
      scores[i] = seed % 1000;
      insert(scores, i);
    }
    sum += scores[50];
  }
  return sum;
}
