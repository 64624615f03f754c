export default function kernel() {
  const size = 32;
  const cells = size * size;
  const wall = [];
  for (let i = 0, seed = 7; i < cells; i++) {
    seed = (seed * 16807) % 2147483647;
    wall.push(seed % 5 === 0 || (i % size) % 31 === 0 || Math.floor(i / size) % 31 === 0);
  }
  const steps = [1, -1, 32, -32];
  const queue = new Int32Array(cells);
  function flood(start) {
    const dist = new Int32Array(cells).fill(-1);
    dist[start] = 0;
    queue[0] = start;
    let total = 0;
    for (let head = 0, tail = 1; head < tail; head++) {
      const tile = queue[head];
      const d = dist[tile] + 1;
      for (let side = 0; side < 4; side++) {
        const next = tile + steps[side];
        if (!wall[next] && dist[next] < 0) {
          dist[next] = d;
          queue[tail++] = next;
          total += d;
        }
      }
    }
    return total;
  }
  let sum = 0;
  for (let round = 0; round < 3; round++) for (let i = 0; i < cells; i++) if (!wall[i]) sum += flood(i);
  return sum;
}
