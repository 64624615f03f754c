local sum = 0
for round = 1, 20000 do
  local moves = {}
  for i = 1, 30 do moves[#moves + 1] = { i, round, sum } end
  for n = #moves, 1, -1 do
    local move = moves[n]
    moves[n] = nil
    sum = sum + move[1] + move[2]
  end
end
return sum
