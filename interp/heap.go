package interp

import (
	"fmt"
	"runtime"
	"slices"
	"unsafe"

	bc "github.com/hexarena/hexarena/interp/bytecode"
)

const maxElements = 100_000_000

// The heap's sizes, in words. It grows freely while it fits a processor's cache. Once it outgrows largeHeap it
// goes straight to a size that holds all that a game's clock can buy, and so leaves no trail of old heaps.
const (
	firstHeap  = 1 << 10
	cachedHeap = 1 << 15
	largeHeap  = 1 << 18
	gameHeap   = 2_500_000
	hugeHeap   = 1 << 23
)

// header lies over the two header words of an array, on a little-endian machine.
type header struct {
	elements, length uint32
	capacity         int64 // during a collection, a negative number leads to the new place
}

func headerAt(heap []int64, index int64) *header {
	return (*header)(unsafe.Pointer(&heap[index : index+2][0]))
}

// IsArray tells an array from a number.
func IsArray(value int64) bool { return value >= bc.ArrayTag }

// Elements returns an array's elements. They, and every array value that is not in the VM's
// memory, go stale when the VM next makes or grows an array.
func (vm *VM) Elements(array int64) []int64 {
	h := headerAt(vm.heap, array-bc.ArrayTag)
	return vm.heap[h.elements:][:h.length]
}

// allow checks the limit on elements ever made.
func (vm *VM) allow(elements int64) error {
	if elements > *vm.reg(bc.ElementsLeft) {
		return fmt.Errorf("the program has made more than %d array elements", maxElements)
	}
	return nil
}

// claim counts new elements for an array that will have a length.
func (vm *VM) claim(elements, length int64) error {
	if length > bc.MaxArrayLength {
		return fmt.Errorf("an array of %d elements is too long; the limit is %d", length, bc.MaxArrayLength)
	}
	err := vm.allow(elements)
	*vm.reg(bc.ElementsLeft) -= elements
	return err
}

// newArray makes an array whose elements the caller must then set.
func (vm *VM) newArray(length int64) (int64, error) {
	if err := vm.claim(length, length); err != nil {
		return 0, err
	}
	index := vm.allocate(bc.HeaderWords + length)
	*headerAt(vm.heap, index) = header{uint32(index + bc.HeaderWords), uint32(length), length}
	return bc.ArrayTag + index, nil
}

// push appends to an array. Both values are read from memory, because growing may move them.
func (vm *VM) push(array, value *int64) error {
	h := headerAt(vm.heap, *array-bc.ArrayTag)
	length := int64(h.length)
	if err := vm.claim(1, length+1); err != nil {
		return err
	}
	if length == h.capacity {
		capacity := min(max(bc.FirstCapacity, length+min(length, bc.DoublesUpTo+length/4)), bc.MaxArrayLength)
		elements := vm.allocate(capacity)
		copy(vm.heap[elements:], vm.Elements(*array))
		h = headerAt(vm.heap, *array-bc.ArrayTag)
		h.elements, h.capacity = uint32(elements), capacity
	}
	vm.heap[int64(h.elements)+length] = *value
	h.length++
	return nil
}

func (vm *VM) allocate(words int64) int64 {
	vm.makeRoom(words)
	*vm.reg(bc.HeapTop) += words
	return *vm.reg(bc.HeapTop) - words
}

// makeRoom leaves that many words free. A program cannot tell whether or when this collects.
func (vm *VM) makeRoom(words int64) {
	size := int64(len(vm.heap))
	if *vm.reg(bc.HeapTop)+words <= size {
		return
	}
	roots := vm.memory[bc.Results/bc.WordSize : *vm.reg(bc.StackTop)/bc.WordSize]
	size = max(size, firstHeap, min(4*size, cachedHeap), heapFor(vm.survivors+words, len(roots)))
	if int64(len(vm.spare)) != size {
		vm.spare = make([]int64, size)
		runtime.Gosched() // in WASM, Go's collector gets no other turn
	}
	vm.survivors = evacuate(roots, vm.heap, vm.spare)
	vm.heap, vm.spare = vm.spare, vm.heap
	if size > hugeHeap {
		vm.spare = nil
	}
	if vm.survivors+words > size {
		size = heapFor(vm.survivors+words, len(roots))
		vm.heap = slices.Grow(vm.heap[:vm.survivors], int(size-vm.survivors))[:size]
	}
	*vm.reg(bc.HeapTop), *vm.reg(bc.HeapEnd) = vm.survivors, size
}

// heapFor leaves enough space free to pay for the work of the next collection.
func heapFor(live int64, roots int) int64 {
	if size := live + max(2*live, int64(roots)); size <= largeHeap {
		return size
	}
	return max(gameHeap, live+max(min(live, hugeHeap), live/4, int64(roots)))
}

// evacuate is Cheney's algorithm: it copies the arrays that the roots can reach, and returns the words used.
func evacuate(roots, from, to []int64) (top int64) {
	forward := func(values []int64) {
		for i, value := range values {
			if !IsArray(value) {
				continue
			}
			old := headerAt(from, value-bc.ArrayTag)
			if old.capacity >= 0 {
				*headerAt(to, top) = header{uint32(top + bc.HeaderWords), old.length, old.capacity}
				copy(to[top+bc.HeaderWords:], from[old.elements:][:old.length])
				top, old.capacity = top+bc.HeaderWords+old.capacity, ^top
			}
			values[i] = bc.ArrayTag + ^old.capacity
		}
	}
	forward(roots)
	for scan := int64(0); scan < top; {
		h := headerAt(to, scan)
		forward(to[h.elements:][:h.length])
		scan += bc.HeaderWords + h.capacity
	}
	return top
}
