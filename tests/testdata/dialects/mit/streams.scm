(write-line (stream-ref prime-numbers-stream 99))
(write-line (list (stream-accumulate - 0 (stream 10 1 2)) (stream-accumulate + 'none (stream))))
(write-line (list (there-exists? '(1 2) even?) (for-all? '(1 2) even?) (for-all? '() even?)))
