// Command generate writes the metered QuickJS into the checkout that it is given.
package main

import (
	"log"
	"os"

	"github.com/hexarena/hexarena/build/quickjs"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: generate ROOT")
	}
	if _, err := quickjs.Build(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}
