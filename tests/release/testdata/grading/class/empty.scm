;; This student handed in nothing.
