package quickjs

// What is particular to @jitl/quickjs-wasmfile-release-sync 0.32.0. Its names are minified:
// dist/emscripten-module.browser.mjs maps them to C names, and wasm2wat shows the numbers.
// Another release changes the fuel that robots use, and so can change games.
const releaseSum = "105c3bed22d457e43e3d1c3c1c6959fda62a8fe06f0fc8a985303c3a2be72232"

// Imported functions, by index. Any other is never reached by a robot, and traps.
const (
	importAssertFail   = 0
	importEnvironSizes = 4
	importResizeHeap   = 9
	importDateNow      = 14
	importCallFunction = 17
	importFreeHostRef  = 18
	firstDefined       = 19
)

// The layout of memory.
const (
	stackBottom  = 90208
	stockHeap    = 5333088 // where the 5 MB stack ends and the heap starts
	heapEndField = 86864   // sbrk's variable
)

// JS_CallInternal, the bytecode interpreter: the locals that hold its frame and
// program counter, the frame's cur_pc field, and which of its loops dispatch bytecodes.
const (
	interpreter      = 221
	interpreterFrame = 25
	interpreterPC    = 21
	framePCField     = 28
	dispatchLoop     = 5
)

// The exports that the driver uses.
var keptExports = map[string]string{
	"u":  "init",
	"v":  "malloc",
	"M":  "free",
	"D":  "QTS_RuntimeSetMaxStackSize",
	"K":  "QTS_NewRuntime",
	"N":  "QTS_NewContext",
	"X":  "QTS_NewArrayBuffer",
	"ma": "QTS_Call",
	"na": "QTS_ResolveException",
	"pa": "QTS_Eval",
	"Da": "QTS_NewFunction",
}
