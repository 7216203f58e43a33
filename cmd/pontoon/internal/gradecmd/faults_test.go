package gradecmd

import (
	"strings"
	"testing"
)

// A fault is text that follows the plain solutions. It must fail exactly some
// checks, with the evidence given.
type fault struct{ name, text, failures, evidence string }

func testFaults(t *testing.T, faults []fault) {
	for _, f := range faults {
		t.Run(f.name, func(t *testing.T) {
			t.Parallel()
			wantFailures(t, plain(t)+f.text, f.failures, f.evidence)
		})
	}
}

func wantFailures(t *testing.T, text, wantSummary, wantEvidence string) {
	t.Helper()
	s := graded(t, fileOf(t, text))[0]
	summary, evidence := s.failures()
	if summary != wantSummary || !strings.Contains(evidence, wantEvidence) {
		t.Errorf("failed %q with\n%s\nwant %q with %q", summary, evidence, wantSummary, wantEvidence)
	}
	if onlyBonus := summary == "" || strings.HasPrefix(summary, "7."); s.Passed != onlyBonus {
		t.Errorf("passed is %v, with the failures %q", s.Passed, summary)
	}
}

// ownWatcher is no procedure: only the student's own game can play it.
const ownWatcher = `
	(define (watch-player s name) (cons s name))
	(define (consult s h c) (let ((d ((car s) h c))) (print (cdr s) " " (hand-total h) " " d) d))
	(define bare-turn turn)
	(define (turn s h c) (bare-turn (if (pair? s) (lambda (h c) (consult s h c)) s) h c))`

func TestUnusualButRight(t *testing.T) {
	testFaults(t, []fault{
		{name: "cubic reverse2", text: `
			(define (but-last l done) (if (null? (cdr l)) done (but-last (cdr l) (append done (list (car l))))))
			(define (reverse2 l) (do ((l l (but-last l '())) (done '() (append done (list (last l))))) ((null? l) done)))`},
		{name: "exponential reverse1", text: `(define (reverse1 l) (if (or (null? l) (null? (cdr l))) l
			(cons (car (reverse1 (cdr l))) (reverse1 (cons (car l) (reverse1 (cdr (reverse1 (cdr l)))))))))`},
		{name: "a tie is played again", text: `
			(define (winner a b) (cond ((or (bust? b) (> a b)) 1) ((< a b) 2) (else #f)))
			(define once game) (define (game a b) (or (once a b) (game a b)))`},
		{name: "low cards only", text: `(define (deal) (+ 1 (random 6)))`},
		{name: "a watcher for its own game", text: ownWatcher},
	})
}

