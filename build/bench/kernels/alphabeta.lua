local nodes = 0

local function search(state, depth, alpha, beta)
  nodes = nodes + 1
  if depth == 0 then return state % 201 - 100 end
  for move = 1, 7 do
    local score = -search((state * 31 + move) % 1000003, depth - 1, -beta, -alpha)
    if score >= beta then return beta end
    if score > alpha then alpha = score end
  end
  return alpha
end

local sum = 0
for start = 1, 12 do sum = sum + search(start, 9, -1000, 1000) end
return sum + nodes
