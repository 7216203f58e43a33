package pontoon_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"math/big"
	"net/netip"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pontoon/pontoon"
)

func TestJSONRoundTrips(t *testing.T) {
	s := start(t, pontoon.Config{})
	for text, written := range map[string]string{
		`{"z":null,"a":false,"list":[],"object":{},"z":[[1],{"k":true}]}`: `((z . null) (a . #f) (list . #()) (object) (z . #(#(1) ((k . #t)))))`,
		`[123456789012345678901234567890,-9223372036854775808,0]`:         `#(123456789012345678901234567890 -9223372036854775808 0)`,
		`[19.99,1.0,-0.0,1e21,1.5e-300,0.30000000000000004]`:              `#(19.99 1.0 -0.0 1e21 1.5e-300 0.30000000000000004)`,
		`1.00000000000000000001`:                                          `100000000000000000001/100000000000000000000`,
		`{"":"null","a b":"é\n\"\\😀"}`:                                    `((|| . "null") (|a b| . "é\n\"\\😀"))`,
		`null`:                                                            `null`,
	} {
		s.define("doc", must(pontoon.FromJSON([]byte(text))))
		s.gives(`doc`, written)
		if back, err := json.Marshal(s.eval(`doc`)); string(back) != text || err != nil {
			t.Errorf("%s came back as %s, %v", text, back, err)
		}
	}
	for _, saved := range []string{"\ufeff{\r\n \"a\" : [ 1e400 ]\r\n}\r\n", "{\"\\u0061\":[1E+400]}"} {
		if back := must(json.Marshal(must(pontoon.FromJSON([]byte(saved))))); string(back) != `{"a":[1`+strings.Repeat("0", 400)+`]}` {
			t.Errorf("%q came back as %s", saved, back)
		}
	}
}

func FuzzJSON(f *testing.F) {
	for _, seed := range []string{`{"a":[1,2.5e3,"\u00e9",null,true],"b":{}}`, `-0.1E-7`, ` [ ] `, `{"a"`} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if doc, err := pontoon.FromJSON(data); err == nil {
			text := must(json.Marshal(doc))
			if again, err := pontoon.FromJSON(text); err == nil && again.String() != doc.String() {
				t.Errorf("%s gave %v, and then %v", data, doc, again)
			}
		}
	})
}

func TestBadJSONIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		"{\n  \"a\": 1,\n}": "JSON, line 3, column 1: invalid character '}'",
		``:                  "unexpected end of JSON input",
		`1 2`:               "after top-level value",
		`[1e999999999]`:     "column 2: the limit for a number's length is 10000, and for its exponent 1000",
		strings.Repeat("[", 20000) + strings.Repeat("]", 20000): "depth",
	} {
		_, err := pontoon.FromJSON([]byte(text))
		mentions(t, err, want)
	}
}

func TestEachInterpreterCopiesADocument(t *testing.T) {
	var request struct{ Doc pontoon.Value }
	if err := json.Unmarshal([]byte(`{"Doc": {"n": [1], "s": "a"}}`), &request); err != nil {
		t.Fatal(err)
	}
	for range 2 {
		s := start(t, pontoon.Config{})
		s.define("doc", request.Doc)
		s.define("members", must(pontoon.As[[]any](request.Doc)))
		s.gives(`(vector-set! (cdar doc) 0 (+ 1 (vector-ref (cdar doc) 0))) (string-set! (cdadr members) 0 #\b) (list doc members)`, `(((n . #(2)) (s . "a")) ((n . #(1)) (s . "b")))`)
		_, err := s.Call(t.Context(), request.Doc)
		mentions(t, err, "expected a procedure")
	}
}

