package interp_test

import (
	"testing"

	"github.com/hexarena/hexarena/interp"
	"github.com/hexarena/hexarena/interp/scripttest"
)

func compile(t testing.TB, source string) *interp.Program {
	t.Helper()
	program, diagnostics := interp.Compile(source, interp.Core())
	if program == nil {
		t.Fatalf("line %d: %s\n%.2000s", diagnostics[0].Line, diagnostics[0].Message, source)
	}
	return program
}

// agreesWithModel runs a generated program in full, and again with a limit that falls somewhere inside it.
func agreesWithModel(t *testing.T, seed uint64) (full scripttest.Outcome) {
	source := scripttest.Program(seed)
	program := compile(t, source)
	full = scripttest.Model(source, 20_000)
	for _, limit := range []int{20_000, int(seed*7919) % (full.Ticks + 1)} {
		if got, want := scripttest.OutcomeOf(program.Run(0, limit)), scripttest.Model(source, limit); got != want {
			t.Fatalf("seed %d, limit %d:\n got %.300v\nwant %.300v\n%s", seed, limit, got, want, source)
		}
	}
	return full
}

func TestGeneratedProgramsAgreeWithTheModel(t *testing.T) {
	const programs = 4000
	failed := 0
	for seed := range uint64(programs) {
		if agreesWithModel(t, seed).ErrorLine > 0 {
			failed++
		}
	}
	if failed < programs/10 || failed > programs*3/4 {
		t.Errorf("%d of %d programs failed; the generator must give plenty of both kinds", failed, programs)
	}
}

func TestSteppingGivesWhatRunningGives(t *testing.T) {
	for seed := range uint64(1000) {
		program := compile(t, scripttest.Program(seed))
		want := program.Run(0, 20_000)
		if want.Ticks > 15_000 {
			continue
		}
		var vm interp.VM
		vm.Start(program, 0, nil)
		for step := 0; vm.Status() == interp.Running; step++ {
			if step%7 == 3 { // going on and coming back must leave no trace
				snapshot := vm.Snapshot()
				vm.Step()
				vm.Step()
				vm.Restore(snapshot)
			}
			vm.Step()
		}
		got := interp.Result{Output: string(vm.Output.Bytes()), Ticks: vm.Tick(), Error: vm.Failure()}
		if scripttest.OutcomeOf(got) != scripttest.OutcomeOf(want) {
			t.Fatalf("seed %d: stepped %.300v, ran %.300v", seed, got, want)
		}
	}
}

// FuzzRun takes any text: whatever compiles must run without a panic.
func FuzzRun(f *testing.F) {
	for seed := range uint64(20) {
		f.Add(scripttest.Program(seed))
	}
	f.Fuzz(func(t *testing.T, source string) {
		if program, _ := interp.Compile(source, interp.Core()); program != nil {
			if result := program.Run(0, 50_000); result.Ticks > 50_000 {
				t.Fatalf("ran for %d ticks", result.Ticks)
			}
		}
	})
}
