// Package wall runs untrusted JavaScript in the metered QuickJS that build/quickjs makes.
// One driver serves every host, and the limits are inside the module, so a script
// does the same, and is stopped at the same instruction, wherever it runs.
package wall

//go:generate go run ../../../build/quickjs/generate ../../..

import "sync"

// machine is an instance of the module: in wazero, or in a JavaScript host's own WebAssembly.
type machine interface {
	// call gives an error when the export traps.
	call(export string, args ...uint32) (uint32, error)
	read(address uint32, into []byte)
	write(address uint32, from []byte)
	// wipe zeroes the memory below an address.
	wipe(end uint32)
}

// idle holds wiped realms. Their memories are large and slow to be collected, so none is ever dropped.
var idle struct {
	sync.Mutex
	realms []*Realm
}

func newRealm() (*Realm, error) {
	r := &Realm{}
	var err error
	r.machine, err = newMachine(r.answer)
	return r, err
}

// Borrow gives an empty realm, to Restore an image into and to Release afterwards.
// In a JavaScript host that must happen before the program waits for anything.
func Borrow() (*Realm, error) {
	idle.Lock()
	defer idle.Unlock()
	last := len(idle.realms) - 1
	if last < 0 {
		return newRealm()
	}
	r := idle.realms[last]
	idle.realms = idle.realms[:last]
	return r, nil
}

// Release wipes the realm and keeps it for the next borrower.
func (r *Realm) Release() {
	r.wipe()
	r.OnCall = nil
	idle.Lock()
	defer idle.Unlock()
	idle.realms = append(idle.realms, r)
}
