package pontoon_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"slices"
	"testing/fstest"
	"time"

	"github.com/pontoon/pontoon"
)

// must stands in for a program's handling of errors.
func must[T any](result T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return result
}

func Example() {
	ctx := context.Background()
	var buf bytes.Buffer
	in, err := pontoon.New(pontoon.Config{
		Stdout: &buf,
		Limits: pontoon.Limits{Steps: 10_000_000, Depth: 100_000, Memory: 64 << 20},
	})
	if err != nil {
		log.Fatal(err)
	}
	errNoSuchItem := errors.New("no such item")
	err = in.Define("price", func(sku string) (int, error) {
		if price, ok := map[string]int{"a": 3, "b": 4}[sku]; ok {
			return price, nil
		}
		return 0, errNoSuchItem
	})
	if err != nil {
		log.Fatal(err)
	}

	v, _ := in.Eval(ctx, `(map price '("a" "b"))`)
	prices, err := pontoon.As[[]int](v)
	fmt.Println(prices, err)

	proc, _ := in.Eval(ctx, `(lambda (n s) (list s n))`)
	v, err = in.Call(ctx, proc, 1, "two")
	fmt.Println(v, err)

	_, err = in.Eval(ctx, `(price "z")`)
	fmt.Println(err, errors.Is(err, errNoSuchItem))
	// Output:
	// [3 4] <nil>
	// ("two" 1) <nil>
	// <eval>:1:1: price: no such item true
}

func ExampleLimits() {
	in := must(pontoon.New(pontoon.Config{Limits: pontoon.Limits{Memory: 1 << 20, Depth: 1000}}))
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()

	_, err := in.Eval(ctx, `(guard (e (#t 'caught)) (let hoard ((l '())) (hoard (cons 0 l))))`)
	fmt.Println(errors.Is(err, pontoon.ErrMemory))
	_, err = in.Eval(ctx, `(define (down n) (+ 1 (down n))) (down 0)`)
	fmt.Println(errors.Is(err, pontoon.ErrDepth))
	fmt.Println(in.Eval(ctx, `'still-usable`))
	// Output:
	// true
	// true
	// still-usable <nil>
}

func ExampleConfig_files() {
	in := must(pontoon.New(pontoon.Config{
		Stdout: os.Stdout,
		FS:     fstest.MapFS{"greet.scm": {Data: []byte(`(display "hello\n")`)}},
	}))
	_, err := in.Eval(context.Background(), `(load "greet.scm") (load "../secret.scm")`)
	fmt.Println(errors.Is(err, os.ErrPermission))
	// Output:
	// hello
	// true
}

func ExampleAs() {
	type Item struct {
		Name      string
		UnitPrice uint8
	}
	in := must(pontoon.New(pontoon.Config{}))
	v := must(in.Eval(context.Background(), `'(((name . "tea") (unit-price . 30)) ((name . "cake") (unit-price . 300)))`))
	_, err := pontoon.As[[]Item](v)
	fmt.Println(err)
	// Output:
	// [1].unit-price: expected an integer from 0 to 255, got 300
}

func ExampleAs_func() {
	ctx := context.Background()
	in := must(pontoon.New(pontoon.Config{}))
	must(in.Eval(ctx, `(define (discount total) (if (> total 100) (/ total 10) 0))`))
	discount := must(pontoon.As[func(context.Context, int) (float64, error)](must(in.Lookup("discount"))))
	fmt.Println(discount(ctx, 125))
	// Output:
	// 12.5 <nil>
}

func ExampleInterpreter_DefineLibrary() {
	in := must(pontoon.New(pontoon.Config{}))
	err := in.DefineLibrary("(go slices)", map[string]any{
		"sorted": func(words []string, compare func(a, b string) int) []string {
			return slices.SortedFunc(slices.Values(words), compare)
		},
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(in.Eval(context.Background(), `
		(import (go slices))
		(sorted '("three" "a" "to") (lambda (a b) (- (string-length a) (string-length b))))`))
	// Output:
	// ("a" "to" "three") <nil>
}

func ExampleOpaque() {
	type Account struct{ Balance int }
	account := &Account{}
	in := must(pontoon.New(pontoon.Config{}))
	if err := in.Define("deposit!", func(a *Account, amount int) { a.Balance += amount }); err != nil {
		log.Fatal(err)
	}
	ctx := context.Background()
	pay := must(in.Eval(ctx, `(lambda (account) (deposit! account 5) account)`))
	fmt.Println(must(in.Call(ctx, pay, pontoon.Opaque(account))), account.Balance)
	// Output:
	// #<*pontoon_test.Account> 5
}

func ExampleError() {
	in := must(pontoon.New(pontoon.Config{}))
	_, err := in.EvalFile(context.Background(), "rules.scm", []byte("(define (check n)\n  (+ 1 (raise (list 'too-many n))))\n(check 7)"))
	var e *pontoon.Error
	if errors.As(err, &e) {
		fmt.Println(e.Position, e.Frames[0].Procedure, e.Raised)
	}
	// Output:
	// rules.scm:2:8 check (too-many 7)
}

func ExampleCompile() {
	ctx := context.Background()
	program := must(pontoon.Compile(ctx, "rule.scm", []byte(`(* rate 100)`), pontoon.Limits{Steps: 1_000_000}))
	for _, rate := range []int{2, 3} {
		in := must(pontoon.New(pontoon.Config{}))
		if err := in.Define("rate", rate); err != nil {
			log.Fatal(err)
		}
		fmt.Println(must(in.Run(ctx, program)))
	}
	// Output:
	// 200
	// 300
}
