package wall

import (
	"encoding/binary"
	"errors"
	"runtime"

	"github.com/hexarena/hexarena/engine/ludo/wall/abi"
)

// Stop is why the wall stopped a script. The realm is unsound afterwards, until it is restored.
type Stop string

// The stops.
const (
	OutOfFuel   Stop = "out of fuel"
	OutOfMemory Stop = "out of memory"
	OutOfDepth  Stop = "calls nested too deeply"
	// Crashed is a trap of QuickJS's own.
	Crashed Stop = "the JavaScript engine crashed"
)

func (s Stop) Error() string { return string(s) }

// MailboxWords is the length of the mailbox.
const MailboxWords = 256

// Mailbox is all that passes between Go and a script, which sees it as an Int32Array.
type Mailbox [4 * MailboxWords]byte

// Get reads a word.
func (m *Mailbox) Get(index int) int { return int(int32(binary.LittleEndian.Uint32(m[4*index:]))) }

// Set writes a word.
func (m *Mailbox) Set(index, value int) { binary.LittleEndian.PutUint32(m[4*index:], uint32(value)) }

// Value is a JavaScript value in a realm.
type Value uint32

// handles are the addresses of what Boot made, which are the same in all images that descend from it.
type handles struct {
	runtime, context, mailbox, argv, ballast uint32
	server                                   Value
}

// Image is a realm's whole state. It never changes, so any number of realms can start from it.
type Image struct {
	handles
	memory []byte
}

// Size is the bytes that the image takes.
func (i *Image) Size() int { return len(i.memory) }

// Realm is a JavaScript world with a memory of its own.
type Realm struct {
	Mailbox Mailbox
	// OnCall answers the script's calls to the host, in the Mailbox.
	OnCall func()

	handles
	machine machine
	// trap is the first error since the realm was last sound. It turns further calls into nothing.
	trap error
}

const (
	// scriptStack is how much of the module's stack calls may take before they throw "stack overflow".
	scriptStack = 92 << 10
	// ballastSize is the memory that is held back for Inspect.
	ballastSize = 32 << 10
	bootFuel    = 1 << 30
)

// Boot makes the image that others descend from. The script is a function, which gets the mailbox's
// ArrayBuffer and a function that calls the host. It returns the function that Serve will call.
func Boot(script, file string) (*Image, error) {
	idle.Lock()
	r, err := newRealm() // only a new instance holds the module's own data
	idle.Unlock()
	if err != nil {
		return nil, err
	}
	defer r.Release()
	r.call(abi.Refuel, bootFuel)
	r.call("init")
	r.runtime = r.call("QTS_NewRuntime")
	r.call("QTS_RuntimeSetMaxStackSize", r.runtime, scriptStack)
	r.context = r.call("QTS_NewContext", r.runtime, 0)
	r.mailbox, r.argv, r.ballast = r.store(string(r.Mailbox[:])), r.call("malloc", 8), r.call("malloc", ballastSize)
	buffer := r.call("QTS_NewArrayBuffer", r.context, r.mailbox, uint32(len(r.Mailbox)))
	host := r.call("QTS_NewFunction", r.context, 0, 0, 0, 1)
	setUp, threw, err := r.Eval(script, file, bootFuel)
	if err != nil {
		return nil, err
	}
	r.setArguments(Value(buffer), Value(host))
	r.server = Value(r.call("QTS_Call", r.context, uint32(setUp), uint32(setUp), 2, r.argv))
	if threw || r.call("QTS_ResolveException", r.context, uint32(r.server)) != 0 {
		return nil, errors.New(file + " threw an exception")
	}
	return r.Snapshot(), r.stop()
}

// Snapshot copies the realm's state.
func (r *Realm) Snapshot() *Image {
	image := &Image{r.handles, make([]byte, r.Used())}
	r.machine.read(0, image.memory)
	return image
}

// Restore puts the realm into an image's state, whatever has happened in it.
func (r *Realm) Restore(image *Image) {
	runtime.Gosched() // in WASM, Go's collector finishes a cycle only when the program yields
	r.wipe()
	r.machine.write(0, image.memory)
	r.handles = image.handles
}

// Used is the most bytes of its memory that the realm has needed.
func (r *Realm) Used() int { return int(min(r.control(abi.HeapEnd), abi.MemorySize)) }

func (r *Realm) wipe() {
	r.machine.wipe(uint32(r.Used()))
	r.control(abi.Unwind)
	r.trap = nil
}

// Eval runs a script, and gives its value or what it threw.
func (r *Realm) Eval(script, file string, fuel int) (value Value, threw bool, err error) {
	r.call(abi.Refuel, uint32(fuel))
	text, name := r.store(script), r.store(file)
	result := r.call("QTS_Eval", r.context, text, uint32(len(script)), name, 0, 0)
	if thrown := r.call("QTS_ResolveException", r.context, result); thrown != 0 {
		result, threw = thrown, true
	}
	r.call("free", text)
	return Value(result), threw, r.stop()
}

// Serve sends the Mailbox to the function that Boot's script returned, and gives the fuel that it used.
// The error is a Stop.
func (r *Realm) Serve(fuel int, args ...Value) (int, error) {
	if len(args) > 0 {
		r.setArguments(args...)
	}
	r.machine.write(r.mailbox, r.Mailbox[:])
	left := r.call(abi.Run, uint32(fuel), r.context, uint32(r.server), uint32(len(args)), r.argv)
	if r.trap != nil {
		left = r.control(abi.Fuel)
	}
	r.machine.read(r.mailbox, r.Mailbox[:])
	return fuel - max(int(int32(left)), 0), r.stop()
}

// Inspect is Serve after a Stop. The stopped calls are still on the stack, so a backtrace shows them.
// The heap may be unsound, which at worst stops the script again.
func (r *Realm) Inspect(fuel int) {
	r.trap = nil
	r.call(abi.Refuel, uint32(fuel))
	r.call("free", r.ballast)
	r.call("QTS_RuntimeSetMaxStackSize", r.runtime, 0)
	_, _ = r.Serve(fuel)
}

func (r *Realm) answer() {
	r.machine.read(r.mailbox, r.Mailbox[:])
	r.OnCall()
	r.machine.write(r.mailbox, r.Mailbox[:])
}

func (r *Realm) call(export string, args ...uint32) (result uint32) {
	if r.trap == nil {
		result, r.trap = r.machine.call(export, args...)
	}
	return result
}

// control calls one of the exports that cannot trap.
func (r *Realm) control(export string) uint32 {
	result, _ := r.machine.call(export)
	return result
}

// store copies a text to the heap, as a C string.
func (r *Realm) store(text string) uint32 {
	address := r.call("malloc", uint32(len(text)+1))
	if r.trap == nil {
		r.machine.write(address, append(append(make([]byte, 0, len(text)+1), text...), 0))
	}
	return address
}

func (r *Realm) setArguments(values ...Value) {
	var argv []byte
	for _, value := range values {
		argv = binary.LittleEndian.AppendUint32(argv, uint32(value))
	}
	r.machine.write(r.argv, argv)
}

func (r *Realm) stop() error {
	if r.trap == nil {
		return nil
	}
	switch cause := r.control(abi.Cause); {
	case cause&abi.OutOfFuel != 0:
		return OutOfFuel
	case cause&abi.OutOfMemory != 0:
		return OutOfMemory
	case cause&abi.OutOfDepth != 0:
		return OutOfDepth
	}
	return Crashed
}
