;;; Sequences

;; A walk says how to go through a sequence by positions. (start) gives the first, and the
;; other three take one. An element may be several values.
(define-record-type %sequence
  (%make-walk start more? element next)
  %walk?
  (start %walk-start)
  (more? %walk-more?)
  (element %walk-element)
  (next %walk-next))

;; A range is a stream too, and an error shows it as one.
(define %range (%record-type 'stream #t 'start 'end 'step))
(define %make-range (%record-constructor %range 'make-range 0 1 2))
(define %range? (%record-predicate %range 'range?))
(define %range-start (%record-accessor %range 'range-start 0))
(define %range-end (%record-accessor %range 'range-end 1))
(define %range-step (%record-accessor %range 'range-step 2))

(define (%range-has? range number)
  (if (< (%range-step range) 0)
      (> number (%range-end range))
      (< number (%range-end range))))

(define (%range-empty? range) (not (%range-has? range (%range-start range))))

(define (%range-rest range)
  (%make-range (+ (%range-start range) (%range-step range)) (%range-end range) (%range-step range)))

;; Whether for can go through obj: a count, list, vector, string, hash, set or stream,
;; or the result of in-range and its kin.
(define (sequence? obj) (and (%walk-if-any obj) #t))

(define (%walk-of obj)
  (or (%walk-if-any obj) (%wrong-type "a sequence" obj)))

(define (%walk-if-any obj)
  (cond ((%walk? obj) obj)
        ((list? obj) (%list-walk obj car))
        ((%range? obj)
         (%make-walk (lambda () (%range-start obj))
                     (lambda (number) (%range-has? obj number))
                     identity
                     (lambda (number) (+ number (%range-step obj)))))
        ((exact-nonnegative-integer? obj) (%walk-of (in-range obj)))
        ((vector? obj) (in-vector obj))
        ((string? obj) (in-string obj))
        ((stream? obj) (%stream-walk (lambda () obj)))
        ((hash? obj) (in-hash obj))
        ((%set? obj) (in-set obj))
        ((mpair? obj) (in-mlist obj))
        (else #f)))

(define (%list-walk items element) (%make-walk (lambda () items) pair? element cdr))

(define (%stream-walk start)
  (%make-walk start %first-cell racket:stream-first racket:stream-rest))

(define (%check-real obj)
  (unless (real? obj)
    (%wrong-type "a real number" obj)))

;; (in-range [start] end [step])
;; The stream of numbers from start, by default 0, up to but not including end.
(define (in-range start #!optional end step)
  (cond ((default-object? end) (in-range 0 start 1))
        ((default-object? step) (in-range start end 1))
        (else (%check-real start)
              (%check-real end)
              (%check-real step)
              (%make-range start end step))))

;; Like in-range, but end is included.
(define (in-inclusive-range start end #!optional step)
  (let ((step (if (default-object? step) 1 step)))
    (for-each %check-real (list start end step))
    (%make-walk (lambda () start)
                (lambda (number) (if (< step 0) (>= number end) (<= number end)))
                identity
                (lambda (number) (+ number step)))))

;; The endless stream of integers from start, by default 0.
(define (in-naturals #!optional start)
  (let ((start (if (default-object? start) 0 start)))
    (%check-count start)
    (%make-range start +inf.0 1)))

;; The sequence of the elements of a list.
(define (in-list items)
  (if (list? items) items (%wrong-type "a list" items)))

;; The sequence of the elements of a mutable list.
(define (in-mlist items) (%make-walk (lambda () items) mpair? mcar mcdr))

;; The sequence of the elements of vector, at the indexes of (in-range start end step).
(define (in-vector vector #!optional start end step)
  (%index-walk (lambda (index) (vector-ref vector index)) (vector-length vector) start end step))

;; Like in-vector, for the characters of string.
(define (in-string string #!optional start end step)
  (%index-walk (lambda (index) (string-ref string index)) (string-length string) start end step))

(define (%index-walk element length start end step)
  (let ((start (if (default-object? start) 0 start))
        (end (if (or (default-object? end) (not end)) length end))
        (step (if (default-object? step) 1 step)))
    (%make-walk (lambda () start)
                (if (< step 0) (lambda (index) (> index end)) (lambda (index) (< index end)))
                element
                (lambda (index) (+ index step)))))

;; The sequence of the elements of stream.
(define (in-stream stream)
  (%check-stream stream)
  stream)

;; The sequence of the elements of set.
(define (in-set set) (%list-walk (%set-elements set) car))

(define (%key-and-value pairs) (values (caar pairs) (cdar pairs)))

;; The sequence of two values each: a key of table, and its value.
(define (in-hash table) (%list-walk (hash->list table) %key-and-value))

;; The sequence of the keys of table.
(define (in-hash-keys table) (hash-keys table))

;; The sequence of the values of table.
(define (in-hash-values table) (hash-values table))

;; The sequence of the (key . value) pairs of table.
(define (in-hash-pairs table) (hash->list table))

;; Like in-hash, for any dictionary.
(define (in-dict dict) (%list-walk (dict->list dict) %key-and-value))

;; The sequence of just obj.
(define (in-value obj) (%list-walk (list obj) car))

;; The sequence of the results of (produce argument ...), until one is stop, or satisfies
;; it if it is a procedure.
(define (in-producer produce #!optional stop . arguments)
  (define (next . ignored) (apply produce arguments))
  (%make-walk next
              (lambda (item) (not (if (procedure? stop) (stop item) (eq? item stop))))
              identity
              next))

;; The sequence of what reader, by default read, gets from port.
(define (in-port #!optional reader port)
  (in-producer (if (default-object? reader) read reader)
               eof-object?
               (if (default-object? port) (current-input-port) port)))

;; The sequence of the characters of port.
(define (in-input-port-chars port) (in-port read-char port))

;; The sequence of the lines of port.
(define (in-lines #!optional port mode) (in-port read-line port))

;; The sequence of the permutations of a list.
(define (in-permutations items) (permutations items))

;; The sequence of the combinations of a list.
(define (in-combinations items #!optional size) (combinations items size))

;; The sequence with no elements.
(define empty-sequence (%list-walk '() car))

;; A stream of the elements of sequence, which is gone through as far as is needed.
(define (sequence->stream sequence)
  (let ((walk (%walk-of sequence)))
    (let from ((position ((%walk-start walk))))
      (stream-lazy (if ((%walk-more? walk) position)
                       (stream-cons #:eager ((%walk-element walk) position)
                                    (from ((%walk-next walk) position)))
                       empty-stream)))))

;; A sequence that is gone through afresh each time, as the stream (change stream).
(define (%through-stream sequence change)
  (let ((walk (%walk-of sequence)))
    (%stream-walk (lambda () (change (sequence->stream walk))))))

;; The sequence of the elements of all the sequences, in order.
(define (in-sequences . sequences)
  (%stream-walk (lambda () (%append-cells (map sequence->stream sequences)))))

;; The same as in-sequences.
(define (sequence-append . sequences) (apply in-sequences sequences))

;; Like in-sequences, over and over.
(define (in-cycle . sequences)
  (define (rounds)
    (let ((round (%append-cells (map sequence->stream sequences))))
      (if (stream-empty? round)
          round
          (%append-cells (list round (stream-lazy (rounds)))))))
  (%stream-walk rounds))

;; The sequence of several values each, one from each of the sequences.
(define (in-parallel . sequences)
  (%stream-walk (lambda () (%map-cells values (map sequence->stream sequences)))))

;; The sequence of two values each: an element of sequence, and its index.
(define (in-indexed sequence) (in-parallel sequence (in-naturals)))

;; The sequence of lists of size elements of sequence. The last may be shorter.
(define (in-slice size sequence)
  (define (slices stream)
    (let ((slice (racket:stream->list stream size)))
      (if (null? slice)
          empty-stream
          (stream-cons slice (slices (racket:stream-tail stream (length slice)))))))
  (%through-stream sequence slices))

;; The elements of sequence before the first that satisfies test.
(define (stop-before sequence test)
  (define (until stream)
    (if (or (stream-empty? stream) (test (racket:stream-first stream)))
        empty-stream
        (stream-cons (racket:stream-first stream) (until (racket:stream-rest stream)))))
  (%through-stream sequence until))

;; The elements of sequence up to and including the first that satisfies test.
(define (stop-after sequence test)
  (define (until stream)
    (if (stream-empty? stream)
        empty-stream
        (let ((item (racket:stream-first stream)))
          (stream-cons item (if (test item) empty-stream (until (racket:stream-rest stream)))))))
  (%through-stream sequence until))

;; The sequence of the results of procedure on each element.
(define (sequence-map procedure sequence)
  (%through-stream sequence
                   (lambda (stream) (%map-cells (%spreading procedure) (list stream)))))

;; A procedure that gives procedure the values of an element as its arguments.
(define (%spreading procedure)
  (lambda (element) (%apply-values procedure element)))

;; The sequence of the elements that satisfy test.
(define (sequence-filter test sequence)
  (%through-stream sequence (lambda (stream) (%filter-cells (%spreading test) stream))))

;; The sequence of what follows the first count elements.
(define (sequence-tail sequence count)
  (%through-stream sequence (lambda (stream) (racket:stream-tail stream count))))

;; A list of the elements of sequence.
(define (sequence->list sequence) (for/list ((item sequence)) item))

;; The number of elements in sequence.
(define (sequence-length sequence) (for/sum ((item sequence)) 1))

;; The element of sequence at index, counting from 0.
(define (sequence-ref sequence index) (racket:stream-ref (sequence->stream sequence) index))

;; Calls procedure on each element of sequence.
(define (sequence-for-each procedure sequence)
  (for ((item sequence)) (%apply-values procedure item)))

;; Combines the elements from the left: (combine result element).
(define (sequence-fold combine initial sequence)
  (for/fold ((result initial)) ((item sequence)) (combine result item)))

;; How many elements satisfy test.
(define (sequence-count test sequence) (sequence-length (sequence-filter test sequence)))

;; Like andmap, for a sequence.
(define (sequence-andmap test sequence) (for/and ((item sequence)) (%apply-values test item)))

;; Like ormap, for a sequence.
(define (sequence-ormap test sequence) (for/or ((item sequence)) (%apply-values test item)))
