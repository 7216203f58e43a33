package pontoon_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"math/big"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/pontoon/pontoon"
)

type (
	stamp struct{ UserIDs []int }
	item  struct {
		stamp
		SKUCode string
		Price   uint8  `scheme:"cost"`
		Secret  string `scheme:"-"`
		Next    *item
	}
	optional struct {
		Err  error  `scheme:"problem,omitempty"`
		Hook func() `scheme:",omitempty"`
		Done chan int
		When *time.Time
		Sum  *big.Int
	}
	tree   []tree
	cursor *cursor
)

func roundTrip[T any](t *testing.T, x T, written string) {
	t.Helper()
	s := start(t, pontoon.Config{})
	s.define("x", x)
	s.gives(`(if (hash-table? x) (hash-table->alist x) x)`, written)
	if back, err := pontoon.As[T](s.eval("x")); err != nil || !reflect.DeepEqual(back, x) {
		t.Errorf("%#v came back as %#v, %v", x, back, err)
	}
}

func TestRoundTrips(t *testing.T) {
	roundTrip(t, true, "#t")
	roundTrip(t, new(false), "#f")
	roundTrip(t, int8(-128), "-128")
	roundTrip(t, int64(math.MinInt64), "-9223372036854775808")
	roundTrip(t, uint64(math.MaxUint64), "18446744073709551615")
	roundTrip(t, time.Second, "1000000000")
	roundTrip(t, float32(0.5), "0.5")
	roundTrip(t, math.Inf(-1), "-inf.0")
	roundTrip(t, 1.5+2.5i, "1.5+2.5i")
	roundTrip(t, new(big.Int).Lsh(big.NewInt(1), 70), "1180591620717411303424")
	roundTrip(t, big.NewRat(-2, 6), "-1/3")
	roundTrip(t, "λ\uFFFD", "\"λ\uFFFD\"")
	roundTrip(t, []byte{1, 255}, "#u8(1 255)")
	roundTrip(t, [2]byte{1, 2}, "#u8(1 2)")
	roundTrip(t, [2][]string{{"a"}, {}}, `(("a") ())`)
	roundTrip(t, map[string]int{"b": 2, "c": 3, "a": 1}, `(("a" . 1) ("b" . 2) ("c" . 3))`)
	roundTrip(t, map[[2]int]bool{{1, 2}: true}, `(((1 2) . #t))`)
	roundTrip(t, []any{int64(1), "a", []any{0.5}}, `(1 "a" (0.5))`)
	roundTrip(t, item{stamp: stamp{[]int{1}}, SKUCode: "a", Price: 2}, `((user-ids 1) (sku-code . "a") (cost . 2) (next . #f))`)
	roundTrip(t, optional{}, `((problem . #f) (hook . #f) (done . #f) (when . #f) (sum . #f))`)
	roundTrip(t, time.Unix(0, 0), "#<time.Time>")
	roundTrip(t, bytes.NewBufferString("a"), "#<*bytes.Buffer>")
	roundTrip(t, make(chan int), "#<chan int>")
	roundTrip(t, []error{io.EOF}, "(#<*errors.errorString>)")
}

func converts[T any](s script, text string, want T) {
	s.t.Helper()
	if got, err := pontoon.As[T](s.eval(text)); err != nil || !reflect.DeepEqual(got, want) {
		s.t.Errorf("%s became %#v, %v; want %#v", text, got, err, want)
	}
}

func TestOtherShapesConvert(t *testing.T) {
	s := start(t, pontoon.Config{})
	s.define("prices", map[string]int{"a": 1})
	converts(s, `#(1 2)`, []int{1, 2})
	converts(s, `1/4`, 0.25)
	converts(s, `(expt 2 70)`, math.Pow(2, 70))
	converts(s, `3`, big.NewRat(3, 1))
	converts(s, `'((a . 1) ("b" . 2))`, map[string]int{"a": 1, "b": 2})
	converts(s, `(alist->hash-table '(("cost" . 7)))`, item{Price: 7})
	converts(s, `(define-record-type r (r cost) r? (cost cost)) (r 7)`, &item{Price: 7})
	converts[any](s, `(hash-table-set! prices "b" (hash-table-ref prices "a")) (hash-table-copy prices)`, map[string]any{"a": int64(1), "b": int64(1)})
	converts[any](s, `(if #f #f)`, nil)
	if got := fmt.Sprint(must(pontoon.As[any](s.eval(`'(a #\b (1 . 2))`)))); got != `[a #\b (1 . 2)]` {
		t.Error(got)
	}
}

func refuses[T any](s script, text, want string) {
	s.t.Helper()
	_, err := pontoon.As[T](s.eval(text))
	mentions(s.t, err, want)
}