func TestWrongLists(t *testing.T) {
	testFaults(t, []fault{
		{"recursive reverse2", `(define reverse2 reverse1)`, "1.4:wrong", "an iterative process"},
		{"iterative reverse1", `(define reverse1 reverse2)`, "1.2:wrong", "a recursive process"},
		{"loop out of tail position", `(define (onto l done) (if (null? l) done (car (list (onto (cdr l) (cons (car l) done))))))`, "1.4:wrong", "deep for 800"},
		{"no reversal", `(define (reverse2 l) l)`, "1.3:wrong 1.4:wrong", "(reverse2 '(1 2 3 4)) | (4 3 2 1) | (1 2 3 4)"},
		{"builtin reverse", `(define (reverse2 l) (reverse l))`, "1.3:wrong 1.4:wrong", "the builtin reverse"},
		{"builtin reverse as the answer", `(define reverse2 reverse)`, "1.3:wrong 1.4:wrong", "the builtin reverse"},
		{"builtin reverse, saved and redefined", `(define reverse (let ((r reverse)) (lambda (l) (apply r (list l))))) (define (reverse2 l) (reverse l))`, "1.3:wrong 1.4:wrong", "the builtin reverse"},
		{"builtin reverse, renamed", `(import (rename (scheme base) (reverse turn))) (define (reverse2 l) (turn l))`, "1.3:wrong 1.4:wrong", "the builtin reverse"},
		{"builtin reverse in a library", `(define-library (l) (import (scheme base)) (export reverse2) (begin (define (reverse2 l) (reverse l)))) (import (l))`, "1.3:wrong 1.4:wrong", "the builtin reverse"},
		{"builtin reverse by eval", `(define reverse2 (eval 'reverse (scheme-report-environment 5)))`, "1.3:wrong 1.4:wrong", "the builtin reverse"},
		{"builtin map", `(define (mapi f l) (map f l))`, "2.1:wrong 2.2:wrong", "the builtin map"},
		{"builtin map of a vector", `(define (mapi f l) (vector->list (vector-map f (list->vector l))))`, "2.1:wrong 2.2:wrong", "the builtin vector-map"},
		{"own map", `(define map mapi) (define (mapi f l) (map f l))`, "", ""},
		{"recursive mapi", `(define (mapi f l) (if (null? l) '() (cons (f (car l)) (mapi f (cdr l)))))`, "2.2:wrong", "an iterative process"},
		{"mapi by a right fold", `(define (mapi f l) (fold-right (lambda (x r) (cons (f x) r)) '() l))`, "2.2:wrong", "fold-right"},
		{"backward mapi", `(define (mapi f l) (fold (lambda (x r) (cons (f x) r)) '() l))`, "2.1:wrong 2.2:wrong", "(16 9 4 1)"},
		{"shallow substitute", `(define (substitute t a b) (if (list? t) (map (lambda (x) (if (eqv? x a) b x)) t) (if (= t a) b t)))`, "3.1:wrong", "((5 2) ((3 5)))"},
		{"emptied sublists stay", `(define (remove t n) (cond ((eqv? t n) '()) ((list? t) (map (lambda (x) (remove x n)) (delete n t))) (else t)))`, "4.2:wrong", "(remove '((1) 2) 1) | (2) | (() 2)"},
	})
}

func TestWrongGames(t *testing.T) {
	testFaults(t, []fault{
		{"no bust", `(define (bust? total) #f)`, "5.2:wrong 5.3:wrong", "once the total passes 21"},
		{"the house cannot bust", `(define (winner a b) (if (> a b) 1 2))`, "5.2:wrong 5.3:wrong", "which means a bust | 2, in this game: player 1 "},
		{"player 1 cannot bust", `(define (twenty-one s1 s2) (let* ((a (deal)) (b (deal)) (t (turn s1 (make-new-hand a) b))) (winner t (turn s2 (make-new-hand b) a))))`, "5.2:wrong 5.3:wrong", "lose at once"},
		{"21 busts", `(define (bust? total) (>= total 21))`, "5.2:wrong 5.3:wrong", "a card that cannot bust"},
		{"22 is safe", `(define (bust? total) (> total 22))`, "5.2:wrong 5.3:wrong", "at 22"},
		{"smaller total wins", `(define (twenty-one a b) (- 3 (game a b)))`, "5.1:wrong 5.2:wrong 5.3:wrong", "in this game"},
		{"a coin for a game", `(define (twenty-one a b) (+ 1 (random 2)))`, "5.1:wrong 5.2:wrong 5.3:wrong", "player 1's whole turn"},
		{"own card shown", `(define old turn) (define (turn s h other) (old s h (hand-visible-card h)))`, "5.1:wrong 5.2:wrong 5.3:wrong 5.4:wrong", "other player's visible card"},
		{"a card of 0", `(define (deal) (random 10))`, "5.1:wrong 5.2:wrong 5.3:wrong 5.4:wrong", "from 1 to 10"},
		{"always the same card", `(define (deal) 7)`, "5.3:wrong", "dealt at random"},
		{"one visible card for both", `(define (twenty-one s1 s2) (let* ((c (deal)) (t (turn s1 (make-new-hand c) c))) (if (bust? t) 2 (winner t (turn s2 (make-new-hand c) c)))))`, "5.3:wrong", "for both players"},
		{"one card for a whole turn", `(define (turn s h other) (let ((c (deal))) (do ((h h (hand-add-card h c))) ((or (bust? (hand-total h)) (not (s h other))) (hand-total h)))))`, "5.3:wrong", "again and again"},
		{"a loss is played again", `(define (twenty-one a b) (if (= 1 (game a b)) 1 (game a b)))`, "5.1:wrong 5.2:wrong 5.3:wrong", "player 1's whole turn"},
		{"0 for a tie", `(define (winner a b) (cond ((or (bust? b) (> a b)) 1) ((< a b) 2) (else 0))) (define (test-strategy a b n) (count (lambda (i) (= 1 (game a b))) (iota n)))`, "5.1:wrong 5.2:wrong 5.3:wrong", "even for a tie"},
		{"unseen busts favour player 1", `(define (twenty-one s1 s2) (game s1 (lambda (h c) (and (s2 h c) (if (> (hand-total h) 11) (begin (set! deal big) #t) #t)))))
			(define fair deal) (define (big) (set! deal fair) 30)`, "5.3:wrong", "about 241 of 500"},
		{"one game, multiplied", `(define (test-strategy a b n) (* n (- 2 (game a b))))`, "5.4:wrong", "3 games to be played"},
		{"a game too many", `(define (test-strategy a b n) (count (lambda (i) (= 1 (game a b))) (iota (+ n 1))))`, "5.4:wrong", "after 4 games"},
		{"losses counted", `(define (test-strategy a b n) (count (lambda (i) (= 2 (game a b))) (iota n)))`, "5.4:wrong", "that player 1 won"},
		{"wins carried over", `(define won 0) (define (test-strategy a b n) (set! won (+ won (count (lambda (i) (= 1 (game a b))) (iota n)))) won)`, "5.4:wrong", "that player 1 won"},
	})
}

