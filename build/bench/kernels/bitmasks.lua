local function place(columns, left, right)
  if columns == 2047 then return 1 end
  local free, count = ~(columns | left | right) & 2047, 0
  while free ~= 0 do
    local bit = free & -free
    free = free ~ bit
    count = count + place(columns | bit, (left | bit) << 1, (right | bit) >> 1)
  end
  return count
end

local sum = 0
for _ = 1, 8 do sum = sum + place(0, 0, 0) end
return sum
