package house

import (
	"strings"
	"sync"

	"github.com/hexarena/hexarena/engine/hexidor"
	"github.com/hexarena/hexarena/interp"
)

// An opening is a step for each player, then two walls each, one in each quarter of the board.
// A code names one, and different codes give different positions. Each index of a seed has its own
// share of the shuffled codes, so its opening is distinct without a look at any other.
const (
	stepBits  = 2
	wallBits  = 6
	codeBits  = 2*stepBits + 4*wallBits
	shareBits = 8
	codeMask  = 1<<codeBits - 1
)

// Openings is the number of distinct openings that belong to each seed.
const Openings = 1 << (codeBits - shareBits)

// Opening gives the index-th opening of a seed. It leaves both players equally far from their goals.
func Opening(seed uint64, index int) string {
	for try := range uint64(1 << shareBits) {
		if opening, ok := decode(shuffle(uint64(index)<<shareBits|try, interp.Rand(seed))); ok {
			return opening
		}
	}
	// Over four codes in ten are legal and balanced, so all of a share fail less than once in 10^50 indexes.
	return ""
}

// shuffle permutes the codes: each of its steps can be undone.
func shuffle(code uint64, keys interp.Rand) uint64 {
	for range 4 {
		code = (code + keys.Next()) * 0x9E3779B1 & codeMask
		code ^= code >> (codeBits / 2)
	}
	return code
}

func decode(code uint64) (opening string, ok bool) {
	board := hexidor.NewBoard()
	var actions [6]hexidor.Action
	for seat := range 2 {
		// Four of the six directions stay on the board: 3, 4, 5 and 0 for Blue, and their opposites for Orange.
		actions[seat] = hexidor.Move((3 + 3*seat + int(code%(1<<stepBits))) % hexidor.Sides)
		board.Play(actions[seat])
		code >>= stepBits
	}
	for i, walls := range quarters() {
		choice := int(code % (1 << wallBits))
		if choice >= len(walls) || !board.CanPlace(board.Mover(), walls[choice]) {
			return "", false
		}
		actions[2+i] = walls[choice]
		board.Play(walls[choice])
		code >>= wallBits
	}
	if board.Distance(0) != board.Distance(1) {
		return "", false
	}
	var words [len(actions)]string
	for i, action := range actions {
		words[i] = action.String()
	}
	return strings.Join(words[:], " "), true
}

// quarters sorts the walls by where their middles lie. Those on an axis go clockwise, and the
// half turn that swaps the players swaps opposite quarters.
var quarters = sync.OnceValue(func() (quarters [4][]hexidor.Action) {
	for _, action := range hexidor.Walls() {
		wall := action.Wall()
		across := wall.Step(wall.Side)
		x, y := wall.Q+across.Q, wall.Q+across.Q+2*(wall.R+across.R)
		quarter := 0
		for ; x <= 0 || y < 0; x, y = y, -x {
			quarter++
		}
		quarters[quarter] = append(quarters[quarter], action)
	}
	return quarters
})
