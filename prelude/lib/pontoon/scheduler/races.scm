;;; Races

;; Two processes race for an object if both use it and one of them writes it. A table
;; of touches has a list of (who site writes?) for each object that has been used.

;; Notes that who has used objects, and the data in them down to depth. For each race
;; that this shows, it calls (on-race other-who site other-site).
(define (%touch-all! touches objects depth who site writes? on-race)
  (define (touch! object)
    (let ((earlier (%table-ref touches object '())))
      (let look ((rest earlier))
        (if (null? rest)
            (%table-set! touches object (cons (list who site writes?) earlier))
            (let ((other-who (caar rest))
                  (other-site (cadar rest))
                  (other-writes? (caddar rest)))
              (when (and (not (eq? who other-who)) (or writes? other-writes?))
                (on-race other-who site other-site))
              (unless (and (eq? who other-who) (eq? site other-site) (eq? writes? other-writes?))
                (look (cdr rest))))))))
  (do ((rest (if (zero? depth) objects (%data-parts objects depth)) (cdr rest)))
      ((null? rest))
    (touch! (car rest))))