func TestConversionIsStrict(t *testing.T) {
	s := start(t, pontoon.Config{})
	refuses[uint8](s, `300`, "expected an integer from 0 to 255, got 300")
	refuses[uint](s, `-1`, "from 0 to")
	refuses[int8](s, `128`, "from -128 to 127")
	refuses[int64](s, `(expt 2 63)`, "to 9223372036854775807")
	refuses[uint64](s, `(expt 2 64)`, "to 18446744073709551615")
	refuses[int](s, `2.0`, "an exact integer")
	refuses[rune](s, `#\a`, "an exact integer")
	refuses[float64](s, `(+ 1 (expt 2 53))`, "a float64 can hold")
	refuses[float64](s, `(expt 10 400)`, "a float64 can hold")
	refuses[float32](s, `1e39`, "a float32 can hold")
	refuses[float64](s, `+i`, "a real number")
	refuses[*big.Int](s, `#f`, "an exact integer")
	refuses[*big.Rat](s, `0.5`, "an exact rational")
	refuses[bool](s, `0`, "a boolean")
	refuses[string](s, `'a`, "a string")
	refuses[[]byte](s, `"a"`, "a bytevector")
	refuses[[]int](s, `'(1 . 2)`, "a list")
	refuses[[2]int](s, `'(1)`, "2 elements")
	refuses[int](s, `(values 1 2)`, "an exact integer")
	refuses[map[string][]int](s, `'(("a" 1 x))`, `["a"][1]: expected an exact integer, got x`)
	refuses[map[string]int](s, `'((a . 1) ("a" . 2))`, "twice")
	refuses[map[any]int](s, `'(((1) . 1))`, "a key that Go can compare")
	refuses[item](s, `'((secret . "x"))`, "one of the keys (user-ids sku-code cost next), got secret")
	refuses[item](s, `'((cost . 1) (cost . 2))`, "twice")
	refuses[item](s, `'(1)`, "[0]: expected a pair")
	refuses[io.Reader](s, `#f`, "a host value of type io.Reader")
	refuses[func(int) error](s, `cons`, "a procedure that takes 1 argument")
	mentions(t, s.Define("x", []string{"ok", "\xff"}), "x: [1]: the string is not UTF-8")
	mentions(t, s.Define("x", map[any]int{int8(1): 1, int16(1): 2}), "two keys")

	s.define("order", func(string, []item) {})
	s.failsSaying(`(order "a" '(() () () ((cost . -1))))`, "order: argument 2: [3].cost: expected an integer from 0 to 255, got -1")
	s.failsSaying(`(order "a")`, "order: expected 2 arguments, got 1")
}

func TestUnboundedValuesAreRefused(t *testing.T) {
	s := workshop(t, pontoon.Limits{Memory: 4 << 20})
	refuses[[]int](s, `(circular-list 1)`, "a list")
	refuses[any](s, `(let ((v (vector 0))) (vector-set! v 0 v) v)`, "circular")
	refuses[tree](s, `(nested 20000 list '())`, "nested more than 10000 deep")
	refuses[cursor](s, `1`, "nested more than")
	refuses[any](s, `(doubled 60 list)`, "too large")
	s.define("take", func([][1 << 20]byte) {})
	s.failsWith(`(guard (e (#t 0)) (take long))`, pontoon.ErrMemory)
	if text := s.eval(`(doubled 60 list)`).String(); len(text) > 200 {
		t.Errorf("printed %d bytes", len(text))
	}

	ring := &item{}
	ring.Next = ring
	mentions(t, s.Define("x", ring), "circular")
	knot := map[string]any{}
	knot["self"] = knot
	mentions(t, s.Define("x", knot), "circular")
	var shared tree
	for range 60 {
		shared = tree{shared, shared}
	}
	mentions(t, s.Define("x", shared), "too large")
	s.define("give", func() tree { return shared })
	s.failsWith(`(give)`, pontoon.ErrMemory)
}

func TestArgumentsOfNestedCallsCount(t *testing.T) {
	s := limited(t, pontoon.Limits{Memory: 1 << 20})
	s.define("hold", func(_ []byte, f func() error) error { return f() })
	s.failsWith(`(define bytes (make-bytevector 100000)) (let again () (hold bytes again))`, pontoon.ErrMemory)
}

func TestConversionCopies(t *testing.T) {
	s := start(t, pontoon.Config{})
	data, n := []byte{1}, new(big.Int).Lsh(big.NewInt(1), 64)
	s.define("x", []any{data, n})
	data[0] = 2
	n.Neg(n)
	out := must(pontoon.As[[]any](s.eval("x")))
	out[0].([]byte)[0] = 3
	out[1].(*big.Int).SetInt64(3)
	s.gives("x", "(#u8(1) 18446744073709551616)")
}

