;;; Higher-order procedures and trees

;; The sentence of the results of procedure on each letter of a word, or word of a sentence.
(define (simply:every procedure stuff)
  (apply sentence (map procedure (%parts stuff))))

;; The word of the letters, or the sentence of the words, that satisfy test.
(define (keep test stuff)
  (let ((kept (filter test (%parts stuff))))
    (if (word? stuff) (apply word kept) kept)))

;; Combines the letters of a word, or the words of a sentence, two at a time from the
;; right. Only +, *, word, sentence and append can combine none.
(define (accumulate combine stuff)
  (let ((parts (reverse (%parts stuff))))
    (cond ((pair? parts) (fold combine (car parts) (cdr parts)))
          ((memq combine (list simply:+ simply:* + * word sentence append)) (combine))
          (else (%wrong-type "something to combine" stuff)))))

;; The same as accumulate, for a list.
(define (simply:reduce combine items)
  (%check-list items)
  (accumulate combine items))

;; Returns a procedure that applies procedure to its argument so many times over.
(define (repeated procedure times)
  (let ((times (%as-number times)))
    (unless (and (integer? times) (>= times 0))
      (%wrong-type "a whole number of times" times))
    (lambda (start)
      (do ((left times (- left 1))
           (result start (procedure result)))
          ((= left 0) result)))))

;; A tree with a datum at its root, and a list of trees as its children.
(define (make-node datum children) (cons datum children))

;; The datum at the root of a tree.
(define (datum node) (car node))

;; The list of the trees just below the root of a tree.
(define (children node) (cdr node))
