#lang racket/base
;; A stand-in for the sicp package, made from its manual: R5RS and a few names more.

(require (except-in r5rs #%module-begin)
         (only-in racket/base [random racket-random] [#%module-begin printing-module-begin]
                  module provide except-out all-from-out rename-out let/cc void))

(provide (all-from-out r5rs)
         (rename-out [module-begin #%module-begin] [sicp-random random])
         error true false nil inc dec identity runtime
         cons-stream the-empty-stream stream-null? amb)

(module reader syntax/module-reader sicp)

(define-syntax module-begin
  (syntax-rules ()
    ((_ form ...)
     (printing-module-begin
      (module configure-runtime '#%kernel
        (print-as-expression #f)
        (print-mpair-curly-braces #f))
      form ...))))

(define true #t)
(define false #f)
(define nil '())
(define the-empty-stream '())
(define (stream-null? s) (null? s))
(define (inc n) (+ n 1))
(define (dec n) (- n 1))
(define (identity x) x)
(define (runtime) (inexact->exact (round (* 1000 (current-inexact-milliseconds)))))
(define (sicp-random n) (if (exact-integer? n) (racket-random n) (* n (racket-random))))

(define-syntax cons-stream
  (syntax-rules () ((_ a b) (cons a (delay b)))))

(define fail (lambda () (error "amb tree exhausted")))

(define (try thunks)
  (let ((outer fail))
    (let/cc return
      (for-each (lambda (thunk)
                  (let/cc next
                    (set! fail (lambda () (set! fail outer) (next #f)))
                    (return (thunk))))
                thunks)
      (outer))))

(define-syntax amb
  (syntax-rules () ((_ e ...) (try (list (lambda () e) ...)))))
