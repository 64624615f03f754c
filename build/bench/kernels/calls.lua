local abs, max = math.abs, math.max

local function tileOf(q, r) return q * 11 + r end

local function distance(q, r) return max(abs(q), abs(r), abs(q + r)) end

local sum = 0
for _ = 1, 12000 do
  for column = -4, 4 do
    for row = -4, 4 do
      local d = distance(column, row)
      if d <= 4 then sum = sum + tileOf(column, row) + d end
    end
  end
end
return sum
