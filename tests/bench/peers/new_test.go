// Package peers compares Pontoon with other Go interpreters. It is a module of
// its own so that they stay out of Pontoon's go.mod.
package peers

import (
	"context"
	"testing"

	lua "github.com/yuin/gopher-lua"

	"github.com/pontoon/pontoon"
)

// compare times making an interpreter and, unless it is empty, running a script.
func compare(b *testing.B, inScheme, inLua string) {
	b.Run("pontoon", func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			in, err := pontoon.New(pontoon.Config{})
			if err == nil && inScheme != "" {
				_, err = in.Eval(context.Background(), inScheme)
			}
			if err != nil {
				b.Fatal(err)
			}
		}
	})
	b.Run("gopher-lua", func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			state := lua.NewState()
			if inLua != "" {
				if err := state.DoString(inLua); err != nil {
					b.Fatal(err)
				}
			}
			state.Close()
		}
	})
}

func BenchmarkNew(b *testing.B) { compare(b, "", "") }

// BenchmarkNewAndRun shows that New has not merely put its work off.
func BenchmarkNewAndRun(b *testing.B) {
	compare(b,
		`(apply + (map (lambda (n) (* n n)) '(1 2 3)))`,
		`local sum = 0; for _, n in ipairs({1, 2, 3}) do sum = sum + n * n end; return sum`)
}
