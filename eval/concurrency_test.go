package eval

import (
	"slices"
	"testing"

	"github.com/pontoon/pontoon/builtins"
	"github.com/pontoon/pontoon/eval/internal/vm"
	"github.com/pontoon/pontoon/internal/value"
)

func TestCodeIsLinkedForSpeedAgainAfterProcesses(t *testing.T) {
	s := newSubject(t, newStandard(t))
	var listings []string
	s.Define("list-code", builtin("list-code procedure", "", func(in *Interpreter, args []value.Value) (value.Value, error) {
		listing, err := in.machine.Disassemble(args[0])
		listings = append(listings, listing)
		return value.Unspecified, err
	}).Value())
	s.must(`(define total 0)
		(define (first-of pair) (car pair))
		(define (add! pair) (set! total (+ total (first-of pair))))
		(define (work count) (do ((i 0 (+ i 1))) ((= i count)) (add! '(1))))
		(work 10)
		(list-code add!)
		(parallel-execute (lambda () (work 10) (list-code add!)))
		(work 200000)
		(list-code add!)
		(parallel-execute (lambda () (work 10)))`)
	s.must(`(work 10) (list-code add!)`)
	before, during, later, inNextCall := listings[0], listings[1], listings[2], listings[3]
	if during == before || later != before || inNextCall != before {
		t.Errorf("before:\n%s\nduring:\n%s\nlater:\n%s\nin the next call:\n%s", before, during, later, inNextCall)
	}
}

func TestEveryBuiltinHasOneEffect(t *testing.T) {
	classed := vm.ClassedBuiltins()
	for _, topic := range append(ownBuiltins(), builtins.All()...) {
		for _, b := range topic.Builtins {
			if at := slices.Index(classed, b.Name); at >= 0 {
				classed = slices.Delete(classed, at, at+1)
			} else {
				t.Errorf("%s needs a place in eval/internal/vm/effects.go, which says what processes may share through it", b.Name)
			}
		}
	}
	if len(classed) > 0 {
		t.Errorf("eval/internal/vm/effects.go has names that are no builtins, or are there twice: %v", classed)
	}
}
