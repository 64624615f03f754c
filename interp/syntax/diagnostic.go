package syntax

// Severity says whether a diagnostic stops a program from running.
type Severity string

// The severities. Only an Error stops a program from running.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
)

// Range is a part of the source in both forms that readers need.
type Range struct {
	// Lines and columns count from 1, columns in code points. The end is exclusive.
	Line      int `json:"line"`
	Column    int `json:"column"`
	EndLine   int `json:"endLine"`
	EndColumn int `json:"endColumn"`
	// From and To are offsets in UTF-16 code units, as an editor counts.
	From int `json:"from"`
	To   int `json:"to"`
}

// Edit replaces a range with text.
type Edit struct {
	Range
	Text string `json:"text"`
}

// Fix is a rewrite that mends what a diagnostic reports.
type Fix struct {
	Title string `json:"title"`
	Edits []Edit `json:"edits"`
}

// Diagnostic is one finding in a source file.
type Diagnostic struct {
	Range
	Severity Severity `json:"severity"`
	Message  string   `json:"message"`
	Fix      *Fix     `json:"fix,omitempty"`
}
