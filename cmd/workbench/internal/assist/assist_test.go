package assist

import (
	"strings"
	"testing"
)

func TestAnswers(t *testing.T) {
	const files = `"program": {"main": "a.scm", "files": {
		"a.scm": "(load \"b\")\n(import (pontoon pictures))\n;; Twice x.\n(define (twice\n x) x)", "b.scm": "(define car 1)", "c.scm": "(define unloaded 1)"}}`
	var a Assistant
	for question, want := range map[string]string{
		`"topic": "syntax", "text": "(define (f) \"😀\" 1)) ; c"`: `{"ranges":{"comment":[21,24],"definition":[9,10],"keyword":[1,7],"literal":[17,18],"stray":[19,20],"string":[12,16]},"brackets":[0,19,8,11]}`,
		`"topic": "mistakes", "text": "(a))\n(b"`:                `"message":"unclosed parenthesis: this ( has no matching )","place":{"file":"","line":2,"from":5,"to":6,`,
		`"topic": "mistakes", "text": "#\\( \")\" ; ("`:          `{"answer":[]}`,

		`"topic": "indentation", "text": "(define (f)\n(if a\nb\n\"c\n d\"))\nx", "firstLine": 1`: `[0,2,6,6,-1,0]`,
		`"topic": "indentation", "text": "(let ((a 1)\n", "firstLine": 2`:                         `[6]`,

		`"topic": "isComplete", "text": "(a \")\""`:    `false`,
		`"topic": "names", ` + files:                   `"own":["car","twice"]`,
		`"topic": "names" , ` + files:                  `"einstein"`,
		`"topic": "help", "name": "twice", ` + files:   `{"usage":"(twice x)","doc":"Twice x.","isOwn":true}`,
		`"topic": "help", "name": "CDR", ` + files:     `"usage":"(cdr pair)"`,
		`"topic": "help", "name": "nothing", ` + files: `{"answer":null}`,
		`"topic": "loaded", ` + files:                  `["a.scm","b.scm"]`,

		`"topic": "decode", "name": "a", "data": "//67Aw0ACgA="`: `"answer":"λ\n"`,
		`"topic": "decode", "name": "a", "data": "JVBERi0="`:     `a is a PDF document`,

		`"topic": "wythoff", "size": 8, "queen": {"row": 1, "column": 0}`: `"winningMoves":[{"row":3,"column":0},{"row":6,"column":5}],"reply":{"row":3,"column":0}`,
		`"topic": "wythoff", "size": 3, "queen": {"row": 0, "column": 1}`: `{"blue":[{"row":0,"column":1},{"row":1,"column":0},{"row":2,"column":2}],"winningMoves":[],"reply":{"row":1,"column":1}}`,
		`"topic": "wythoff", "size": 1`:                                   `"reply":null`,
		`"topic": "wythoff", "size": 101`:                                 `the limit is 100`,

		`"topic": "button", "text": "[3, 1, 4, 1, 5]"`:                       `["1","3"]`,
		`"topic": "button", "text": "3 0"`:                                   `square 2: expected a positive integer`,
		`"topic": "ghost", "text": "dark, dog\ndonate donut", "prefix": "d"`: `["o"]`,
		`"topic": "ghost", "text": ""`:                                       `{"answer":[]}`,
		`"topic": "expression", "text": "((1 + 2) * 34)"`:                    `"list":"(* (+ 1 2) 34)","value":"102"`,
		`"topic": "expression", "text": "34", "singleDigit": true`:           `"error":"column `,

		`"topic": "expression", "text": "` + strings.Repeat("(1+", 300) + "1" + strings.Repeat(")", 300) + `"`: `"value":"301","svg":""`,
	} {
		if got := string(a.Answer([]byte("{" + question + "}"))); !strings.Contains(got, want) {
			t.Errorf("%s\ngot  %.400s\nwant %s", question, got, want)
		}
	}
}

// The assistant is on the page's own thread, and a saved file is shown again after a reload.
func TestAShortTextGetsLittleWork(t *testing.T) {
	if found := mistakesIn(strings.Repeat("#e1e99999 ", 5000) + ")"); len(found) > 0 {
		t.Errorf("all the huge numbers were made, to find: %s", found[0].Message)
	}
	if found := mistakesIn(strings.Repeat("(define (f x) (+ x 1.5))\n", 8000) + ")"); len(found) != 1 {
		t.Errorf("the longest ordinary text that the page asks about has %d mistakes, want 1", len(found))
	}
	if columns := indentation(strings.Repeat("(f\n", 10_000), 1); len(columns) > 1000 {
		t.Errorf("%d lines were indented, the last by %d", len(columns), columns[len(columns)-1])
	}
}
