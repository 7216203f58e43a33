package eval

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// A generator writes programs that always end, and that use whatever the
// optimiser treats specially. Most values are numbers, so that errors are the
// exception.
type generator struct {
	*rand.Rand
	names int
}

const generatedPreamble = `
(define-record-type box (box content) box? (content content set-content!))
(define (first p) (car p))
(define (third v) (vector-ref v 2))
(define (join a b) (cons a b))
(define (times a b) (* a b))
(define (note x) (write x) (display " ") x)
(define (tagged? e tag) (and (pair? e) (eq? (car e) tag)))
(define (sum? e) (tagged? e 'sum))
(define (product? e) (if (pair? e) (eq? 'product (car e)) #f))
(define (last? e) (null? (cdr e)))
(define (unit? e) (eqv? (cadr e) 1))
(define (atom? e) (not (pair? e)))
(define (more? e) (not (last? e)))
(define (change!) (if (= (begin (set! changes (inc changes)) changes) 40) (set! tagged? (lambda (e tag) (pair? e))))
  (if (= changes 11) (set! same (lambda (x) (if (box? x) (box 8) x))))
  (if (= changes 7) (set! or-else (lambda all 6)))
  changes)
(define (headed? tag e) (if (pair? e) (eq? (car e) tag) (error "no head:" e)))
(define (or-else x #!optional y . more) (if (default-object? y) (if (null? more) x 0) y))
(define (shared) '(1 2))
(define (add! n) (set! total (remainder (+ total n) 100)) total)
(define (second! p x) (set-car! (cdr p) x) x)
(define head car)
(define (same x) x)
(define (spread f . all) (apply f all))
(define changes 0)
(define total 0)
`

func (g *generator) pick(choices ...string) string { return choices[g.IntN(len(choices))] }

func (g *generator) fresh() string {
	g.names++
	return fmt.Sprint("v", g.names)
}

// preamble defines all that the generator's expressions use.
func (g *generator) preamble() string {
	var text strings.Builder
	text.WriteString(generatedPreamble)
	for i := range smallProcedures {
		fmt.Fprintf(&text, "(define (small%d a b) %s)\n", i, g.small(3, []string{"a", "b", "total"}, i))
	}
	return text.String()
}

func (g *generator) program() string {
	var text strings.Builder
	text.WriteString(g.preamble())
	for i := range 4 {
		fmt.Fprintf(&text, "(define (f%d a b c) %s)\n", i, g.number(5, []string{"a", "b", "c", "total"}))
	}
	for round := range 3 {
		for i := range 4 {
			fmt.Fprintf(&text, "(note (guard (e (#t (condition/report-string e))) (f%d %s %s %s)))\n", i, g.atom(nil), g.atom(nil), g.atom(nil))
		}
		if round > 0 {
			text.WriteString(g.pick("(set! + -)", "(set! < >)", "(set! not values)", "(set! car cdr)", "(define (first p) 7)",
				"(set! zero? odd?)", "(set! * (lambda all (note 5)))", "(set! content (lambda (b) 3))", "(set! eqv? (lambda (a b) #t))",
				"(set! pair? list?)", "(set! eq? (lambda (a b) (or (symbol? a) (equal? a b))))", "(define (last? e) 0)", "(set! memv assv)", "(set! null? pair?)",
				"(define (small0 a b) (note a))", "(set! head cdr)", "(trace small1)", "(set! apply (lambda all 4))", "(set! cdr car)"))
		}
	}
	return text.String() + "(f0 1 2 'oops)\n"
}

func (g *generator) atom(variables []string) string {
	switch roll := g.IntN(20); {
	case roll < 12 && len(variables) > 0:
		return g.pick(variables...)
	case roll == 19:
		return g.pick("9223372036854775807", "-9223372036854775808", "4611686018427387904", "3037000500", "9007199254740993", "1/3", "2.5", "-0.0", "+nan.0")
	}
	return fmt.Sprint(g.IntN(9) - 2)
}

const smallProcedures = 4

// small returns a number that needs no call but of the first few small procedures, so that it can be inlined.
func (g *generator) small(depth int, variables []string, callees int) string {
	if depth <= 0 {
		return g.atom(variables)
	}
	templates := []string{
		"(+ N N)", "(- N 1)", "(quotient N N)", "(if (< N N) N N)", "(if (not (eqv? N 0)) N (error \"Is 0:\" N))", "(or (and (odd? N) N) N)",
		"(let ((X N)) (- N X))", "(let ((X V)) (if (number? X) X N))", "(case N ((0 1) N) ((2) 5) (else N))", "(begin (set! V (max -99 (min 99 N))) V)",
		"(head (cons N N))", "(content (box N))", "(add! N)", "(second! (shared) (max -9 (min 9 N)))", "(cadr (shared))", "(or-else N)", "(or-else N N)", "V", "3",
	}
	for i := range callees {
		templates = append(templates, fmt.Sprintf("(small%d N N)", i))
	}
	text := strings.NewReplacer("X", g.fresh(), "V", g.pick(variables...)).Replace(g.pick(templates...))
	parts := strings.Split(text, " N")
	for i := range parts[1:] {
		parts[1+i] = g.small(depth-1-g.IntN(2), variables, callees) + parts[1+i]
	}
	return strings.Join(parts, " ")
}

