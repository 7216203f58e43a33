#lang sicp
;;; In several files, with case kept, and a watcher whose game does the printing.
(load "src/lists")
(load "src/cards.scm")

(test-strategy (Stop-At 16) (Stop-At 15) 100)