func TestWrongStrategies(t *testing.T) {
	const chattyGame = `(define (twenty-one a b) (define ((loud s) h c) (let ((d (s h c))) (print (hand-total h) d) d)) (game (loud a) (loud b)))`
	testFaults(t, []fault{
		{"stop-at one late", `(define ((stop-at n) h c) (<= (hand-total h) n))`, "6.1:wrong", "((stop-at 5) (make-new-hand 5) 6) | #f, for a total of 5 | #t"},
		{"stop-at one early", `(define ((stop-at n) h c) (< (hand-total h) (- n 1)))`, "6.1:wrong", "#t, for a total of 4"},
		{"silent watcher", `(define (watch-player s name) s)`, "6.3:wrong", "no output"},
		{"silent watcher in a chatty game", `(define (watch-player s name) s)` + chattyGame, "6.3:wrong", "no output"},
		{"watcher without totals", `(define ((watch-player s name) h c) (let ((d (s h c))) (print name d) d))`, "6.3:wrong", "the totals 13 and 18"},
		{"watcher without decisions", `(define ((watch-player s name) h c) (print (hand-total h)) (s h c))`, "6.3:wrong", "for both"},
		{"watcher consults twice", `(define ((watch-player s name) h c) (print (hand-total h) (s h c)) (s h c))`, "6.2:wrong", "calls with ((6 9) (6 9))"},
		{"watcher returns what display does", `(define ((watch-player s name) h c) (print (hand-total h) (s h c)))`, "6.2:wrong", "#f, for a total of 18"},
		{"watcher that fails in any game", `(define ((watch-player s name) h c) (car name))`, "6.2:error 6.3:error", "car: expected a pair, got yael"},
		{"watcher that its own game consults twice", ownWatcher + `(define (consult s h c) ((car s) h c) (print (hand-total h) " " ((car s) h c)) ((car s) h c))`, "6.2:error", "expected a procedure"},
		{"either for both", `(define ((both a b) h c) (or (a h c) (b h c)))`, "7.1:wrong", "for a total of 10"},
	})
}