func TestNaNPayloadsStayNumbers(t *testing.T) {
	s := start(t, pontoon.Config{})
	for kind := range uint64(64) {
		nan := math.Float64frombits(^kind)
		s.define("x", []any{nan, complex(nan, nan)})
		s.gives(`(list (pair? (car x)) (pair? (+ 1 (car x))) x)`, "(#f #f (+nan.0 +nan.0+nan.0i))")
	}
}

func TestValuesStayWithTheirInterpreter(t *testing.T) {
	a, b := start(t, pontoon.Config{}), start(t, pontoon.Config{})
	for _, text := range []string{`(list 1)`, `(string #\a)`, `(lambda () 1)`, `(current-output-port)`, `(interaction-environment)`} {
		v := a.eval(text)
		a.define("mine", v)
		mentions(t, b.Define("x", v), "another interpreter")
		mentions(t, b.DefineLibrary("(x)", map[string]any{"x": []pontoon.Value{v}}), "another interpreter")
		_, err := b.Call(t.Context(), v)
		mentions(t, err, "another interpreter")
		_, err = b.Call(t.Context(), b.eval("list"), v)
		mentions(t, err, "argument 1: the value belongs to another interpreter")
	}
	b.define("x", []any{a.eval(`'name`), a.eval(`(expt 2 64)`), pontoon.Opaque(1), pontoon.Value{}, nil})
	b.gives("x", "(name 18446744073709551616 #<int> #<unspecified> #f)")

	b.define("other", func() (pontoon.Value, error) { return a.Eval(t.Context(), `(raise (list 1))`) })
	b.gives(`(guard (e (#t (error-object? e))) (other))`, "#t")
}

func TestHostFunctions(t *testing.T) {
	s := start(t, pontoon.Config{})
	type key struct{}
	s.define("join", func(ctx context.Context, separator string, words ...string) string {
		return fmt.Sprint(ctx.Value(key{})) + strings.Join(words, separator)
	})
	v, err := s.Eval(context.WithValue(t.Context(), key{}, ">"), `(list (join "-") (join "-" "a" "b"))`)
	if v.String() != `(">" ">a-b")` {
		t.Error(v, err)
	}
	s.define("divide", func(a, b int) (int, int) { return a / b, a % b })
	s.gives(`(call-with-values (lambda () (divide 7 2)) list)`, "(3 1)")
	s.define("adder", func(a int) func(int) int { return func(b int) int { return a + b } })
	s.gives(`((adder 1) 2)`, "3")
	s.define("car", func(any) string { return "the host's" })
	s.gives(`(car '(1))`, `"the host's"`)
}

func TestProceduresAsFuncs(t *testing.T) {
	s := start(t, pontoon.Config{})
	sum := must(pontoon.As[func(...int) (int8, error)](s.eval("+")))
	if got, err := sum(1, 2, 3); got != 6 || err != nil {
		t.Error(got, err)
	}
	_, err := sum(100, 100)
	mentions(t, err, "result 1: expected an integer from -128 to 127, got 200")

	divide := must(pontoon.As[func(a, b int) (q, r int)](s.eval("floor/")))
	if q, r := divide(7, 2); q != 3 || r != 1 {
		t.Error(q, r)
	}
	_, err = must(pontoon.As[func(a, b int) (int, error)](s.eval("floor/")))(7, 2)
	mentions(t, err, "expected 1 result from the procedure, got 2")

	s.define("twice", func(f func(int) int) int { return f(f(1)) })
	s.gives(`(guard (e (#t e)) (twice (lambda (n) (raise 'mine))))`, "mine")
	defer func() {
		thrown, _ := recover().(error)
		if _, ok := errors.AsType[*pontoon.Error](thrown); !ok {
			t.Errorf("a func with no error result panicked with %v", thrown)
		}
	}()
	divide(1, 0)
}

func TestSymbolsConvert(t *testing.T) {
	roundTrip(t, []pontoon.Symbol{"ace", "two words"}, "(ace |two words|)")
	s := start(t, pontoon.Config{})
	converts[any](s, "'ace", pontoon.Symbol("ace"))
	refuses[pontoon.Symbol](s, `"ace"`, "expected a symbol")
}

func TestAnErrorOfTheHostsOwnTypeIsAFailure(t *testing.T) {
	s := start(t, pontoon.Config{})
	refusal := &time.ParseError{Message: "refused"}
	s.define("try", func(ok bool) (int, *time.ParseError) {
		if ok {
			return 1, nil
		}
		return 0, refusal
	})
	s.gives("(try #t)", "1")
	s.failsWith("(try #f)", refusal)
	refuses[func() *time.ParseError](s, "list", "its last result must be error")
}
