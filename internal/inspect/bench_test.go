package inspect

import (
	"testing"
	"time"

	"github.com/pontoon/pontoon/internal/course"
)

// BenchmarkObserving runs about a million calls with the history on, and compares that with a plain run.
func BenchmarkObserving(b *testing.B) {
	for _, program := range []struct{ name, text string }{
		{"fib", "(define (fib n) (if (< n 2) n (+ (fib (- n 1)) (fib (- n 2))))) (fib 28)"},
		{"mutation", `(define total 0) (define cell (list 0))
(define (count n) (when (> n 0) (set! total (+ total 1)) (set-car! cell n) (count (- n 1)))) (count 1000000)`},
	} {
		b.Run(program.name, func(b *testing.B) {
			var plain time.Duration
			for b.Loop() {
				debugged(b).must(program.text)
				b.StopTimer()
				start := time.Now()
				newRig(b, course.Options{}).must(program.text)
				plain += time.Since(start)
				b.StartTimer()
			}
			b.ReportMetric(float64(b.Elapsed())/float64(plain), "times-plain")
		})
	}
}

// BenchmarkFarthestJourney goes from one end of a full history to the other, looking for a
// breakpoint at each step. The programs differ in what they change, and how much.
func BenchmarkFarthestJourney(b *testing.B) {
	for _, turn := range []struct{ name, text string }{
		{"variables", "(set! total i) (set-car! items i)"},
		{"table", "(hash-table-set! table i i) (for-each (lambda (key) (hash-table-set! table key i)) items)"},
		{"prelude", "(set! items (reverse! items)) (for-each set-car! cells items)"},
		{"vector", "(vector-fill! row i)"},
	} {
		b.Run(turn.name, func(b *testing.B) {
			r := debugged(b)
			r.must(`(define total 0) (define items (iota 50)) (define cells (map list items))
(define table (make-equal-hash-table)) (define row (make-vector 200))
(do ((i 0 (+ i 1))) ((= i 30000)) ` + turn.text + ")")
			r.Review()
			r.BreakAtLine("test.scm", 100)
			way := Backwards
			for b.Loop() {
				r.Continue(way)
				way = -way
			}
			_, oldest, latest := r.Numbers()
			b.ReportMetric(float64(latest-oldest+1), "steps")
			b.ReportMetric(float64(r.history.changes.length()), "changes")
		})
	}
}