func TestSchemeDataAsJSON(t *testing.T) {
	s, _ := shop(t)
	s.define("when", time.Date(2026, 1, 2, 3, 4, 5, 0, time.UTC))
	for text, want := range map[string]string{
		`'((1 2) (3 (4)) "a" b)`:                                        `[[1,2],[3,[4]],"a","b"]`,
		`'((a 1 2) (b . 1/8) (c . 1/3))`:                                `{"a":[1,2],"b":0.125,"c":0.3333333333333333}`,
		`(alist->hash-table '(("k" . 1) (2 . 2)))`:                      `{"k":1,"2":2}`,
		`(define-record-type p (p x) p? (x x)) (p (if #f #f))`:          `{"x":null}`,
		`(list when (order-first o) (bytevector 1) (vector when when))`: `["2026-01-02T03:04:05Z",{"Count":0},"AQ==",["2026-01-02T03:04:05Z","2026-01-02T03:04:05Z"]]`,
	} {
		if got, err := json.Marshal(s.eval(text)); string(got) != want || err != nil {
			t.Errorf("%s gave %s, %v", text, got, err)
		}
	}
	for text, want := range map[string]string{
		`(list (cons 'a (vector 1 car)))`:                  "a[1]: expected a value that JSON can hold, got #<procedure car>",
		`'((a . 1) ("b" . 2))`:                             "[0]: expected a list, or a pair in an association list",
		`(list +nan.0)`:                                    "expected a finite number",
		`(let ((v (vector 1))) (vector-set! v 0 v) v)`:     "circular",
		`(circular-list 1)`:                                "expected a list",
		`(set-order-extra! o (make-parameter 1)) (list o)`: "expected a value that JSON can hold",
		`(set-order-extra! o (delay 1)) (list o)`:          "expected a value that JSON can hold",
	} {
		_, err := json.Marshal(s.eval(text))
		mentions(t, err, want)
	}
	type holder struct{ Kept pontoon.Value }
	declare[*holder](s, "holder")
	s.define("h", &holder{})
	_, err := json.Marshal(s.eval(`(set-holder-kept! h (list h h)) h`))
	mentions(t, err, "circular, by way of one of the host's")
}

type colour string

func (c *colour) UnmarshalText(text []byte) error {
	if *c = colour(strings.ToLower(string(text))); *c != "red" {
		return fmt.Errorf("there is no colour %q", text)
	}
	return nil
}

type (
	server struct {
		IPv4Addr netip.Addr
		Port     int
	}
	settings struct {
		Timeout time.Duration
		Start   time.Time
		End     *time.Time
		Level   slog.Level
		Colour  colour
		Main    *server
		Backups []server
		Named   map[string]server
		Budget  big.Int
		Tags    []string
	}
)

func defaults() settings {
	return settings{Timeout: time.Second, Colour: "red", Main: &server{Port: 80}, Backups: []server{{Port: 1}, {Port: 2}},
		Named: map[string]server{"a": {Port: 3}, "b": {Port: 4}}, Budget: *big.NewInt(9), Tags: []string{"x"}}
}

func TestDecodeOverDefaults(t *testing.T) {
	s := start(t, pontoon.Config{})
	original := defaults()
	got := original
	err := pontoon.Decode(s.eval(`'((timeout . "1m30s") (start . "2026-01-02T03:04:05Z") (end . "2026-01-02T03:04:05Z") (level . "warn") (colour . "RED")
		(main (ipv4-addr . "10.0.0.1")) (backups ((i-pv4-addr . "10.0.0.1"))) (named (a (ipv4-addr . "10.0.0.1")) (c)) (budget . 5) (tags . null))`), &got)
	when, address := time.Date(2026, 1, 2, 3, 4, 5, 0, time.UTC), netip.MustParseAddr("10.0.0.1")
	want := settings{90 * time.Second, when, &when, slog.LevelWarn, "red", &server{address, 80}, []server{{address, 0}},
		map[string]server{"a": {address, 3}, "b": {Port: 4}, "c": {}}, *big.NewInt(5), nil}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v\nwant %+v", got, err, want)
	}
	if !reflect.DeepEqual(original, defaults()) {
		t.Errorf("the defaults became %+v", original)
	}
	if err := pontoon.Decode(must(pontoon.FromJSON([]byte(`{"main": null, "timeout": 5}`))), &got); err != nil || got.Main != nil || got.Timeout != 5 {
		t.Errorf("got %+v, %v", got, err)
	}
	mentions(t, pontoon.Decode[int](s.eval(`1`), nil), "nil pointer")
}

