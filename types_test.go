package pontoon_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/big"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/pontoon/pontoon"
)

type (
	customer struct {
		sync.Mutex
		Name     string
		IPv4Addr string
		Credit   int `scheme:"limit"`
		vip      bool
	}
	line  struct{ Count int }
	order struct {
		Customer *customer
		Lines    []line
		First    line
		Note     string
		Extra    any
		Document []string
	}
	shape  interface{ Area(scale ...int) int }
	square struct{ Side int }
	cents  struct{ Amount int64 }
)

func (c *customer) IsVIP() bool { return c.vip }
func (c *customer) Promote(ctx context.Context, reason string) error {
	if ctx == nil || reason == "" {
		return errors.New("no reason")
	}
	c.vip = true
	return nil
}
func (s *square) Area(scale ...int) int { return s.Side * s.Side * slices.Max(append(scale, 1)) }
func (c cents) Plus(other cents) cents  { return cents{c.Amount + other.Amount} }

func declare[T any](s script, name string, options ...pontoon.TypeOption) {
	s.t.Helper()
	if err := pontoon.DefineType[T](s.Interpreter, name, options...); err != nil {
		s.t.Fatal(err)
	}
}

func shop(t *testing.T) (script, *order) {
	s := start(t, pontoon.Config{})
	s.define("vip?", (*customer).IsVIP)
	declare[*order](s, "order")
	declare[*customer](s, "customer")
	declare[*line](s, "line")
	o := &order{Customer: &customer{Name: "Ann", vip: true}, Lines: []line{{1}, {2}}}
	s.define("o", o)
	return s, o
}

func TestDeclaredTypesCrossByReference(t *testing.T) {
	s, o := shop(t)
	o.Extra = map[string]any{"buyer": o.Customer}
	s.gives(`(define c (order-customer o))
		(list o (order? o) (order? c) (order? 1) (vip? c) (customer-is-vip c) (customer-name c) (map line-count (order-lines o)))`, `(#<order> #t #f #f #t #t "Ann" (1 2))`)
	s.gives(`(list (eq? c (order-customer o)) (eq? c (hash-table-ref (order-extra o) "buyer")) (equal? o c) (equal? (car (order-lines o)) (order-first o)))`, "(#t #t #f #f)")
	s.gives(`(define t (make-equal-hash-table)) (hash-table-set! t (list c) 1) (hash-table-ref t (list (order-customer o)))`, "1")
	s.eval(`(set-order-note! o "rush") (set-line-count! (cadr (order-lines o)) 9) (set-order-first! o (car (order-lines o)))
		(set-customer-ipv4-addr! c "::1") (set-customer-limit! c 5) (set-order-extra! o c)`)
	if c := o.Customer; o.Note != "rush" || o.Lines[1].Count != 9 || o.First.Count != 1 || c.IPv4Addr != "::1" || c.Credit != 5 || o.Extra != any(c) {
		t.Errorf("got %+v", o)
	}
	if back, err := pontoon.As[[]*order](s.eval(`(list o #f)`)); err != nil || back[0] != o || back[1] != nil {
		t.Errorf("got %v, %v", back, err)
	}
	s.gives(`(set-order-customer! o #f) (order-customer o)`, "#f")
	from(t, s.snapshot(), pontoon.Config{}).gives(`(line-count (order-first o))`, "1")
}

func TestDeclaredTypesRefuseOtherValues(t *testing.T) {
	s, o := shop(t)
	o.Customer.vip = false
	s.failsSaying(`(order-note (order-customer o))`, "order-note: expected a value of type order, got #<customer>")
	s.failsSaying(`(customer-is-vip #f)`, "customer-is-vip: expected a value of type customer, got #f")
	s.failsSaying(`(vip? '((name . "forged")))`, "argument 1: expected a value of type customer")
	s.failsSaying(`(set-order-document! o '("a" 1))`, "set-order-document!: argument 2: [1]: expected a string, got 1")
	s.failsSaying(`(customer-promote (order-customer o) "")`, "no reason")
	s.failsSaying(`(customer-lock (order-customer o))`, "unbound variable")
	s.gives(`(customer-promote (order-customer o) "loyal") (list (vip? (order-customer o)) (order-document o))`, "(#t ())")
}

