export default function kernel() {
  const keys = new Int32Array(4096).fill(-1);
  const counts = new Int32Array(4096);
  let key = 1;
  let hits = 0;
  for (let i = 0; i < 3000000; i++) {
    key = (key * 75) % 3001;
    const slot = (key * 40503) & 4095;
    if (keys[slot] === key) hits += ++counts[slot];
    else {
      keys[slot] = key;
      counts[slot] = 0;
    }
  }
  return hits;
}
