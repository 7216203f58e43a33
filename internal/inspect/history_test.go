package inspect

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"github.com/pontoon/pontoon/internal/course"
	"github.com/pontoon/pontoon/internal/printer"
	"github.com/pontoon/pontoon/internal/value"
)

const mutableWorld = `
(define-record-type point (make-point x y) point? (x x-of set-x!) (y y-of set-y!))
(define (from n) (cons-stream n (from (+ n (random 3)))))
(define (make-counter count) (lambda () (set! count (+ count 1)) count))
(define total 0)
(define items (list 1 2 3 4))
(define row (make-vector 4 0))
(define text (make-string 4 #\a))
(define bytes (make-bytevector 4 0))
(define spot (make-point 0 0))
(define table (make-equal-hash-table))
(define numbers (from 0))
(define promise (delay (random 9)))
(define counter (make-counter 0))
(define (second-of items) (cadr items))
`

// mutations stay valid in any order. Each N is a number from 0 to 3.
var mutations = []string{
	"(set! total (+ total N))", "(set! local (list N total))", "(counter)", "(display (random 100))",
	"(set-car! items N)", "(set-cdr! (cdddr items) (list N))", "(list-set! items N total)", "(append! (list N) items (list N))",
	"(set! items (reverse! items))", "(apply set-car! (list (cdr items) N))", "(for-each set-car! (list items) '(N))",
	"(vector-set! row N (random 9))", "(vector-fill! row N)", "(vector-copy! row 1 (vector N N 7))", "(sort! row <)",
	"(vector-copy! row 1 row 0 3)", `(string-set! text N #\λ)`, `(string-fill! text #\z N)`, `(string-copy! text 1 "NN")`,
	"(bytevector-u8-set! bytes N N)", "(bytevector-copy! bytes 2 (bytevector N N))", "(read-bytevector! bytes (open-input-bytevector (bytevector N 9)))",
	"(set-x! spot N)", "(set-y! spot spot)", "(hash-table-set! table (list N N) total)", "(hash-table-delete! table (list N N))",
	"(hash-table-update!/default table N (lambda (n) (+ n 1)) 0)", "(hash-table-clear! table)",
	"(do ((i 0 (+ i 1))) ((= i 1N)) (hash-table-set! table i N))", "(for-each (lambda (key) (hash-table-delete! table key)) (iota 1N))",
	"(stream-ref numbers (* 2 N))", "(force promise)", "(set! promise (delay-force (delay (counter))))",
	"(set! cadr (lambda (items) N))", "(set! local (second-of items))", "(eval '(define madeN N) system-global-environment)",
	"(let () (define a N) (define (b) a) (set! a (b)) (set! local b))",
	"(let ((turns 0) (again #f)) (call/cc (lambda (k) (set! again k))) (set! turns (+ turns 1)) (if (< turns N) (again #f)))",
	"(guard (e (#t (set! total 0))) (vector-set! row (+ N N) 1))",
	"(parallel-execute (lambda () (set! total (+ total N))) (lambda () (set! total (- total 1)) (set-x! spot total)))",
}

func randomMutation(random *rand.Rand) string {
	mutation := mutations[random.IntN(len(mutations))]
	for strings.Contains(mutation, "N") {
		mutation = strings.Replace(mutation, "N", strconv.Itoa(random.IntN(4)), 1)
	}
	return mutation
}

// state writes out all that the globals and the calls in progress can reach.
func (r *rig) state() string {
	var text strings.Builder
	environments, seen := r.in.Host().Environments, map[value.Value]int{}
	var write func(values ...value.Value)
	writeBindings := func(bindings []value.Binding) {
		for _, binding := range bindings {
			text.WriteString("\n" + binding.Name + "=")
			write(binding.Value)
		}
	}
	writeFrames := func(frame *value.Frame) {
		for ; frame != nil; frame = frame.Parent {
			writeBindings(frame.Bindings())
		}
	}
	write = func(values ...value.Value) {
		text.WriteString("(")
		for _, v := range values {
			if number, again := seen[v]; again {
				fmt.Fprintf(&text, "#%d ", number)
				continue
			}
			seen[v] = len(seen)
			switch procedure, isUsers := environments.Procedure(v); {
			case v.IsPair():
				write(v.Car(), v.Cdr())
			case v.Is(value.KindRecord):
				_, fields := v.Record()
				write(fields...)
			case v.Is(value.KindTable):
				for key, content := range v.Table().All() {
					found, _, _ := v.Table().Get(value.Unmetered{}, key)
					write(key, content, found, value.Int(v.Table().Len()))
				}
			case isUsers:
				text.WriteString(procedure.Span.String())
				writeFrames(procedure.Frame)
			default:
				text.WriteString(printer.Brief(v) + " ")
			}
		}
		text.WriteString(")")
	}
	writeBindings(environments.Globals())
	for at := range r.Step().Stack {
		writeFrames(at.Frame)
	}
	return text.String()
}

