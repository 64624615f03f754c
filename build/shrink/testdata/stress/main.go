// Stress leans on every table that the runtime reads, and prints what it sees.
package main

import (
	"fmt"
	"reflect"
	"runtime"
	"slices"
	"strings"
)

type node struct {
	next *node
	text string
}

// deep grows the stack and collects garbage while its frames hold the only pointers, some of them to the stack.
func deep(n int, parent *node) int {
	local := node{parent, strings.Repeat("x", n%50)}
	heap := &[]string{fmt.Sprint(n)}
	defer func() { local.text = "" }()
	if n%2000 == 0 {
		runtime.GC()
	}
	if n == 0 {
		return len(local.next.next.text)
	}
	return deep(n-1, &local) + len(local.text) + len((*heap)[0])
}

type catcher struct{ name string }

func (c catcher) catch() { fmt.Println(c.name, recover()) }

func tooDeepToRecover() { catcher{"too deep"}.catch() }

func indirectly(int) { tooDeepToRecover() }

func try(work func()) {
	var outer interface{ catch() } = &catcher{"through a wrapper"}
	defer outer.catch()
	defer indirectly(1)
	work()
}

func main() {
	fmt.Println(deep(20_000, nil))
	made := reflect.MakeFunc(reflect.TypeOf(deep), reflect.ValueOf(deep).Call).Interface().(func(int, *node) int)
	fmt.Println(made(4000, &node{}))
	numbers := []int{1, 2, 3}
	try(func() { _ = numbers[len(numbers)+4] })
	try(func() { _ = numbers[len(numbers)+1 : 2] })
	try(func() { _ = (*node)(nil).next.text })
	try(func() { interface{ catch() }((*catcher)(nil)).catch() })
	try(func() { reflect.ValueOf(deep).Call(nil) })
	try(func() {
		for n := range slices.Values(numbers) {
			defer fmt.Println("deferred", n)
			panic(n)
		}
	})
	trace := make([]byte, 4096)
	fmt.Println(strings.Contains(string(trace[:runtime.Stack(trace, false)]), "goroutine 1"))
}
