package tests

import (
	"runtime"
	"testing"
	"weak"

	"github.com/pontoon/pontoon/eval"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
)

// Any earlier cell of a stream keeps the later ones, so a walk that holds its
// head shows in cell 5 still being there when cell 9000 is made.
const watchedStream = `
(define (from n)
  (cond ((= n 10000) the-empty-stream)
        ((= n 5) (watch (cons-stream n (from 6))))
        (else (when (= n 9000) (look))
              (cons-stream n (from (+ n 1))))))
(define (rare? n) (= 0 (remainder n 9500)))
`

func TestStreamWalksLetGoOfTheHead(t *testing.T) {
	for walk, wantHeld := range map[string]bool{
		"(define s (from 0)) (stream-length s)":                        true,
		"(stream-length (from 0))":                                     false,
		"(stream-ref (from 0) 9500)":                                   false,
		"(stream-tail (from 0) 9500)":                                  false,
		"(stream-head (from 0) 9500)":                                  false,
		"(stream->list (from 0))":                                      false,
		"(stream-last-pair (from 0))":                                  false,
		"(stream-for-each - (from 0))":                                 false,
		"(stream-for-each - (from 0) (from 6))":                        false,
		"(stream-filter rare? (from 1))":                               false,
		"(stream-cdr (stream-filter rare? (from 0)))":                  false,
		"(stream-length (stream-map - (from 0)))":                      false,
		"(stream-length (stream-map - (from 0) (from 6)))":             false,
		"(stream-length (stream-map - (from 0) (from 6) (from 6)))":    false,
		"(stream-length (stream-append (from 0) (stream 1)))":          false,
		"(stream-length (stream-append (stream 1) (from 0) (stream)))": false,
	} {
		var cell weak.Pointer[value.Pair]
		looked, held := false, false
		in, _ := newCourse(t)
		in.Define("watch", value.Declare("watch pair", "", func(_ value.Machine, args []value.Value) (value.Value, error) {
			cell = weak.Make(args[0].Pair())
			return args[0], nil
		}).Value())
		in.Define("look", value.Declare("look", "", func(value.Machine, []value.Value) (value.Value, error) {
			runtime.GC()
			looked, held = true, cell.Value() != nil
			return value.Unspecified, nil
		}).Value())
		_, err := in.Run(t.Context(), eval.Script{File: source.NewFile("walk.scm", watchedStream+walk)})
		if err != nil || !looked || held != wantHeld {
			t.Errorf("%s: looked %v, held %v, error %v", walk, looked, held, err)
		}
	}
}
