package eval

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/pontoon/pontoon/internal/value"
)

// The list may never grow: a program may already have a procedure of any other name.
func TestOnlyTheOldestKeywordsAreReserved(t *testing.T) {
	reserved := strings.Fields(`define lambda named-lambda set! quote quasiquote if cond case and or when unless let let*
		letrec letrec* do begin define-record-type define-syntax let-syntax letrec-syntax syntax-rules syntax-error import
		define-library include include-ci cond-expand the-environment unquote unquote-splicing else => ... _
		parameterize #%require #%provide guard delay delay-force and-let* cons-stream let-values let*-values define-values
		case-lambda fluid-let define-integrable`)
	std := newStandard(t)
	for _, name := range std.index.PublicNames() {
		if std.index.Variable(name) != nil {
			continue
		}
		v, err := newSubject(t, std).run(fmt.Sprintf("(define (early) %s) (define %[1]s 1) (early)", name))
		if slices.Contains(reserved, name) {
			if err == nil || !strings.Contains(err.Error(), name+" is syntax, not a value") {
				t.Errorf("%s is reserved, but above its definition it gives the error %v", name, err)
			}
		} else if err != nil || v != value.Int(1) {
			t.Errorf("%s does not give way to the file's own definition: %v", name, err)
		}
	}
}

func TestOnlyARealDefinitionMakesAKeywordGiveWay(t *testing.T) {
	std := newStandard(t)
	for rest, want := range map[string]string{
		"#|\n(define (cut f x) 'mine)\n|#":                   "#<procedure>",
		"\"\n(define (cut f x) 'mine)\"":                     "#<procedure>",
		"[define ( cut f x) 'mine]":                          "mine",
		"(begin (define-values (cut) (lambda (f x) 'mine)))": "mine",
	} {
		if got := newSubject(t, std).must("(define (early) (cut - 1))\n" + rest + "\n(early)"); got != want {
			t.Errorf("with %s: got %s, want %s", rest, got, want)
		}
	}
}
