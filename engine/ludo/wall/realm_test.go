package wall

import (
	"bytes"
	"errors"
	"testing"

	"github.com/hexarena/hexarena/engine/ludo/wall/abi"
)

func realmFor(t *testing.T) (*Realm, *Image) {
	image, err := Boot("(buffer) => () => { new Int32Array(buffer)[0] = work(); }", "test.js")
	if errors.Is(err, ErrNoEngine) {
		t.Skip(err)
	} else if err != nil {
		t.Fatal(err)
	}
	r, err := Borrow()
	if err != nil {
		t.Fatal(err)
	}
	r.Restore(image)
	return r, image
}

func work(r *Realm, fuel int, expression string) (used int, err error) {
	if _, _, err := r.Eval("work = () => "+expression, "work.js", bootFuel); err != nil {
		return 0, err
	}
	return r.Serve(fuel)
}

func TestFuelIsExactWhateverRanBefore(t *testing.T) {
	r, image := realmFor(t)
	defer r.Release()
	const sum = "Array.from({ length: 100 }, (_, i) => i).reduce((a, b) => a + b)"
	used, err := work(r, bootFuel, sum)
	if err != nil || r.Mailbox.Get(0) != 4950 {
		t.Fatalf("got %d, %v", r.Mailbox.Get(0), err)
	}
	for expression, stop := range map[string]Stop{
		"{ for (const all = []; ; ) all.push([all.length]); }": OutOfMemory,
		"JSON.parse('['.repeat(1e5))":                          OutOfDepth,
	} {
		for fuel, want := range map[int]error{used: nil, used - 1: OutOfFuel} {
			r.Restore(image)
			if _, err := work(r, bootFuel, expression); !errors.Is(err, stop) {
				t.Errorf("%s gave %v", expression, err)
			}
			r.Restore(image)
			if _, err := work(r, fuel, sum); !errors.Is(err, want) {
				t.Errorf("%d fuel for work of %d gave %v", fuel, used, err)
			}
		}
	}
}

func TestNothingOutlastsRelease(t *testing.T) {
	r, _ := realmFor(t)
	if _, err := work(r, bootFuel, "{ for (const all = []; ; ) all.push('secret' + all.length); }"); !errors.Is(err, OutOfMemory) {
		t.Fatal(err)
	}
	r.Release()
	memory := make([]byte, abi.MemorySize)
	r.machine.read(0, memory)
	if left := len(memory) - bytes.Count(memory, []byte{0}); left > 0 {
		t.Errorf("%d bytes are left for the next borrower", left)
	}
}