func TestTheHostChoosesMembers(t *testing.T) {
	offered := func(options ...pontoon.TypeOption) string {
		s := start(t, pontoon.Config{})
		declare[*customer](s, "client", options...)
		return strings.Join(slices.DeleteFunc(s.Names(), func(name string) bool { return !strings.Contains(name, "client") }), " ")
	}
	for want, got := range map[string]string{
		"client?": offered(pontoon.Only()),
		"client-is-vip client-name client? set-client-name!":                             offered(pontoon.Only("Name", "IsVIP")),
		"client-limit client-name client? set-client-name!":                              offered(pontoon.Only("Name", "Credit"), pontoon.ReadOnly("Credit")),
		"client-ipv4-addr client-is-vip client-limit client-name client-promote client?": offered(pontoon.ReadOnly()),
	} {
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	in := start(t, pontoon.Config{}).Interpreter
	mentions(t, pontoon.DefineType[*customer](in, "c", pontoon.Only("Nmae")), "no field or method Nmae")
	mentions(t, pontoon.DefineType[*customer](in, "c", pontoon.Only("vip")), "no field or method vip")
	mentions(t, pontoon.DefineType[*customer](in, "c", pontoon.ReadOnly("Promote")), "Promote is a method")
	mentions(t, pontoon.DefineType[*customer](in, ""), "needs a name")
	for _, err := range []error{pontoon.DefineType[int](in, "x"), pontoon.DefineType[any](in, "x"), pontoon.DefineType[pontoon.Value](in, "x")} {
		mentions(t, err, "a type of the host's own")
	}
}

func TestInterfaceAndValueTypes(t *testing.T) {
	s := start(t, pontoon.Config{})
	declare[shape](s, "shape")
	declare[cents](s, "cents")
	sq := &square{3}
	s.define("shapes", []shape{sq, sq, nil})
	s.define("price", cents{5})
	s.gives(`(list shapes (eq? (car shapes) (cadr shapes)) (shape? (car shapes)) (shape-area (car shapes)) (shape-area (car shapes) 2))`, "((#<shape> #<shape> #f) #t #t 9 18)")
	s.gives(`(list price (cents? price) (shape? price) (cents-amount (cents-plus price price)))`, "(#<cents> #t #f 10)")
	s.failsSaying(`(set-cents-amount! price 1)`, "unbound variable")
	s.failsSaying(`(shape-area price)`, "expected a value of type shape")
}

func TestUnreadFieldsCostNothing(t *testing.T) {
	s, o := shop(t)
	rule := s.eval(`(lambda (o) (order-note o))`)
	cost := func() float64 { return testing.AllocsPerRun(20, func() { must(s.Call(t.Context(), rule, o)) }) }
	small := cost()
	if o.Document = make([]string, 100_000); cost() != small {
		t.Errorf("a call allocates %v times, and %v with a large field", small, cost())
	}
}

func TestNilComesBack(t *testing.T) {
	type hidden struct{ _ int }
	s := start(t, pontoon.Config{})
	s.define("nils", func() (*hidden, func(), io.Reader, chan int, *big.Int) { return nil, nil, nil, nil, nil })
	s.define("all-nil?", func(p *hidden, f func(), r io.Reader, c chan int, n *big.Int, m map[int]int) bool {
		return p == nil && f == nil && r == nil && c == nil && n == nil && m == nil
	})
	s.gives(`(receive values (nils) (apply all-nil? (append values '(#f))))`, "#t")
	s.define("read-from", func(r io.Reader) { r.Read(nil) })
	s.failsSaying(`(read-from #f)`, "the host's code panicked")
}

func TestConverters(t *testing.T) {
	s := start(t, pontoon.Config{})
	fraction := errors.New("a fraction of a cent")
	err := pontoon.DefineConverter(s.Interpreter,
		func(c cents) (*big.Rat, error) { return big.NewRat(c.Amount, 100), nil },
		func(r *big.Rat) (cents, error) {
			if r.Mul(r, big.NewRat(100, 1)); !r.IsInt() {
				return cents{}, fraction
			}
			return cents{r.Num().Int64()}, nil
		})
	err = errors.Join(err, pontoon.DefineConverter(s.Interpreter, nil, func(x any) (square, error) { return square{int(x.(int64))}, nil }))
	if err != nil {
		t.Fatal(err)
	}
	s.define("prices", []*cents{{150}, nil})
	s.define("show", func(c []cents, sq square) string { return fmt.Sprint(c, sq) })
	s.gives(`(list prices (show (list (* 2 (car prices))) 4))`, `((3/2 #f) "[{300}] {4}")`)
	s.failsWith(`(show '(1/1000) 4)`, fraction)
	s.failsSaying(`(show '() "x")`, "argument 2: the host's code panicked")
	s.failsSaying(`(show '() car)`, "expected plain data")
	if c, err := pontoon.As[cents](s.eval(`2`)); c.Amount != 200 || err != nil {
		t.Errorf("got %v, %v", c, err)
	}
	mentions(t, s.Define("x", square{}), "only the other way")
	mentions(t, pontoon.DefineConverter[cents, cents](s.Interpreter, nil, nil), "another one")
}

type Account struct {
	Name  string
	Admin bool
}

func (a *Account) Title() string { return a.Name }

type Premium struct {
	Account
	Level int
}

type titled interface{ Title() string }

func TestWithheldFieldsStayWithheld(t *testing.T) {
	s := start(t, pontoon.Config{})
	declare[*Account](s, "account", pontoon.Only("Name"))
	s.define("premium", &Premium{Account{"ann", true}, 1})
	s.define("admin?", func(p Premium) bool { return p.Admin })
	s.gives(`(list premium (admin? premium))`, "(((account . #<account>) (level . 1)) #t)")
	s.failsSaying(`(admin? '((admin . #t)))`, "one of the keys (account level)")
	mentions(t, pontoon.DefineType[*Account](s.Interpreter, "account", pontoon.ReadOnly()), `it is defined already, as "account"`)

	s = start(t, pontoon.Config{})
	declare[titled](s, "titled")
	s.define("accounts", []Account{{"ann", true}})
	s.define("admin?", func(a *Account) bool { return a.Admin })
	s.gives(`(list accounts (titled-title (car accounts)) (admin? (car accounts)))`, `((#<titled>) "ann" #t)`)
	s.failsSaying(`(admin? '((admin . #t)))`, "expected a value of type titled")
}

type Door struct {
	Locked bool
	Owner  Account
}

func (d *Door) Lock()   { d.Locked = true }
func (d *Door) Unlock() { d.Locked = false }

func TestATypesOwnLockIsOffered(t *testing.T) {
	s := start(t, pontoon.Config{})
	declare[*Door](s, "door")
	s.define("d", &Door{})
	s.gives(`(door-lock d) (door-locked d)`, "#t")
}

func TestATypeDeclaredByValue(t *testing.T) {
	s := start(t, pontoon.Config{})
	declare[Door](s, "door")
	declare[*Account](s, "account")
	s.define("copy", Door{})
	s.define("pointer", &Door{})
	s.define("lock!", (*Door).Lock)
	s.gives(`(lock! pointer) (lock! copy) (list (door-locked pointer) (door-locked copy))`, "(#t #f)")
	s.gives(`(set-account-admin! (door-owner copy) #t) (account-admin (door-owner copy))`, "#f")
}
