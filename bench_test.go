package pontoon_test

import (
	"errors"
	"fmt"
	"runtime/metrics"
	"testing"

	"github.com/pontoon/pontoon"
)

func BenchmarkNew(b *testing.B) {
	start(b, pontoon.Config{})
	b.ReportAllocs()
	for b.Loop() {
		must(pontoon.New(pontoon.Config{}))
	}
}

func BenchmarkCall(b *testing.B) {
	s := start(b, pontoon.Config{})
	add := s.eval(`(lambda (a b) (+ a b))`)
	b.ReportAllocs()
	for b.Loop() {
		must(s.Call(b.Context(), add, 1, 2))
	}
}

func BenchmarkHostFunction(b *testing.B) {
	s := start(b, pontoon.Config{})
	s.define("add", func(a, b int) int { return a + b })
	repeat := s.eval(`(lambda (n) (do ((i 0 (add i 1))) ((= i n))))`)
	b.ReportAllocs()
	b.ResetTimer()
	must(s.Call(b.Context(), repeat, b.N))
}

const (
	benchLimit = 64 << 20
	pairSize   = 32
)

// BenchmarkNearlyFull makes 64 MiB of garbage while holding 90% of that in a list.
func BenchmarkNearlyFull(b *testing.B) {
	for _, limit := range []int64{0, benchLimit} {
		b.Run(fmt.Sprintf("limit=%dMiB", limit>>20), func(b *testing.B) {
			s := limited(b, pontoon.Limits{Memory: limit})
			s.eval(fmt.Sprintf(`(define held (make-list %d 0)) (define last #f)`, benchLimit*9/10/pairSize))
			churn := s.eval(`(lambda (n) (do ((i 0 (+ i 1))) ((= i n)) (set! last (cons i i))))`)
			for b.Loop() {
				must(s.Call(b.Context(), churn, benchLimit/pairSize))
			}
		})
	}
}

// BenchmarkOvershoot reports the memory that Go takes from the system, as a
// multiple of the limit, for the worst script: it holds nearly the limit, makes
// garbage, and then hoards. Run it alone, since that memory is never given back.
func BenchmarkOvershoot(b *testing.B) {
	taken := []metrics.Sample{{Name: "/memory/classes/total:bytes"}}
	metrics.Read(taken)
	before := taken[0].Value.Uint64()
	for b.Loop() {
		_, err := limited(b, pontoon.Limits{Memory: benchLimit}).Eval(b.Context(), fmt.Sprintf(`
			(define held (make-list %d 0))
			(define last #f)
			(do ((i 0 (+ i 1))) ((= i 10000000)) (set! last (cons i i)))
			(do () (#f) (set! held (cons 0 held)) (set! last (cons 0 0)))`, benchLimit*99/100/pairSize))
		if !errors.Is(err, pontoon.ErrMemory) {
			b.Fatal(err)
		}
	}
	metrics.Read(taken)
	b.ReportMetric(float64(taken[0].Value.Uint64()-before)/benchLimit, "×limit")
}
