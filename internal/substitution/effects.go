package substitution

import (
	"slices"
	"strings"

	"github.com/pontoon/pontoon/eval"
	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
)

// A primitive is applied by the interpreter, where the stepper cannot watch it. So before
// the call, this file looks at the primitive and at all the code that it might run.

// A fault is an obstacle, and what a procedure does to be one.
type fault struct {
	obstacle
	does string
}

var (
	changesData  = fault{mutation, "changes its argument"}
	keepsState   = fault{assignment, "keeps state from one call to the next"}
	varies       = fault{outside, "may give another value each time"}
	touchesWorld = fault{outside, "works on what lies outside the expression"}
	jumps        = fault{control, "takes hold of all the computation that is waiting"}
)

// faultOf returns the fault that a standard procedure has by its name.
func faultOf(name string) (fault, bool) {
	name = strings.TrimPrefix(name, "%")
	hasPrefix := func(prefixes ...string) bool {
		return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(name, prefix) })
	}
	switch {
	case strings.HasSuffix(name, "?") && !strings.HasSuffix(name, "-ready?") && name != "file-exists?":
		return fault{}, false
	case strings.HasSuffix(name, "!"):
		return changesData, true
	case name == "call-with-current-continuation":
		return jumps, true
	case hasPrefix("random", "runtime", "real-time", "current-jiffy", "current-second", "current-time", "string->uninterned-symbol"):
		return varies, true
	case name == "read", name == "eval", name == "delete-file", name == "file-exists?", name == "exit", name == "emergency-exit", name == "trace", name == "untrace",
		hasPrefix("read-", "peek-", "char-ready", "u8-ready", "open-", "close-", "get-output-", "compile-form"):
		return touchesWorld, true
	}
	return fault{}, false
}

// isBookkeeping reports whether the prelude may do what a name says on data of its own,
// as sort does with set-cdr!, and format with a string port. It uses eval to load a library.
func isBookkeeping(name string) bool {
	f, _ := faultOf(name)
	return f == changesData || f == jumps || name == "eval" || strings.HasSuffix(name, "-string") && name != "read-string"
}

// stopAtObstacle stops if applying a primitive might do what the model cannot express.
func (w *world) stopAtObstacle(e *ast.Call, procedure value.Value, args []value.Value) {
	search := obstacleSearch{world: w, at: e.Span, primitive: procedure, seen: map[value.Value]bool{}}
	search.name = procedure.Signature().Name
	if ref, ok := e.Operator.(*ast.GlobalRef); ok && !value.IsPrivate(ref.Global.Name) {
		search.name = ref.Global.Name
	} else if search.name == "" || value.IsPrivate(search.name) {
		search.name = "this"
	}
	if !w.harmless[procedure] {
		search.run(procedure)
		w.harmless[procedure] = true
	}
	// Of the builtins, only these three call what they are given.
	name := procedure.Signature().Name
	callsNothing := procedure.Is(value.KindBuiltin) && name != "apply" && name != "%apply-values" && name != "%bind-values"
	if !callsNothing && !(slices.Contains(selectors, name) && w.isStandard(procedure)) {
		search.run(args...)
	}
	if slices.ContainsFunc(args, w.isOtherPort) {
		outside.stopAt(e.Span, search.name+" is given a port, which remembers what has been done with it")
	}
}

// selectors are the prelude's procedures that only look at a stream, and force nothing.
var selectors = []string{"stream-car", "stream-first", "stream-pair?", "stream-null?", "empty-stream?", "promise?"}

// isOtherPort reports whether v is a port other than the console's output.
func (w *world) isOtherPort(v value.Value) bool {
	return v.Is(value.KindPort) && v.Port() != w.output && v != w.in.Host().Output.Initial && v != w.in.Host().Error.Initial
}

// An obstacleSearch goes through the data and the code that some values lead to.
type obstacleSearch struct {
	*world
	at        source.Span
	primitive value.Value
	name      string
	seen      map[value.Value]bool
	waiting   []value.Value
}

