package vm

import (
	"math"
	"strings"
	"sync"
)

// An effect is what a builtin does with its arguments and with the world.
type effect struct {
	// reads and writes count the arguments, from the first, that it reads and writes.
	reads, writes int
	// depth is how many levels of the data inside them are meant too.
	depth int
	reach reach
}

// A reach is what a builtin uses besides its arguments.
type reach uint8

const (
	nothing     reach = iota
	inputPort         // the one that it is given, or else the current one
	outputPort        // likewise
	host              // state that only the calls which use it can change
	chance            // what differs from run to run
	anyVariable       // through code that is then watched like any other
	unknown           // anything, with no sign of what
)

const all = math.MaxInt32

var (
	hostEffect    = effect{reads: all, depth: all, reach: host}
	unknownEffect = effect{reads: all, depth: all, reach: unknown}
)

// standardEffects has the effect of each standard builtin, by its name.
var standardEffects = sync.OnceValue(func() map[string]effect {
	effects := map[string]effect{}
	for _, class := range effectClasses {
		for name := range strings.FieldsSeq(class.names) {
			effects[name] = class.effect
		}
	}
	return effects
})

// ClassedBuiltins returns the names that have an effect, each as often as it is listed.
func ClassedBuiltins() (names []string) {
	for _, class := range effectClasses {
		names = append(names, strings.Fields(class.names)...)
	}
	return names
}