// fill replaces N by a number, T by a test, D by some data, V by a variable, and X, Y, Z and L by
// new names. M is a number that may use X and Y, and S is such a one that can be inlined.
func (g *generator) fill(template string, depth int, variables []string) string {
	x, y, z, loop := g.fresh(), g.fresh(), g.fresh(), g.fresh()
	inner := append(slices.Clip(variables), x, y, x, y)
	var text strings.Builder
	for _, r := range template {
		switch r {
		case 'N':
			text.WriteString(g.number(depth-1-g.IntN(2), variables))
		case 'M':
			text.WriteString(g.number(depth-1-g.IntN(2), inner))
		case 'S':
			text.WriteString(g.small(2, inner, smallProcedures))
		case 'T':
			text.WriteString(g.test(depth-1, variables))
		case 'D':
			text.WriteString(g.fill(g.pick("V", "(list 'sum N)", "(list 'product N N)", "(if T '(sum 1) '(product))", "(first (list (list 'sum V)))"), depth-1, variables))
		case 'V':
			text.WriteString(g.pick(variables...))
		default:
			text.WriteRune(r)
		}
	}
	return strings.NewReplacer("X", x, "Y", y, "Z", z, "L", loop).Replace(text.String())
}

func (g *generator) number(depth int, variables []string) string {
	if depth <= 0 {
		return g.atom(variables)
	}
	return g.fill(g.pick(
		"(+ N N)", "(- N N)", "(+ N N N)", "(remainder (* N N) 1000)", "(min 99 (* N N N))", "(+ V 1)", "(- V 1)", "(* 3 V)", "(/ N 2)",
		"(quotient N 3)", "(modulo N 7)", "(modulo N (+ 1 (abs N)))", "(1+ N)", "(note N)", "(min 99 (times N N))",
		"(if T N N)", "(cond (T N) ((and T N) => -) (else N))", "(case N ((0 1) N) ((2) N) (else N))", "(or (and T N) N)",
		"(let ((X N) (Y N)) M)", "(let* ((X V) (Y N)) (set! X M) M)", "(begin (set! V (max -99 (min 99 N))) N)",
		"(let L ((Z 0) (X N) (Y N)) (if (>= Z 3) M (L (1+ Z) M M)))",
		"(let L ((X N) (Z 2) (Y N)) (cond ((eq? Z 0) M) (T (L Y (dec Z) X)) (else (L X (dec Z) M))))",
		"(let L ((Z 2) (X N) (Y N)) (if (eq? Z 0) M (- (L (dec Z) Y M) X)))",
		"(do ((X N M) (Y N X) (Z '(1 2) (cdr Z))) ((null? Z) M))",
		"(let () (define X N) (define Y N) (define (L n) (if (eq? n 0) M (Z (dec n)))) (define (Z n) (L n)) (Z 2))",
		"(let ((L (lambda (X Y) M))) (L (L N N) N))", "(apply (lambda (X #!optional Z . all) (let ((Y N)) M)) (list N))",
		"(call/cc (lambda (L) (- (if T (L N) N) N)))",
		"(let ((L #f) (Z 0)) (let ((X N) (Y (call/cc (lambda (k) (set! L k) N)))) (set! Z (inc Z)) (if (eq? Z 1) (L M) M)))",
		"(apply - (list N N N))", "((lambda (X #!optional Z) (if (default-object? Z) X 0)) N)", "(first (join N N))", "(cadr (cons N (cons N N)))", "(let ((Z (vector N N N))) (vector-set! Z 1 N) (- (third Z) (vector-ref Z 1)))",
		"(let ((Z (box N))) (when (box? Z) (set-content! Z N)) (content Z))",
		"(change!)", "(max N N)", "(length (or (memv N (list N 1 N)) '()))", "(cdr (or (assv N (list (cons N N) '(1 . 2))) '(0 . 0)))",
		"(let ((Z D)) (cond ((sum? Z) N) ((product? Z) N) ((atom? Z) N) (else N)))", "(car (map (lambda (X) (let ((Y N)) M)) (list N N)))",
		"(small0 N N)", "(small1 V V)", "(small2 N 2)", "(small3 V N)", "(begin (small1 N V) N)", "(or-else N)", "(head (join N N))", "(cadr (shared))",
		"(let () (define (L X Y) S) (+ (L N V) (L V N)))", "(let ((X N)) (define (Z Y) S) (define (L Y) (Z (Z Y))) (apply + (map (lambda (Y) (L Y)) (list N N))))",
		"(let ((Y N)) (define (L X) S) (do ((X N (L X)) (Z 0 (inc Z))) ((= Z 4) (L M))))", "(let () (define (L X) S) (define Y (if T (L N) N)) (L Y))",
		"(let ((Y (box N))) (do ((Z 0 (inc Z)) (X 0 (- (content (same Y)) X))) ((= Z 5) X) (change!)))", "(same N)",
		"(spread + N N)", "(spread small2 N N)", "(spread spread or-else N N N)", "(apply small0 N (list N))", "(let-values (((X Y) (values N N))) M)",
	), depth, variables)
}

func (g *generator) test(depth int, variables []string) string {
	if depth <= 0 {
		return g.fill(g.pick("(< V 2)", "(>= 1 V)", "(= V V)", "(eqv? V 0)", "#t", "#f"), depth, variables)
	}
	return g.fill(g.pick(
		"(< N N)", "(> N N)", "(<= N N)", "(>= N 1)", "(= 0 N)", "(zero? N)", "(positive? N)", "(odd? N)", "(equal? N N)", "(box? N)",
		"(not T)", "(not (not T))", "(and T T)", "(or T T)", "(if T T T)", "(note T)", "(let ((Z T)) (and Z (note Z)))", "(number? (and T N))",
		"(tagged? D 'sum)", "(sum? D)", "(product? D)", "(last? D)", "(unit? D)", "(atom? D)", "(more? D)", "(boolean? T)", "(integer? N)",
		"(headed? 'sum D)", "(small0 N N)", "(eq? (shared) (shared))", "(member N (list N 1))", "(equal? D D)",
	), depth, variables)
}
