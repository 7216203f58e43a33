package eval

import (
	"testing"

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
