package engine

import (
	"fmt"
	"testing"
)

func (p *fakePage) stack(cards ...int) {
	p.engine.table.deal = func() (card int) {
		card, cards = cards[0], cards[1:]
		return card
	}
}

func TestTheRulesOfTheTable(t *testing.T) {
	const ownHands = `(define (make-hand card total) (vector card total))
		(define (hand-visible-card hand) (vector-ref hand 0))
		(define (hand-total hand) (vector-ref hand 1))
		(define (copycat hand card) (< (hand-total hand) (+ card 10)))
		(car "a mistake elsewhere")`
	p := newPage(t, false)
	for _, c := range []struct {
		house seat
		deck  []int
		plays []string
		want  string
	}{
		{seat{Limit: 16}, []int{6, 8, 4, 7, 10}, []string{"hit", "hit", "stand"}, "{[6 4 7] [8 10] 2}"},
		{seat{Limit: 16}, []int{10, 8, 8, 10}, []string{"hit", "stand"}, "{[10 8] [8 10] 2}"},
		{seat{Limit: 16}, []int{10, 8, 9, 8}, []string{"hit", "stand"}, "{[10 9] [8 8] 1}"},
		{seat{Limit: 16}, []int{10, 8, 10, 2}, []string{"hit", "hit"}, "{[10 10 2] [8] 2}"},
		{seat{Limit: 16}, []int{2, 8, 7, 7}, []string{"stand"}, "{[2] [8 7 7] 1}"},
		{seat{Code: "copycat"}, []int{2, 8, 3, 1}, []string{"stand"}, "{[2] [8 3 1] 2}"},
	} {
		p.stack(c.deck...)
		o := p.do(request{Type: "deal", Program: program(ownHands), House: c.house})
		for _, play := range c.plays {
			o = p.do(request{Type: play})
		}
		if o.Game == nil || fmt.Sprint(*o.Game) != c.want {
			t.Errorf("with %v: got %v, %+v; want %s", c.deck, o.Game, o.Failure, c.want)
		}
	}
	p.wantFailure(p.do(request{Type: "hit"}), "no game is in play")
	p.wantFailure(p.do(request{Type: "deal", Program: program(""), House: seat{Code: "car"}}), "expected a strategy")
	p.wantFailure(p.do(request{Type: "deal", Program: program(""), House: seat{Code: "(stop-at 16)"}}), "unbound variable: stop-at")
}

func TestOdds(t *testing.T) {
	p := newPage(t, true)
	odds := func(player string) outcome {
		return p.do(request{Type: "odds", Program: program("(define (shy hand card) (< (hand-visible-card hand) card))"), House: seat{Limit: 16}, Player: seat{Code: player}})
	}
	if o := odds("(stop-at 16)").Odds; o.Player.Percent != "42.46" || o.Best.Percent != "45.26" || o.Charts["player"] != o.Charts["house"] {
		t.Errorf("the odds are %+v", o)
	}
	if chart := odds("shy").Odds.Charts["player"]; chart[0][2] != "S??HHHHHHH" || chart[5][2] != "          " || chart[5][4] != "SSSSSHHHHH" {
		t.Errorf("the charts are %q", chart)
	}
	p.wantFailure(odds("hit?"), "reads input")
	p.stopsWhen = atOnce
	if o := odds("(lambda (hand card) (let loop () (loop)))"); !o.Stopped {
		t.Errorf("an endless strategy gave %+v", o)
	}
}
