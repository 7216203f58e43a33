// Package port implements Scheme's ports over Go readers and writers.
package port

// A Port is a textual or binary source or sink.
type Port struct {
	// FoldCase makes the reader fold the case of what it reads here.
	FoldCase bool
}
