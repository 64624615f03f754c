package robot

import (
	_ "embed"
	"fmt"
	"strings"
	"sync"

	"github.com/hexarena/hexarena/engine/ludo"
	"github.com/hexarena/hexarena/engine/ludo/wall"
)

// The words of the mailbox.
const (
	wordOp    = iota // what is asked, and then how it went
	wordSeat         // whose boards they are
	wordCount        // how many boards or characters follow; or a roll, an answer or a length
	wordData

	textWords  = wall.MailboxWords - wordData
	boardWords = ludo.Seats * ludo.Pieces
)

// What wordOp holds.
const (
	// Go asks the prelude to:
	opAdopt  = iota // take a value as the robot, and measure its source
	opReport        // describe a thrown value
	opSeed          // seed Math.random
	opTurn          // let the robot choose among boards
	opLocate        // send a backtrace

	// The prelude asks Go for boards, or sends it text:
	opPropagate
	opRotate
	opPrint
	opMessage
	opStack

	// Either answers:
	opDone
	opRefused
	opThrew
)

//go:embed prelude.js
var prelude string

// bootScript wraps the prelude in the names that it shares with Go and in what the rules answer.
func bootScript() string {
	var script strings.Builder
	script.WriteString("(buffer, callHost) => {")
	for _, shared := range []struct {
		name  string
		value int
	}{
		{"OP", wordOp}, {"SEAT", wordSeat}, {"COUNT", wordCount}, {"DATA", wordData}, {"TEXT_WORDS", textWords},
		{"ADOPT", opAdopt}, {"REPORT", opReport}, {"SEED", opSeed}, {"TURN", opTurn}, {"LOCATE", opLocate},
		{"PROPAGATE", opPropagate}, {"ROTATE", opRotate}, {"PRINT", opPrint}, {"MESSAGE", opMessage}, {"STACK", opStack},
		{"DONE", opDone}, {"REFUSED", opRefused}, {"THREW", opThrew},
	} {
		fmt.Fprintf(&script, "const %s = %d;", shared.name, shared.value)
	}
	script.WriteString("globalThis.Bestiary = {")
	for _, beast := range Bestiary() {
		fmt.Fprintf(&script, "%s: %s,", beast.ID, beast.Source)
	}
	fmt.Fprintf(&script, "}; return (%s)(buffer, callHost, {%s});}", prelude, helperAnswers())
	return script.String()
}

// helperAnswers asks the rules about every square, so that a robot's call of a helper is a look-up and
// not a trip to the host. Off the board each helper has one answer, but for jump, which gives its argument.
func helperAnswers() string {
	const offBoard = ludo.Home + 1
	var answers strings.Builder
	add := func(name string, elsewhere any, answer func(int) any) {
		fmt.Fprintf(&answers, "%s: {elsewhere: %v, squares: [", name, elsewhere)
		for square := ludo.Corner; square <= ludo.Home; square++ {
			fmt.Fprintf(&answers, "%v,", answer(square))
		}
		answers.WriteString("]},")
	}
	addTest := func(name string, test func(int) bool) {
		add(name, test(offBoard), func(square int) any { return test(square) })
	}
	addTest("globe", ludo.Globe)
	addTest("star", ludo.Star)
	add("jump", "undefined", func(square int) any { return ludo.Jump(square) })
	addTest("started", ludo.Started)
	addTest("done", ludo.Done)
	addTest("canmove", ludo.CanMove)
	addTest("outofreach", ludo.OutOfReach)
	return answers.String()
}

var booted struct {
	sync.Mutex
	image *wall.Image
}

// emptyWorld is the realm before any robot. A failure is not kept, since a page may load the engine later.
func emptyWorld() (*wall.Image, error) {
	booted.Lock()
	defer booted.Unlock()
	if booted.image == nil {
		image, err := wall.Boot(bootScript(), "prelude.js")
		if err != nil {
			return nil, err
		}
		booted.image = image
	}
	return booted.image, nil
}

func putBoards(box *wall.Mailbox, seat int, boards []ludo.Board) {
	box.Set(wordSeat, seat)
	box.Set(wordCount, len(boards))
	for i := range boards {
		for word := range boardWords {
			box.Set(wordData+i*boardWords+word, int(boards[i][word/ludo.Pieces][word%ludo.Pieces]))
		}
	}
}

// getBoard reads a board that a robot may have changed in any way.
func getBoard(box *wall.Mailbox) (board ludo.Board, seat int, ok bool) {
	for word := range boardWords {
		square := box.Get(wordData + word)
		if square < ludo.Corner || square > ludo.Home {
			return board, 0, false
		}
		board[word/ludo.Pieces][word%ludo.Pieces] = int8(square)
	}
	seat = box.Get(wordSeat)
	return board, seat, seat >= 0 && seat < ludo.Seats
}

// answerAboutBoard serves board.propagate and board.rotate.
func answerAboutBoard(box *wall.Mailbox) bool {
	board, seat, ok := getBoard(box)
	var boards [ludo.Pieces]ludo.Board
	switch roll := box.Get(wordCount); {
	case !ok:
		return false
	case box.Get(wordOp) == opRotate:
		putBoards(box, (seat+1)%ludo.Seats, append(boards[:0], board.Rotate(1)))
	case roll >= 1 && roll <= ludo.Six:
		putBoards(box, seat, board.Propagate(boards[:0], roll))
	default:
		return false
	}
	return true
}