// Each state is first recorded as the program reaches it. Now and then the user wanders through
// the past and changes things there, and yet the program must end as a plain run does.
func TestEveryStepIsFoundAsItWas(t *testing.T) {
	for seed := range uint64(16) {
		random := rand.New(rand.NewPCG(seed, 14))
		program := "(define (work local)"
		for range 25 {
			program += "\n" + randomMutation(random)
		}
		program += ") (work 0) (work 1) (write (list total items row text bytes (x-of spot) (hash-table->alist table) (counter) (random 1000)))"

		r, states := debugged(t), map[int64]string{}
		r.must(mutableWorld)
		wander := func() {
			_, _, latest := r.Numbers()
			for range 5 {
				r.GoTo(latest - random.Int64N(int64(len(states))))
				if r.InPast() && random.IntN(3) == 0 {
					r.ask("(let ((local 0)) " + strings.NewReplacer("display", "list", "made", "total").Replace(randomMutation(random)) + ")")
				}
				if number, _, _ := r.Numbers(); r.state() != states[number] {
					t.Fatalf("seed %d, step %d, %s\n%s\ngot:%s\nwant:%s", seed, number, r.here(), program, r.state(), states[number])
				}
			}
			r.GoTo(latest)
		}
		r.onStop = func(Reason) error {
			number, _, _ := r.Numbers()
			if states[number] = r.state(); random.IntN(20) == 0 {
				wander()
			}
			r.Into(Forwards, 1)
			return nil
		}
		r.StopAtNextStep()
		r.must(program)
		r.Review()
		wander()

		plain := newRig(t, course.Options{})
		plain.must(mutableWorld)
		if plain.must(program); r.out.String() != plain.out.String() || len(states) < 100 {
			t.Fatalf("seed %d, %d steps:\n%s\nobserved: %s\nplain:    %s", seed, len(states), program, r.out, plain.out)
		}
	}
}

func TestGoingBackRepeatsNoOutputAndAsksNothingAgain(t *testing.T) {
	r := newRig(t, course.Options{Observed: true, Stdin: strings.NewReader("first second")})
	r.onStop = func(Reason) error {
		drawn := r.ask("n")
		if r.Continue(Backwards) != AtOldest || r.Continue(Forwards) != AtBreakpoint {
			t.Error("the journey did not go to the start and back")
		}
		r.wantAnswer("(list word n)", "(first "+drawn+")")
		return nil
	}
	r.must("(let ((word (read)) (n (random 1000000))) (display word) (bkpt) (display (read)))")
	if r.out.String() != "firstsecond" {
		t.Errorf("the output was %q", r.out)
	}
}

func TestTheLatestStepsAreKept(t *testing.T) {
	r := debugged(t)
	r.must("(define total 0) (do ((i 0 (+ i 1))) ((= i 50000)) (set! total (+ i 1)))")
	r.Review()
	_, oldest, latest := r.Numbers()
	if latest-oldest < 100_000 || oldest == 1 {
		t.Fatalf("steps %d to %d are kept", oldest, latest)
	}
	if r.Continue(Backwards) != AtOldest {
		t.Error("the history has no end")
	}
	r.wantAnswer("(list (<= 0 (- total i) 1) (< 0 i 40000))", "(#t #t)")
	r.Leave()
	if got := r.must("total"); got != "50000" {
		t.Errorf("afterwards, total is %s", got)
	}
}

// Go's own count of the heap shows what the history and the calls keep alive.
func TestLongRunsTakeBoundedMemory(t *testing.T) {
	for _, loop := range []struct {
		body  string
		turns int
	}{
		{"NEXT", 40_000}, {"(apply spin (list (- n 1) s))", 40_000}, {"(call/cc (lambda (k) NEXT))", 40_000},
		{"(let ((s (stream-cdr s))) NEXT)", 40_000}, {"(any (lambda (x) NEXT) '(1))", 40_000},
		{"(begin (vector-fill! big n) NEXT)", 300}, {"(begin (make-vector 10000 n) NEXT)", 300},
	} {
		r := newRig(t, course.Options{Observed: true, Limits: value.Limits{Depth: 20, Memory: 32 << 20}})
		var heaps []int64
		r.onStop = func(Reason) error {
			var stats runtime.MemStats
			runtime.GC()
			runtime.ReadMemStats(&stats)
			if heaps = append(heaps, int64(stats.HeapAlloc)); r.Step().Call.Depth != 1 {
				t.Errorf("%s: %d calls are in progress", loop.body, r.Step().Call.Depth)
			}
			return nil
		}
		r.must(`(define big (make-vector 10000)) (define (from n) (cons-stream n (from (+ n 1))))
(define (spin n s) (if (= n 0) (bkpt) ` + strings.ReplaceAll(loop.body, "NEXT", "(spin (- n 1) s)") + "))")
		r.must(fmt.Sprintf("(spin %d (from 0)) (spin %d (from 0))", loop.turns, 3*loop.turns))
		if growth := heaps[1] - heaps[0]; growth > 1<<20 {
			t.Errorf("%s: the heap grew by %d bytes", loop.body, growth)
		}
	}
}