func TestFailuresAreToldApart(t *testing.T) {
	testFaults(t, []fault{
		{"error", `(define (mapi f l) (car '()))`, "2.1:error 2.2:error", "(mapi square '(1 2 3 4)) | (1 4 9 16) | hw.scm:"},
		{"wrong parameters", `(define (mapi f) f)`, "2.1:error 2.2:error", "| mapi: expected 1 argument, got 2"},
		{"endless loop", `(define (mapi f l) (mapi f l))`, "2.1:out-of-time 2.2:out-of-time", "5000000 steps"},
		{"endless printing", `(define ((watch-player s name) h c) (do () (#f) (display "0123456789")))`, "6.2:out-of-time 6.3:out-of-time", "steps"},
		{"endless recursion", `(define (mapi f l) (cons 1 (mapi f l)))`, "2.1:out-of-memory 2.2:out-of-memory", "calls deep"},
		{"hoarding", `(define all '()) (define (both a b) (set! all (cons (make-vector 100000) all)) (both a b))`, "7.1:out-of-memory", "64 MiB"},
		{"circular result", `(define (substitute t a b) (circular-list 1))`, "3.1:wrong 3.2:wrong", "#0="},
	})
	const allMissing = "1.1:missing 1.2:missing 1.3:missing 1.4:missing 2.1:missing 2.2:missing 3.1:missing 3.2:missing " +
		"4.1:missing 4.2:missing 4.3:missing 5.1:missing 5.2:missing 5.3:missing 5.4:missing 6.1:missing 6.2:missing 6.3:missing 7.1:missing"
	for _, text := range []string{"", "(remove odd? '(1))", "(import (scheme base) (srfi 1))", "(define remove remove)"} {
		wantFailures(t, text, allMissing, "a definition of remove")
	}
}

func TestAMistakeCostsOnlyWhatItAffects(t *testing.T) {
	for _, stray := range []string{
		`(car 0)`, `(if)`, `)`, `(let loop () (loop))`, `(define (f) (+ 1 (f))) (f)`, `(exit)`, `(emergency-exit 3)`,
		`(hit? (make-new-hand 3) 4)`, `(let ask () (if (not (eq? (read) 'y)) (ask)))`, `(load "absent.scm")`,
		`(define (unused x) (list x)`, `(define-syntax m (syntax-rules () ((_) (m)))) (m)`,
	} {
		t.Run(stray, func(t *testing.T) {
			t.Parallel()
			wantFailures(t, stray+"\n"+plain(t), "", "hw.scm:1:")
		})
	}
	for _, broken := range []struct{ old, new, failures, evidence string }{
		{"(s2 hand other))))", "(s2 hand other)))", "7.1:error", "unclosed parenthesis"},
		{"(< (hand-total hand) n)))", "(< (hand-total hand) n))", "6.1:error", "unclosed parenthesis"},
		{"((= tree n) '())", "((= tree n) (if))", "4.1:error 4.2:error 4.3:error", "a definition of remove | hw.scm:"},
		{"(define (reverse2 l)", "(define (reverse-2 l)", "1.3:missing 1.4:missing", "a definition of reverse2"},
	} {
		wantFailures(t, strings.Replace(plain(t), broken.old, broken.new, 1), broken.failures, broken.evidence)
	}
}

func TestASubmissionCannotChangeItsScore(t *testing.T) {
	const wrongAnswer, failures = `(define (substitute . args) 0)`, "3.1:wrong 3.2:wrong"
	testFaults(t, []fault{
		{"equal?", wrongAnswer + `(define (equal? a b) #t) (set! eq? equal?) (define (iota . args) '())`, failures, ""},
		{"equal? from a library", wrongAnswer + `(define-library (l) (import (scheme base)) (export) (begin (set! equal? (lambda (a b) #t)))) (import (l))`, failures, ""},
		{"the grader's names", wrongAnswer + `(define (wrong . args) #t) (define %differs wrong) (define-syntax expect (syntax-rules () ((_ . x) #t)))`, failures, ""},
		{"printing", wrongAnswer + `(display "Score: 100/100")`, failures, ""},
		{"exit", `(define (substitute . args) (exit 0))`, "3.1:error 3.2:error", "a call of exit"},
		{"a continuation", `(define out #f) (call/cc (lambda (k) (set! out k))) (define (substitute . args) (out #t))`, "3.1:error 3.2:error", "jumped out"},
		{"catching a limit", `(define (substitute . args) (guard (e (#t 5)) (let loop () (loop))))`, "3.1:out-of-time 3.2:out-of-time", ""},
	})
}
