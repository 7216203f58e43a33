;;; What Pontoon refuses

(define (%not-racket feature)
  (string-append "Pontoon has a first course's part of Racket, and " feature " are not in it"))

(define-syntax %refusal
  (syntax-rules ()
    ((_ feature)
     (er-macro-transformer (lambda (use rename compare) (error (%not-racket feature)))))))

;; (class ...)
;; An error, which says that Pontoon has no classes.
(define-syntax class (%refusal "classes"))

;; (class* ...)
;; An error, which says that Pontoon has no classes.
(define-syntax class* (%refusal "classes"))

;; (interface ...)
;; An error, which says that Pontoon has no classes.
(define-syntax interface (%refusal "classes"))

;; (define/contract ...)
;; An error, which says that Pontoon has no contracts.
(define-syntax define/contract (%refusal "contracts"))

;; (provide/contract ...)
;; An error, which says that Pontoon has no contracts.
(define-syntax provide/contract (%refusal "contracts"))

;; (syntax-case ...)
;; An error, which says that Pontoon has no syntax objects.
(define-syntax syntax-case (%refusal "syntax objects"))

;; (syntax-parse ...)
;; An error, which says that Pontoon has no syntax objects.
(define-syntax syntax-parse (%refusal "syntax objects"))

;; (with-syntax ...)
;; An error, which says that Pontoon has no syntax objects.
(define-syntax with-syntax (%refusal "syntax objects"))

;; (define-for-syntax ...)
;; An error, which says that Pontoon has no syntax objects.
(define-syntax define-for-syntax (%refusal "syntax objects"))

;; (begin-for-syntax ...)
;; An error, which says that Pontoon has no syntax objects.
(define-syntax begin-for-syntax (%refusal "syntax objects"))

;; (define-generics ...)
;; An error, which says that Pontoon has no generic interfaces.
(define-syntax define-generics (%refusal "generic interfaces"))
