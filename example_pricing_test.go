package pontoon_test

import (
	"context"
	"fmt"
	"log"
	"math/big"

	"github.com/pontoon/pontoon"
)

type Buyer struct{ spent int }

func (b *Buyer) IsVIP() bool { return b.spent > 1000 }

type Line struct {
	Quantity int
	Price    *big.Rat
}

type Basket struct {
	Buyer *Buyer
	Lines []Line
	Note  string
}

const pricingLibrary = `
(define (field document key) (cdr (assq key document)))
(define (less amount percent) (* amount (- 1 (/ percent 100))))
(define (subtotal basket)
  (apply + (map (lambda (line) (* (line-quantity line) (line-price line)))
                (basket-lines basket))))`

const pricingRule = `
(define (price basket campaign)
  (cond ((buyer-is-vip (basket-buyer basket))
         (set-basket-note! basket (field campaign 'name))
         (less (subtotal basket) (field campaign 'percent)))
        (else (subtotal basket))))
price`

// A pricing engine loads its library once, checks a rule against it, and gives each request
// an interpreter of its own. It is safe to serve requests from many goroutines.
func Example_pricingEngine() {
	ctx := context.Background()
	check := func(err error) {
		if err != nil {
			log.Fatal(err)
		}
	}
	config := pontoon.Config{Limits: pontoon.Limits{Steps: 100_000, Memory: 8 << 20}}
	base, err := pontoon.New(config)
	check(err)
	check(pontoon.DefineType[*Basket](base, "basket", pontoon.ReadOnly("Buyer", "Lines")))
	check(pontoon.DefineType[*Line](base, "line", pontoon.ReadOnly()))
	check(pontoon.DefineType[*Buyer](base, "buyer", pontoon.Only("IsVIP")))
	_, err = base.EvalFile(ctx, "library.scm", []byte(pricingLibrary))
	check(err)
	snapshot, err := base.Snapshot()
	check(err)

	_, err = base.Compile(ctx, "draft.scm", []byte(`(define (price basket campaign) (subtotl basket))`))
	fmt.Println(err)
	rule, err := base.Compile(ctx, "rule.scm", []byte(pricingRule))
	check(err)

	// The rest is one request.
	basket := &Basket{Buyer: &Buyer{spent: 2500}, Lines: []Line{{2, big.NewRat(999, 100)}, {1, big.NewRat(5, 1)}}}
	campaign, err := pontoon.FromJSON([]byte(`{"name": "winter sale", "percent": 10}`))
	check(err)
	in, err := snapshot.New(config)
	check(err)
	price, err := in.Run(ctx, rule)
	check(err)
	result, err := in.Call(ctx, price, basket, campaign)
	check(err)
	total, err := pontoon.As[*big.Rat](result)
	check(err)
	fmt.Println(total.FloatString(2), basket.Note)
	// Output:
	// draft.scm:1:34: unbound variable: subtotl
	// 22.48 winter sale
}
