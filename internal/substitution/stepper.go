// Package substitution rewrites an expression step by step, by the substitution model of
// SICP 1.1.5. It knows no terminal, so that any front end can draw the steps.
//
// An expression is a tree as the expander leaves it, and its constants are the
// interpreter's own values, procedures included. Rewriting never goes inside a lambda, so
// what is substituted has no free local variable. The files are best read in this order:
//
//	stepper.go   the sequence of steps; short.go picks those of the short form
//	find.go      which part changes next
//	rewrite.go   what it becomes; body.go does that for internal definitions
//	apply.go     calls; unfold.go does those of map and its kin
//	effects.go   what the model cannot express; sameness.go does that for eq? and its kin
//	spell.go     values as expressions again; text.go lays them out
package substitution

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"strconv"

	"github.com/pontoon/pontoon/eval"
	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/display"
	"github.com/pontoon/pontoon/internal/printer"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
)

// DefaultLimit is the Limit of Options that give none.
const DefaultLimit = 10_000

// These give the limits on the size of an expression, and on how many operations may wait in
// it. Each step of a recursion that never ends is longer than the last, so the limit on steps
// alone would let it print many megabytes.
const stepsPerPart, stepsPerWaiting = 5, 80

// ParseLimit reads a Limit as a user gives it.
func ParseLimit(text string) (int, error) {
	const most = 1_000_000_000
	limit, err := strconv.Atoi(text)
	if err != nil || limit < 1 || limit > most {
		return 0, fmt.Errorf("expected a whole number from 1 to %d", most)
	}
	return limit, nil
}

// Options say how to step.
type Options struct {
	// NormalOrder substitutes operands without evaluating them first.
	NormalOrder bool
	// Short keeps only the first step, the last, and those at which a procedure is called
	// or has returned to an operation that was waiting for it. It leaves out Definitions.
	Short bool
	// Count keeps the counts of applications.
	Count bool
	// Limit is the most rewritings to show. A larger one also allows larger expressions.
	Limit int
	// Width is the number of columns that a step should fit. With 0 a step is one line.
	Width int
}

// A Range is a part of a step's text, in bytes. An empty one stands for no part.
type Range = printer.Range

// A Step is the expression after some rewritings.
type Step struct {
	// Number counts from 0, which is the expression as it was given.
	Number int
	Text   string
	// Changing is the part that is rewritten next, and Result is what came of the
	// part that was changing in the step before.
	Changing, Result Range
	// Definitions has those of the local procedures that the expression uses, which are
	// repeated around each step.
	Definitions Range
	// Source is where the changing part was written, and Rule says in words what is done to it.
	Source source.Span
	Rule   string
	// Depth is how far down in the expression the changing part is. SharedDepth is that of the
	// smallest expression that has both it and the part that was changing in the step before.
	Depth, SharedDepth int
	// Output is what the program printed on its way from the step before.
	Output string
}

// A Stepper makes the steps of one expression. Its interpreter must not run other code
// between them.
type Stepper struct {
	Options
	*world
	given value.Form
	// isExpanding says that the latest step was the given form, and that term is still to be shown.
	isExpanding bool
	term        ast.Expr
	// result is the path of the part of term that has changed since the latest step.
	result path
	// next is the part of term to rewrite, or nil if term is a value.
	next  *redex
	shown int
	// lastChanging is the path of the changing part in the latest step.
	lastChanging path
	// waiting has the length of the path of each expression that has had to wait for a call.
	waiting []int
	counts  []Count
	// lastCalled is the name of the latest procedure whose body was substituted, or "".
	lastCalled string
	// ended is why there are no more steps.
	ended error
}

// New returns a stepper for a form, in the interpreter's main environment.
func New(ctx context.Context, in *eval.Interpreter, form value.Form, options Options) (*Stepper, error) {
	term, err := in.Expand(ctx, form)
	if err != nil {
		return nil, err
	}
	options.Limit = cmp.Or(options.Limit, DefaultLimit)
	return &Stepper{Options: options, world: newWorld(in, form.Lang, options), given: form, term: term}, nil
}

