local keys, counts = {}, {}
for i = 1, 4096 do keys[i], counts[i] = -1, 0 end
local key, hits = 1, 0
for _ = 1, 3000000 do
  key = key * 75 % 3001
  local slot = (key * 40503 & 4095) + 1
  if keys[slot] == key then
    local count = counts[slot] + 1
    counts[slot], hits = count, hits + count
  else
    keys[slot], counts[slot] = key, 0
  end
end
return hits
