package syntax

// The limits that hold when a program is compiled.
const (
	MaxSource    = 1 << 20 // bytes
	MaxNesting   = 100     // blocks inside each other
	MaxVariables = 4096    // parameters and assigned names of one function
	MaxValues    = 250     // arguments or results of one call

	// MaxDiagnostics keeps a file that is no program at all from filling the memory with its errors.
	MaxDiagnostics = 1000
)
