(define-library (pontoon cards)
  (export
   make-hand hand-visible-card hand-total make-new-hand hand-add-card deal
   with-deck user-says-y? interactive-strategy hit? princ nil commentate-match
   commentate-game commentate-turn commentate-watcher))