func (s *obstacleSearch) run(roots ...value.Value) {
	for s.waiting = slices.Clone(roots); len(s.waiting) > 0; {
		last := len(s.waiting) - 1
		v := s.waiting[last]
		if s.waiting = s.waiting[:last]; v.Kind() >= value.KindPair && !s.seen[v] {
			stopOn(s.Work(1))
			s.seen[v] = true
			s.visit(v)
		}
	}
}

func (s *obstacleSearch) visit(v value.Value) {
	switch v.Kind() {
	case value.KindPair:
		s.waiting = append(s.waiting, v.Car(), v.Cdr())
	case value.KindVector:
		s.waiting = append(s.waiting, v.Items()...)
	case value.KindValues:
		s.waiting = append(s.waiting, v.Values()...)
	case value.KindRecord:
		_, fields := v.Record()
		s.waiting = append(s.waiting, fields...)
	case value.KindCaseLambda:
		s.waiting = append(s.waiting, v.Clauses()...)
	case value.KindContinuation:
		s.stop(v, "a continuation", fault{control, "abandons the computation that is waiting"})
	case value.KindBuiltin:
		if record := v.Builtin().Record; record == nil {
			s.checkName(v)
		} else if record.Role == value.RecordModifier {
			s.stop(v, v.Builtin().Name, changesData)
		}
	case value.KindClosure:
		s.visitClosure(v)
	}
}

func (s *obstacleSearch) checkName(procedure value.Value) {
	if f, ok := faultOf(procedure.Signature().Name); ok {
		s.stop(procedure, procedure.Signature().Name, f)
	}
}

func (s *obstacleSearch) stop(procedure value.Value, name string, f fault) {
	if procedure == s.primitive || value.IsPrivate(name) || name == "" {
		f.stopAt(s.at, s.name+" "+f.does)
	}
	f.stopAt(s.at, s.name+" may call "+name+", which "+f.does)
}

func (s *obstacleSearch) visitClosure(closure value.Value) {
	written := eval.WrittenOf(closure)
	if written.Lambda == nil {
		return
	} else if written.InPrelude {
		s.checkName(closure)
	}
	assigns := func(set ast.Expr) {
		if set != nil && written.InPrelude {
			s.stop(closure, "", keepsState)
		}
		stopAtAssignment(set)
	}
	assigns(compound{written.Lambda, written.Free}.state())
	for _, held := range written.Free {
		s.waiting = append(s.waiting, held)
	}
	ast.Walk(written.Lambda, func(e ast.Expr) bool {
		switch e := e.(type) {
		case *ast.GlobalSet:
			assigns(e)
		case *ast.Const:
			s.waiting = append(s.waiting, e.Value)
		case *ast.GlobalRef:
			// What the prelude's variables hold, other than code, is its own affair.
			v := s.global(e.Global)
			if isPreludes := written.InPrelude && e.Global.Home == ast.Standard; !isPreludes || v.IsProcedure() && !isBookkeeping(v.Signature().Name) {
				s.waiting = append(s.waiting, v)
			}
		}
		return true
	})
}

// identityTests are the builtins that compare their first argument with others as eq? does.
var identityTests = []string{"eq?", "eqv?", "memq", "memv", "assq", "assv"}

// stopAtSameness stops if a call has found an object to be the same as itself, where the
// steps have written it out twice.
func (w *world) stopAtSameness(e *ast.Call, procedure value.Value, args []value.Value, result value.Value) {
	name := procedure.Signature().Name
	if result.IsFalse() || !slices.Contains(identityTests, name) || !w.isStandard(procedure) {
		return
	}
	object := args[0]
	hasName := !w.isQuotable(object, nil) && (w.nameOf(object) != "" || w.locals[object].name != "")
	if object.Kind() >= value.KindPair && !object.IsSymbol() && !hasName {
		sameness.stopAt(e.Span, name+" finds that two expressions stand for the very same object")
	}
}
