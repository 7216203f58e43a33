(show (loading))
(with-working-directory-pathname (directory-pathname (current-load-pathname))
  (lambda () (load "second")))
