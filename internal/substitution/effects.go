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
	changesTable = fault{mutation, "changes the table of operations"}
	defines      = fault{assignment, "changes a variable"}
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
	case name == "put", name == "put-coercion":
		return changesTable, true
	case name == "environment-define":
		return defines, true
	case name == "call-with-current-continuation":
		return jumps, true
	case hasPrefix("random", "runtime", "real-time", "current-jiffy", "current-second", "current-time", "string->uninterned-symbol"):
		return varies, true
	case name == "read", name == "coroutine-yield", name == "eval", name == "delete-file", name == "file-exists?", name == "exit", name == "emergency-exit", name == "trace", name == "untrace",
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
	search := obstacleSearch{world: w, at: e.Span, primitive: procedure, name: primitiveName(e, procedure), seen: map[value.Value]bool{}}
	if !w.harmless[procedure] {
		search.run(procedure)
		w.harmless[procedure] = true
	}
	if w.mayCallOperands(procedure) {
		search.run(args...)
	}
	if slices.ContainsFunc(args, w.isOtherPort) {
		outside.stopAt(e.Span, search.name+" is given a port, which remembers what has been done with it")
	}
}

// primitiveName returns what a message calls the procedure of a call.
func primitiveName(e *ast.Call, procedure value.Value) string {
	if ref, ok := e.Operator.(*ast.GlobalRef); ok && !value.IsPrivate(ref.Global.Name) {
		return ref.Global.Name
	} else if name := procedure.Signature().Name; name != "" && !value.IsPrivate(name) {
		return name
	}
	return "this expression"
}

// mayCallOperands reports whether a primitive may run code that it is given.
func (w *world) mayCallOperands(primitive value.Value) bool {
	name := primitive.Signature().Name
	if primitive.Is(value.KindBuiltin) {
		return name == "apply" || name == "%apply-values" || name == "%bind-values"
	}
	return !slices.Contains(selectors, name) || !w.isStandard(primitive)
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
	s.waiting = append(s.waiting, contents(v)...)
	switch v.Kind() {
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

// contents returns the values that a piece of data holds. The result must not be changed.
func contents(v value.Value) []value.Value {
	switch v.Kind() {
	case value.KindPair:
		return []value.Value{v.Car(), v.Cdr()}
	case value.KindVector:
		return v.Items()
	case value.KindValues:
		return v.Values()
	case value.KindRecord:
		_, fields := v.Record()
		return fields
	case value.KindCaseLambda:
		return v.Clauses()
	}
	return nil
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
