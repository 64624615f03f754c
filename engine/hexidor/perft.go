package hexidor

// Nodes is the answer of perft.
type Nodes struct {
	Nodes int `json:"nodes"`
}

// Count runs Perft after an opening.
func Count(opening string, depth int) (Nodes, error) {
	board, err := Open(opening)
	if err != nil {
		return Nodes{}, err
	}
	return Nodes{board.Perft(depth)}, nil
}

// Perft counts the legal action sequences of exactly that length.
func (b *Board) Perft(depth int) int {
	if depth == 0 {
		return 1
	}
	var room [ActionCount]Action
	actions := b.AppendLegal(room[:0])
	if depth == 1 {
		return len(actions)
	}
	nodes := 0
	for _, action := range actions {
		next := *b
		next.Play(action)
		nodes += next.Perft(depth - 1)
	}
	return nodes
}
