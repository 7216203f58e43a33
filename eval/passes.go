package eval

import (
	"github.com/pontoon/pontoon/eval/internal/analyse"
	"github.com/pontoon/pontoon/eval/internal/compile"
	"github.com/pontoon/pontoon/eval/internal/lower"
	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/value"
)

// translate takes an expanded tree through the passes that follow expansion, to
// the code of a procedure of no arguments. With keepFrame that makes no tail call,
// so that a backtrace reaches the top-level form.
func translate(m value.Meter, written ast.Expr, keepFrame bool, options compile.Options) (*compile.Proto, error) {
	lowered, err := lower.Expr(m, written)
	if err != nil {
		return nil, err
	}
	analyse.Variables(lowered)
	return compile.TopLevel(m, lowered, keepFrame, options)
}
