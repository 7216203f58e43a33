package lexical

// A Layout is how the uses of a keyword are laid out over lines. The editor, the
// pretty printer and the reader's guesses at a missing parenthesis all follow it.
type Layout uint8

// The layouts.
const (
	NotKeyword  Layout = iota
	LikeCall           // It may as well start a list of data.
	Aligned            // Each operand has a line, under the first.
	BodyOnly           // Its operands are a body, which is indented by two.
	HeaderFirst        // One operand stays on the first line, and the rest are a body.
)

// LayoutOf returns the layout of the forms that start with a name.
func LayoutOf(name string) Layout {
	switch name {
	case "and", "or", "else", "quote", "quasiquote", "delay", "cons-stream", "import", "export":
		return LikeCall
	case "if", "cond", "set!":
		return Aligned
	case "begin", "case-lambda":
		return BodyOnly
	case "define", "define-syntax", "define-values", "define-record-type", "define-library",
		"lambda", "named-lambda", "let", "let*", "letrec", "letrec*", "let-values", "let*-values",
		"let-syntax", "letrec-syntax", "fluid-let", "parameterize", "receive", "syntax-rules",
		"when", "unless", "case", "do", "guard":
		return HeaderFirst
	}
	return NotKeyword
}

// HasBody reports whether later lines are indented by two.
func (l Layout) HasBody() bool { return l == BodyOnly || l == HeaderFirst }
