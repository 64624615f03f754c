local function insert(list, j)
  local value = list[j]
  while j > 1 and list[j - 1] > value do
    list[j] = list[j - 1]
    j = j - 1
  end
  list[j] = value
end

local scores, seed, sum = {}, 11, 0
for _ = 1, 3000 do
  for i = 1, 100 do
    seed = seed * 16807 % 2147483647
    scores[i] = seed % 1000
    insert(scores, i)
  end
  sum = sum + scores[51]
end
return sum
