local size = 32
local cells = size * size
local wall, seed = {}, 7
for i = 1, cells do
  seed = seed * 16807 % 2147483647
  wall[i] = seed % 5 == 0 or (i - 1) % size % 31 == 0 or (i - 1) // size % 31 == 0
end
local steps, queue = { 1, -1, 32, -32 }, {}

local function flood(start)
  local dist = {}
  for i = 1, cells do dist[i] = -1 end
  dist[start], queue[1] = 0, start
  local head, tail, total = 1, 2, 0
  while head < tail do
    local tile = queue[head]
    head = head + 1
    local d = dist[tile] + 1
    for side = 1, 4 do
      local next = tile + steps[side]
      if not wall[next] and dist[next] < 0 then
        dist[next], queue[tail] = d, next
        tail, total = tail + 1, total + d
      end
    end
  end
  return total
end

local sum = 0
for _ = 1, 3 do
  for i = 1, cells do
    if not wall[i] then sum = sum + flood(i) end
  end
end
return sum
