;; An Earley parser, as one big let with internal definitions. A grammar is compiled to
;; vectors of numbered dotted rules. The chart is a vector of columns, whose items point
;; back to their parts, so that the parses of an ambiguous sentence can be counted or built.

(let ()
  (define (index-of x items)
    (let loop ((items items) (i 0))
      (cond ((null? items) #f)
            ((eq? x (car items)) i)
            (else (loop (cdr items) (+ i 1))))))

  (define (push! v i x) (vector-set! v i (cons x (vector-ref v i))))

  (define (sum f items)
    (let loop ((items items) (total 0))
      (if (null? items) total (loop (cdr items) (+ total (f (car items)))))))

  (define (mappend f items) (apply append (map f items)))

  ;; A grammar is a list of (NAME ALTERNATIVE ...), the first name being the start.
  ;; No alternative may be empty. The result is a procedure from tokens to finished items.
  (define (make-parser grammar)
    (let* ((names (map car grammar))
           (name-count (length names))
           (state-count (sum (lambda (rule) (sum (lambda (alt) (+ (length alt) 1)) (cdr rule)))
                             grammar))
           ;; After the dot of a state comes a name's number, a token, or #f at the end.
           (after-dot (make-vector state-count #f))
           (owner (make-vector state-count #f))
           (first-states (make-vector name-count '())))

      (define (number-states!)
        (let ((state 0))
          (define (add! name next)
            (vector-set! owner state name)
            (vector-set! after-dot state next)
            (set! state (+ state 1)))
          (for-each
           (lambda (rule)
             (let ((name (index-of (car rule) names)))
               (for-each (lambda (alternative)
                           (push! first-states name state)
                           (for-each (lambda (x) (add! name (or (index-of x names) x)))
                                     alternative)
                           (add! name #f))
                         (cdr rule))))
           grammar)))

      (define (parse tokens)
        (let* ((input (list->vector tokens))
               (n (vector-length input))
               (chart (make-vector (+ n 1) #f)))

          (define (make-column)
            (vector (make-vector state-count '()) (make-vector name-count '()) '()))
          (define (items-by-state j) (vector-ref (vector-ref chart j) 0))
          (define (waiting j) (vector-ref (vector-ref chart j) 1))
          (define (agenda j) (vector-ref (vector-ref chart j) 2))
          (define (set-agenda! j items) (vector-set! (vector-ref chart j) 2 items))

          (define (intern! j state origin)
            (let ((entry (assv origin (vector-ref (items-by-state j) state))))
              (if entry
                  (cdr entry)
                  (let ((item (make-item state origin
                                         (list-ref names (vector-ref owner state)))))
                    (push! (items-by-state j) state (cons origin item))
                    (set-agenda! j (cons item (agenda j)))
                    item))))

          (define (advance! j item part)
            (add-history! (intern! j (+ (item-state item) 1) (item-origin item)) item part))

          (define (predict! j name)
            (for-each (lambda (state) (intern! j state j)) (vector-ref first-states name)))

          (define (complete! j item)
            (for-each (lambda (customer) (advance! j customer item))
                      (vector-ref (waiting (item-origin item))
                                  (vector-ref owner (item-state item)))))

          (define (process! j item)
            (let ((next (vector-ref after-dot (item-state item))))
              (cond ((not next) (complete! j item))
                    ((integer? next)
                     (if (null? (vector-ref (waiting j) next)) (predict! j next))
                     (push! (waiting j) next item))
                    ((and (< j n) (eq? next (vector-ref input j)))
                     (advance! (+ j 1) item next)))))

          (define (finished)
            (let loop ((state (- state-count 1)) (items '()))
              (if (negative? state)
                  items
                  (let ((entry (and (zero? (vector-ref owner state))
                                    (not (vector-ref after-dot state))
                                    (assv 0 (vector-ref (items-by-state n) state)))))
                    (loop (- state 1) (if entry (cons (cdr entry) items) items))))))

          (do ((j 0 (+ j 1))) ((> j n))
            (vector-set! chart j (make-column)))
          (predict! 0 0)
          (do ((j 0 (+ j 1))) ((> j n) (finished))
            (do () ((null? (agenda j)))
              (let ((item (car (agenda j))))
                (set-agenda! j (cdr (agenda j)))
                (process! j item))))))

      (number-states!)
      parse))

  ;; Each history of an item is the item one step earlier, paired with the token or the
  ;; finished item that the dot moved over.
  (define (make-item state origin name) (vector state origin name '() #f))
  (define (item-state item) (vector-ref item 0))
  (define (item-origin item) (vector-ref item 1))
  (define (item-name item) (vector-ref item 2))
  (define (item-histories item) (vector-ref item 3))
  (define (item-count item) (vector-ref item 4))
  (define (add-history! item earlier part) (push! item 3 (cons earlier part)))
  (define (set-item-count! item count) (vector-set! item 4 count))

  (define (count-parses item)
    (cond ((symbol? item) 1)
          ((null? (item-histories item)) 1)
          ((item-count item))
          (else
           (set-item-count! item
                            (sum (lambda (h) (* (count-parses (car h)) (count-parses (cdr h))))
                                 (item-histories item)))
           (item-count item))))

  (define (trees part)
    (define (reversed-children item)
      (if (null? (item-histories item))
          '(())
          (mappend (lambda (history)
                     (let ((lasts (trees (cdr history))))
                       (mappend (lambda (earlier)
                                  (map (lambda (last) (cons last earlier)) lasts))
                                (reversed-children (car history)))))
                   (item-histories item))))
    (if (symbol? part)
        (list part)
        (map (lambda (children) (cons (item-name part) (reverse children)))
             (reversed-children part))))

  (define (height tree) (if (pair? tree) (+ 1 (apply max (map height (cdr tree)))) 0))

  (define english
    '((sentence (noun-phrase verb-phrase) (sentence and sentence))
      (noun-phrase (article nominal) (noun-phrase place) (noun-phrase and noun-phrase) (we))
      (nominal (noun) (adjective nominal))
      (verb-phrase (verb noun-phrase) (verb-phrase place))
      (place (preposition noun-phrase))
      (article (the) (a))
      (adjective (old) (green))
      (noun (boat) (heron) (river) (bridge) (saw))
      (verb (saw) (bridge))
      (preposition (on) (near) (under))))

  (define statements
    '((block (statement) (block semicolon statement))
      (statement (name gets expression) (while expression do block end)
                 (if expression then block else block end))
      (expression (term) (expression plus term) (expression minus term))
      (term (factor) (term times factor))
      (factor (name) (digit) (open expression close) (minus factor) (name open arguments close))
      (arguments (expression) (expression comma arguments))))

  (define sums '((expression (expression plus expression) (digit))))

  (define (repeat n tokens) (if (zero? n) '() (append tokens (repeat (- n 1) tokens))))

  (define sighting
    (append '(we saw the old green heron)
            (repeat 2 '(on a boat near the bridge))
            '(and the saw under a bridge)))

  (define loops
    (append (repeat 12 '(while name minus digit do
                           if name open name comma digit plus name close
                           then name gets open name plus digit close times minus name
                           else name gets digit semicolon name gets name times name end
                         end semicolon))
            '(name gets digit)))

  (define (experiment)
    (let* ((count (lambda (grammar tokens) (sum count-parses ((make-parser grammar) tokens))))
           (readings (mappend trees ((make-parser english) sighting))))
      (list (length readings)
            (sum height readings)
            (count english (append sighting '(and) sighting))
            (count statements loops)
            (count statements (cdr loops))
            (count sums (cons 'digit (repeat 25 '(plus digit)))))))

  (define rounds 13)

  (do ((i 1 (+ i 1))
       (result (experiment) (experiment)))
      ((= i rounds) (write result) (newline))))