func TestConversionErrorsHaveAPath(t *testing.T) {
	s := start(t, pontoon.Config{})
	s.define("configure", func(settings) {})
	for text, want := range map[string]pontoon.ConversionError{
		`'((timeout . "2s") (main (port . 1)) (backups () ((port . "x"))))`: {Path: "backups[1].port", Problem: `expected an exact integer, got "x"`},
		`'((timeout . "soon"))`:               {Path: "timeout", Problem: `time: invalid duration "soon"`},
		`'((named (a (ipv4-addr . "10.0"))))`: {Path: "named[a].ipv4-addr", Problem: `ParseAddr("10.0"): IPv4 address too short`},
		`'((main (prot . 1)))`:                {Path: "main", Problem: "expected one of the keys (ipv4-addr port), got prot"},
	} {
		got := defaults()
		_, callErr := s.Eval(t.Context(), "(configure "+text+")")
		for _, err := range []error{pontoon.Decode(s.eval(text), &got), callErr} {
			if e, ok := errors.AsType[*pontoon.ConversionError](err); !ok || e.Path != want.Path || e.Problem != want.Problem {
				t.Errorf("%s: got %v, want %v", text, err, &want)
			}
		}
		if !reflect.DeepEqual(got, defaults()) {
			t.Errorf("%s changed the target to %+v", text, got)
		}
	}
	var c colour
	mentions(t, pontoon.Decode(s.eval(`"Blue"`), &c), `there is no colour "Blue"`)
	converts(s, `"Blue"`, colour("Blue"))
}

func TestTruthAndUnspecified(t *testing.T) {
	s := start(t, pontoon.Config{})
	for text, want := range map[string][2]bool{`#f`: {false, false}, `0`: {true, false}, `'()`: {true, false}, `(define x 1)`: {true, true}} {
		if v := s.eval(text); [2]bool{v.IsTrue(), v.IsUnspecified()} != want {
			t.Errorf("%s: got %v, %v", text, v.IsTrue(), v.IsUnspecified())
		}
	}
	if !(pontoon.Value{}).IsUnspecified() {
		t.Error("the zero Value is specified")
	}
}

func TestWhatAConsoleAsks(t *testing.T) {
	s := start(t, pontoon.Config{})
	s.define("from-go", 1)
	s.eval(`(define-syntax mine (syntax-rules ())) (define (f) only-mentioned)`)
	for _, names := range [][]string{s.Names(), from(t, s.snapshot(), pontoon.Config{}).Names()} {
		for name, want := range map[string]bool{"from-go": true, "mine": true, "car": true, "lambda": true, "only-mentioned": false, "%fail": false} {
			if _, got := slices.BinarySearch(names, name); got != want {
				t.Errorf("%s: got %v", name, got)
			}
		}
	}
	for text, want := range map[string]bool{
		``: false, `1 ; (`: false, `(a) (b`: true, `"a\"`: true, `#| a`: true, `'`: true, `#;`: true, `(f #\(`: true, `(f #\))`: false,
		`)(`: false, `(a ]`: false, `(a #<b> `: false, `(if)`: false, "(a ; b\r)": false,
	} {
		if got := pontoon.Incomplete(text); got != want {
			t.Errorf("Incomplete(%q) is %v", text, got)
		}
	}
}

func TestDecodeReadsADocument(t *testing.T) {
	type settings struct {
		MaxConns, MinConns int
		Price              *big.Rat
		Timeout            time.Duration
		Extra              map[string]any
	}
	got := settings{Extra: map[string]any{"db": map[string]any{"host": "h", "port": 1}}}
	err := pontoon.Decode(must(pontoon.FromJSON([]byte(`{"max_conns": 9, "minConns": 2, "price": 19.99, "timeout": "1s",
		"extra": {"db": {"port": 2}, "none": null, "empty": {}, "list": [[]]}}`))), &got)
	const want = `{"MaxConns":9,"MinConns":2,"Price":"1999/100","Timeout":1000000000,"Extra":{"db":{"host":"h","port":2},"empty":{},"list":[[]],"none":null}}`
	if text := string(must(json.Marshal(got))); err != nil || text != want {
		t.Errorf("got %s, %v", text, err)
	}
	_, err = pontoon.FromJSON([]byte("[\"café\", \"\xff\"]"))
	mentions(t, err, "not UTF-8")
}

func TestNumbersFromTextAreLimited(t *testing.T) {
	s := limited(t, pontoon.Limits{Steps: 10_000})
	s.define("same", func(all []*big.Rat) []*big.Rat { return all })
	s.gives(`(same '("19.99" "1/3"))`, "(1999/100 1/3)")
	s.failsSaying(`(same '("lots"))`, `[0]: expected a number, got "lots"`)
	s.failsWith(`(same (make-list 100 "1e999999"))`, pontoon.ErrSteps)
}