// Next returns the next step. After the value it returns io.EOF. Any other error is an
// *explain.Failure: the program's own, or one that wraps ErrBeyondModel or ErrLimit. With
// an error the step has only its Output, and later calls give the same error.
func (s *Stepper) Next(ctx context.Context) (step Step, err error) {
	if s.ended != nil {
		return Step{}, s.ended
	}
	s.ctx = ctx
	defer func() { step.Output, s.ended = s.takeOutput(), cmp.Or(err, s.ended) }()
	defer catchStop(&err)
	if s.shown == 0 {
		step = s.start()
	} else {
		s.advance()
		step = s.show()
	}
	if s.next != nil && !s.isExpanding {
		step.Depth, step.SharedDepth = len(s.next.path), len(s.next.path.commonPrefix(s.lastChanging))
		s.lastChanging = s.next.path
	}
	if s.shown++; s.next == nil && !s.isExpanding {
		s.ended = io.EOF
	}
	return step, nil
}

// start returns the expression as it was given, which is a step of its own if it uses macros.
func (s *Stepper) start() Step {
	text, _, err := printer.Code(s.world, s.given.Datum, s.in.Host().FoldCase, s.width())
	stopOn(err)
	given := Step{Text: text, Changing: Range{End: len(text)}, Source: s.given.Span, Rule: "expand the macros"}
	if s.usesPrivateNames(s.term) {
		s.term = call(given.Source, constant(given.Source, s.evaluate(thunk(given.Source, s.term))))
		s.next, given.Rule = s.find(s.term), "evaluate it in one step"
		return given
	}
	s.next = s.find(s.term)
	step := s.show()
	if s.isExpanding = step.Text != text; s.isExpanding {
		return given
	}
	return step
}

// advance rewrites the term up to the next step that is to be shown.
func (s *Stepper) advance() {
	if s.shown > s.Limit {
		stopAtLimit("the rewriting has not ended after " + display.Plural(s.Limit, "step"))
	} else if s.next != nil && len(s.next.path) > s.maxWaiting {
		s.stopAtRunaway()
	} else if s.isExpanding {
		s.result, s.isExpanding = path{}, false
		return
	}
	// Everything around the first rewriting is new to simplifyWaiting.
	isFirst := len(s.result) == 0
	s.result = s.next.path
	for {
		s.checkContext()
		rewritten := s.next
		s.term = replace(s.term, rewritten.path, s.rewrite(rewritten))
		s.count(rewritten.expr)
		s.result = s.result.commonPrefix(rewritten.path)
		if s.next = s.find(s.term); s.next == nil {
			return
		} else if s.Short && (s.followWaiting(rewritten) || s.next.isCall) {
			break
		} else if !s.Short && !s.next.dropsNoValue() {
			return
		}
	}
	if from := len(s.result); !s.NormalOrder {
		if isFirst {
			from = 0
		}
		s.term = s.simplifyWaiting(s.term, s.next.path, from)
	}
}

func (s *Stepper) stopAtRunaway() {
	var notes []value.Note
	if s.lastCalled != "" {
		notes = append(notes, value.Note{Text: "does " + display.Escape(s.lastCalled) + " have a base case, and does every call get closer to it?"})
	}
	stopAtLimit(fmt.Sprintf("more than %d operations are waiting", s.maxWaiting), notes...)
}

// show returns the term as a step. It first makes the rewritings that would not alter its
// text, such as that of (list f g) to the list which is written in the same way.
func (s *Stepper) show() Step {
	step := s.render(s.term, s.result, s.next)
	for s.next != nil && s.next.mayNotShow {
		term, next, later, ok := s.lookAhead()
		if !ok || later.Text != step.Text {
			break
		}
		rewritten := s.next
		s.count(rewritten.expr)
		if s.term, s.next = term, next; next != nil {
			s.followWaiting(rewritten)
		}
		later.Result = step.Result
		step = later
	}
	step.Number = s.shown
	return step
}

// lookAhead makes the next rewriting, which must have no effect. A failure is left for
// that rewriting's own turn, so that the step before it is shown.
func (s *Stepper) lookAhead() (term ast.Expr, next *redex, step Step, ok bool) {
	defer catchStop(new(error))
	term = replace(s.term, s.next.path, s.rewrite(s.next))
	next = s.find(term)
	return term, next, s.render(term, nil, next), true
}