// A builtin that is missing here has the unknown effect, and fails a test.
var effectClasses = []struct {
	effect effect
	names  string
}{
	// These only pass on or test their arguments.
	{effect{}, `
		values %set-winders! %set-handlers! %set-parameters! %set-scheduler! procedure? default-object? %make-parameter
		%convert-for number? zero? positive? negative? odd? even? 1+ -1+ inc dec abs quotient remainder modulo truncate-quotient
		truncate-remainder floor-remainder sqrt eq? eqv? not boolean? void pair? null? cons list cons* make-list symbol?
		char->integer char=? string? string-length vector? make-vector vector vector-length hash-table? %make-table %table-rules
		eof-object?`},
	// These use one level of their first argument.
	{effect{reads: 1}, `car cdr string-ref vector-ref hash-table-size`},
	{effect{writes: 1}, `set-car! set-cdr! vector-set!`},
	// These go further into it.
	{effect{reads: 1, depth: 1}, `caar cadr cdar cddr`},
	{effect{reads: 1, depth: 2}, `caaar caadr cadar caddr cdaar cdadr cddar cdddr`},
	{effect{reads: 1, depth: 3}, `
		caaaar caaadr caadar caaddr cadaar cadadr caddar cadddr cdaaar cdaadr cdadar cdaddr cddaar cddadr cdddar cddddr`},
	// These may read all the data in their arguments, and nothing else that a program changes.
	{effect{reads: all, depth: all}, `
		apply call-with-current-continuation coroutine-yield bkpt %apply-values %bind-values %uncaught %winders %handlers %parameters
		%record-type %record-constructor %record-predicate %record-accessor %record-modifier trace untrace %call-depth
		%start-depth-gauge %read-depth-gauge %scheduler %trail %data-parts %fingerprint %copy-data %has-test? %deadlock-error
		%case-lambda %arities %standard-port emergency-exit %discarding-port %exit-status error-object? error? read-error?
		file-error? error-object-message error-object-irritants condition/report-string %error-facts %make-error %fail
		%wrong-type %handler-returned interaction-environment %course-environment features %warn %warn-of-replaced %source-name
		%source-language %form-datum %form-parts %form-pairs %new-course-environment %prelude-environment environment? complex?
		real? rational? integer? exact? inexact? exact-integer? exact-nonnegative-integer? exact-rational? finite? infinite?
		nan? = < > <= >= max min + * - / square cube numerator denominator rationalize exact inexact inexact->exact
		exact->inexact number->string string->number truncate/ floor/ floor-quotient integer-floor integer-ceiling integer-round
		integer-truncate gcd lcm exact-integer-sqrt floor ceiling round truncate floor->exact ceiling->exact round->exact
		truncate->exact bitwise-and bitwise-or bitwise-ior bitwise-xor bitwise-not arithmetic-shift shift-left shift-right expt
		exp log sin cos tan asin acos atan make-rectangular make-polar real-part imag-part magnitude angle random-source? equal?
		boolean=? list? circular-list? length length+ append reverse %reverse-own append-reverse list-copy last-pair list-ref list-head
		list-tail take drop take-right drop-right sublist first second third fourth fifth sixth seventh eighth ninth tenth memq
		memv %member assq assv %assoc symbol=? symbol<? symbol->string string->symbol string->uninterned-symbol symbol-append
		%keyword-name char? integer->char char-alphabetic? char-numeric? char-whitespace? char-upper-case? char-lower-case?
		char-upcase char-downcase char-foldcase digit-value char->digit digit->char char<? char>? char<=? char>=? char-ci=?
		char-ci<? char-ci>? char-ci<=? char-ci>=? make-string string-null? substring string-head string-tail string-append
		string->list list->string string-copy string-pad-left string-pad-right string-prefix? string-suffix?
		string-search-forward %check-string-range string-upcase string-downcase string-foldcase string=? string<? string>?
		string<=? string>=? string-ci=? string-ci<? string-ci>? string-ci<=? string-ci>=? vector->list list->vector
		vector->string string->vector vector-copy vector-append subvector vector-head vector-tail vector-grow bytevector?
		make-bytevector bytevector bytevector-length bytevector-u8-ref bytevector-copy bytevector-append utf8->string
		string->utf8 %instance? %record-type-facts %record-type-of %instance-ref hash-table-keys hash-table-values
		hash-table->alist hash string-hash hash-by-identity %table-copy %table-ref %takes-one-argument? %condition-fields
		%refuse-argument %procedure-place %defined-inside? compound-procedure? %input-is-terminal? %start-progress %show-progress %erase-progress
		%solve-win-probability %solve-best-response port? input-port? output-port? textual-port? binary-port? open-input-string
		open-output-string open-input-bytevector open-output-bytevector eof-object %warn-of-stray-marks %longest-side
		jiffies-per-second %sleep command-line get-environment-variable get-environment-variables button-first-wins?
		button-winning-moves wythoff-first-wins? wythoff-winning-moves ghost-first-wins? ghost-winning-moves parse-expression
		parse-expression/single-digit expression-value expression->string`},
	// These also write it.
	{effect{reads: all, writes: 1, depth: all}, `
		%clear-trail! %note-failure! list-set! string-set! string-copy! string-fill! vector-copy! vector-fill!
		bytevector-u8-set! bytevector-copy! %compare-by-fields! %adopt-type! %table-set! %table-delete! %table-clear!`},
	{effect{reads: all, writes: all, depth: all}, `append!`},
	// These use a port.
	{effect{reads: all, depth: all, reach: outputPort}, `
		input-port-open? output-port-open? close-port close-input-port close-output-port get-output-string get-output-bytevector
		%console-at-line-start? display write write-shared write-simple write-line princ print pp newline fresh-line write-char
		write-string write-u8 write-bytevector flush-output-port flush-output format draw %show-marks wythoff-show`},
	{effect{reads: all, depth: all, reach: inputPort}, `
		read read-char peek-char read-line read-string char-ready? read-u8 peek-u8 u8-ready? read-bytevector %read-form`},
	{effect{reads: all, writes: 1, depth: all, reach: inputPort}, `read-bytevector!`},
	// These use files, or make an object that a fingerprint cannot look into.
	{hostEffect, `
		%open-source %load-image-shape %save-marks open-input-file open-binary-input-file open-output-file
		open-binary-output-file %open-appending-file file-exists? delete-file file-directory? %full-file-name
		%absolute-file-name? wythoff-save %enter-directory! %open-bundle current-load-pathname draw-environment
		%pattern-searcher %line-shape %area-shape %grey-image-shape`},
	// The parameter may be one of the prelude's, which a fingerprint does not reach.
	{effect{reads: 1, writes: 1, reach: host}, `%set-initial-value!`},
	// These use a random source or the clock.
	{effect{reach: chance}, `
		random random-integer random-real make-random-source random-source-state-ref random-source-state-set!
		random-source-randomize! random-source-pseudo-randomize! %host-random-source %random-integer %random-real runtime
		real-time real-time-clock current-jiffy current-second current-time`},
	// These compile code, which may mention any variable.
	{effect{reads: all, depth: all, reach: anyVariable}, `eval environment %compile-form`},
	// These use variables by their names.
	{unknownEffect, `
		environment-reference-type environment-lookup environment-assign! environment-define %import! %offered-names`},
}
