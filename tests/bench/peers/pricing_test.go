package peers

import (
	"context"
	"embed"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/dop251/goja"
	"github.com/shopspring/decimal"

	"github.com/pontoon/pontoon"
)

// A pricing request gives a rule an order and a JSON document, and gets a decimal back. The
// rule is one of a library of 100 procedures, which are the same in each language.

type Customer struct{ vip bool }

func (c *Customer) IsVIP() bool { return c.vip }

type Item struct {
	SKU      string
	Quantity int
	Price    decimal.Decimal
}

type Order struct {
	Customer *Customer
	Items    []*Item
	Placed   time.Time
	// History is never read.
	History []Item
}

const (
	campaign = `{"name": "winter", "coupon": {"code": "SNOW", "percent": 10, "minimum": 50}, "bulk": {"from": 3, "percent": 5},
		"excluded": ["sku-3", "sku-7"], "loyalty": {"percent": 2, "expires": null}, "regions": ["eu", "uk", "us"], "active": true}`
	wantedPrice = "292.45"
)

var saleEnds = time.Date(2027, 1, 1, 0, 0, 0, 0, time.UTC)

func newOrder(history int) *Order {
	order := &Order{Customer: &Customer{true}, Placed: saleEnds.AddDate(0, 0, -3), History: make([]Item, history)}
	for i := range 10 {
		order.Items = append(order.Items, &Item{fmt.Sprint("sku-", i), 1 + i%4, decimal.New(int64(999+100*i), -2)})
	}
	return order
}

//go:embed pricing
var rules embed.FS

// library returns the rules in a language, filled up to 100 procedures with ones that are not called.
func library(extension, filler string) string {
	const written = 6
	text := string(must(rules.ReadFile("pricing/rules." + extension)))
	for i := written; i < 100; i++ {
		text += strings.ReplaceAll(filler, "N", fmt.Sprint(i)) + "\n"
	}
	return text
}

func must[T any](result T, err error) T {
	check(err)
	return result
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

// A pricer does one request.
type pricer func(order *Order, document []byte) decimal.Decimal

var limited = pontoon.Config{Limits: pontoon.Limits{Steps: 1_000_000, Memory: 16 << 20}}

func pontoonWithRules() *pontoon.Interpreter {
	in := must(pontoon.New(limited))
	check(pontoon.DefineType[*Order](in, "order"))
	check(pontoon.DefineType[*Item](in, "item"))
	check(pontoon.DefineType[*Customer](in, "customer"))
	check(pontoon.DefineType[decimal.Decimal](in, "decimal"))
	check(pontoon.DefineType[time.Time](in, "time"))
	check(in.Define("decimal", decimal.New))
	check(in.Define("sale-ends", saleEnds))
	must(in.Eval(context.Background(), library("scm", `(define (rule-N item) (if (> (item-quantity item) N) (less (line-total item) N) (line-total item)))`)))
	return in
}

func priceIn(in *pontoon.Interpreter, price pontoon.Value, order *Order, document []byte) decimal.Decimal {
	return must(pontoon.As[decimal.Decimal](must(in.Call(context.Background(), price, order, must(pontoon.FromJSON(document))))))
}

func pontoonPricer() pricer {
	in := pontoonWithRules()
	price := must(in.Lookup("price"))
	return func(order *Order, document []byte) decimal.Decimal { return priceIn(in, price, order, document) }
}

func snapshotPricer() pricer {
	snapshot := must(pontoonWithRules().Snapshot())
	return func(order *Order, document []byte) decimal.Decimal {
		in := must(snapshot.New(limited))
		return priceIn(in, must(in.Lookup("price")), order, document)
	}
}

// gojaPricer uses goja's own binding of Go values, which is by reflection as Pontoon's is.
func gojaPricer() pricer {
	vm := goja.New()
	check(vm.Set("decimal", decimal.New))
	check(vm.Set("saleEnds", saleEnds))
	must(vm.RunString(library("js", `function ruleN(item) { return item.Quantity > N ? less(lineTotal(item), N) : lineTotal(item) }`)))
	price, _ := goja.AssertFunction(vm.Get("price"))
	parse, _ := goja.AssertFunction(vm.Get("JSON").ToObject(vm).Get("parse"))
	return func(order *Order, document []byte) decimal.Decimal {
		parsed := must(parse(goja.Undefined(), vm.ToValue(string(document))))
		return must(price(goja.Undefined(), vm.ToValue(order), parsed)).Export().(decimal.Decimal)
	}
}

var pricers = []struct {
	name    string
	start   func() pricer
	history int
}{
	{"pontoon", pontoonPricer, 0},
	{"pontoon-unread-history", pontoonPricer, 100_000},
	{"pontoon-from-snapshot", snapshotPricer, 0},
	{"goja", gojaPricer, 0},
	{"gopher-lua", luaPricer, 0},
	{"starlark-go", starlarkPricer, 0},
}

func TestAllGiveOnePrice(t *testing.T) {
	for _, p := range pricers {
		if got := p.start()(newOrder(p.history), []byte(campaign)); got.String() != wantedPrice {
			t.Errorf("%s gives %s, want %s", p.name, got, wantedPrice)
		}
	}
}

func BenchmarkPricing(b *testing.B) {
	for _, p := range pricers {
		b.Run(p.name, func(b *testing.B) {
			price, order, document := p.start(), newOrder(p.history), []byte(campaign)
			b.ReportAllocs()
			for b.Loop() {
				price(order, document)
			}
		})
	}
}
