package outline

import (
	"strings"
	"testing"

	"github.com/pontoon/pontoon/internal/source"
)

func TestFreeWords(t *testing.T) {
	for text, want := range map[string]string{
		"(f 'a (quote b) `(c ,d))": "f c d",
		"`(a ',b)":                 "a b",
		"(lambda (a . b) (define (c) d) (a b c))": "d",
		"(define ((f a) b) (g a b f))":            "g",
		"(list (let ((a a) (b c)) a b) b)":        "list a c b",
		"(let next ((a b)) (next a))":             "b",
		"(list (let* ((a b) (c a)) c) a)":         "list b a",
		"(letrec ((a b) (b c)) a)":                "c",
		"(do ((i n (step i))) ((done i)) i)":      "n done step",
		"(let a b)":                               "",
	} {
		for form := range Forms(source.NewFile("test", text)) {
			if got := strings.Join(FreeWords(form), " "); got != want {
				t.Errorf("%s has %q, want %q", text, got, want)
			}
		}
	}
}
