;;; SRFI 13

;; This is the part of srfi/13 that Pontoon provides, without the %srfi-13- in front.
(define %srfi-13-names
  '(string-take string-drop string-take-right string-drop-right string-pad string-pad-right
    string-trim string-trim-right string-trim-both string-index-right string-count
    string-contains string-contains-ci string-reverse string-concatenate string-join
    string-tabulate string-tokenize string-filter string-delete string-fold string-fold-right
    string-any string-every string= string< string> string<= string>= string<>))

(define %srfi-13-names-in-course-code
  '(string-null? string-index string-prefix? string-suffix? string-map string-for-each))

(define (%srfi-13-string-take text count) (string-head text count))
(define (%srfi-13-string-drop text count) (string-tail text count))
(define (%srfi-13-string-take-right text count) (string-tail text (- (string-length text) count)))
(define (%srfi-13-string-drop-right text count) (string-head text (- (string-length text) count)))
(define (%srfi-13-string-pad text width . char) (apply string-pad-left text width char))
(define (%srfi-13-string-pad-right text width . char) (apply string-pad-right text width char))

;; Course code's trimming is told what to keep, and this library's what to drop.
(define (%kept-by unwanted)
  (negate (if (default-object? unwanted) char-whitespace? (%char-test unwanted))))

(define (%srfi-13-string-trim text #!optional unwanted) (string-trim-left text (%kept-by unwanted)))
(define (%srfi-13-string-trim-right text #!optional unwanted)
  (string-trim-right text (%kept-by unwanted)))
(define (%srfi-13-string-trim-both text #!optional unwanted) (string-trim text (%kept-by unwanted)))

(define (%srfi-13-string-index-right text wanted) (string-find-last-index (%char-test wanted) text))
(define (%srfi-13-string-count text wanted . range)
  (count (%char-test wanted) (apply string->list text range)))

(define (%srfi-13-string-contains text pattern #!optional start)
  (string-search-forward pattern text (if (default-object? start) 0 start)))
(define (%srfi-13-string-contains-ci text pattern #!optional start)
  (%srfi-13-string-contains (string-downcase text) (string-downcase pattern) start))

(define (%srfi-13-string-reverse text . range) (list->string (reverse (apply string->list text range))))
(define (%srfi-13-string-concatenate texts) (apply string-append texts))
(define (%srfi-13-string-tabulate char-at length) (build-string length char-at))
(define (%srfi-13-string-tokenize text) (string-split text))

(define (%srfi-13-string-join texts #!optional separator grammar)
  (let ((separator (if (default-object? separator) " " separator)))
    (case grammar
      ((prefix) (decorated-string-append separator "" "" texts))
      ((suffix) (decorated-string-append "" "" separator texts))
      (else (string-join texts separator)))))

(define (%srfi-13-string-filter wanted text)
  (list->string (filter (%char-test wanted) (string->list text))))
(define (%srfi-13-string-delete unwanted text)
  (%srfi-13-string-filter (negate (%char-test unwanted)) text))
(define (%srfi-13-string-fold combine initial text) (fold combine initial (string->list text)))
(define (%srfi-13-string-fold-right combine initial text)
  (fold-right combine initial (string->list text)))
(define (%srfi-13-string-any wanted text) (string-any (%char-test wanted) text))
(define (%srfi-13-string-every wanted text) (string-every (%char-test wanted) text))

(define (%srfi-13-string= a b) (string=? a b))
(define (%srfi-13-string< a b) (string<? a b))
(define (%srfi-13-string> a b) (string>? a b))
(define (%srfi-13-string<= a b) (string<=? a b))
(define (%srfi-13-string>= a b) (string>=? a b))
(define (%srfi-13-string<> a b) (not (string=? a b)))
