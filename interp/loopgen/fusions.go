package main

import "strings"

// Each line stands for every run that takes one instruction from each of its groups. Such a run is
// dispatched once. They are the shapes that the two-operand rule forces on any program.
var fusionPatterns = []string{
	"Move|Add|Subtract|Multiply|Get|Set Move|Add|Subtract|Get|Set",
	"Move|Add|Subtract|Get|Remainder|And JumpEqual|JumpNotEqual|JumpLess|JumpLessEqual",
	"Move|Add|Set Loop|Jump",
	"Get|And JumpZero|JumpNotZero",
	"Add|Subtract|Get Multiply",
	"Add|Multiply Remainder|Divide",
	"Move|Add|Subtract|Get|Xor|Multiply And",
	"Remainder|Divide|And Move|Add|Get|Set",
	"JumpEqual|JumpNotEqual|JumpLess|JumpLessEqual Move|Add|Subtract|Get|Set|Return",
	"Move|Add|Subtract Return",
	"Move|Save Call",
	"Move|Save Move Call",
	"Move Move Move Call",
	"Restore Move",
	"Get Get JumpEqual|JumpNotEqual|JumpLess|JumpLessEqual",
	"Add Get JumpEqual|JumpNotEqual|JumpLess|JumpLessEqual",
	"Multiply Add Remainder|Get",
	"Get Add Set",
}

func fusions() (runs [][]string) {
	for _, pattern := range fusionPatterns {
		partial := [][]string{nil}
		for group := range strings.FieldsSeq(pattern) {
			var longer [][]string
			for _, run := range partial {
				for op := range strings.SplitSeq(group, "|") {
					longer = append(longer, append(run[:len(run):len(run)], op))
				}
			}
			partial = longer
		}
		runs = append(runs, partial...)
	}
	return runs
}
