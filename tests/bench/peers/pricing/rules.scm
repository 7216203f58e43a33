;;; The pricing rule. The other files here say the same in other languages.

(define (field object key) (cdr (assq key object)))

(define (less amount percent) (decimal-mul amount (decimal (- 100 percent) -2)))

(define (line-total item) (decimal-mul (item-price item) (decimal (item-quantity item) 0)))

(define (excluded? item campaign)
  (let ((sku (item-sku item))
        (excluded (field campaign 'excluded)))
    (let search ((i 0))
      (and (< i (vector-length excluded))
           (or (string=? sku (vector-ref excluded i)) (search (+ i 1)))))))

(define (line-price item campaign)
  (let ((bulk (field campaign 'bulk)))
    (if (and (>= (item-quantity item) (field bulk 'from)) (not (excluded? item campaign)))
        (less (line-total item) (field bulk 'percent))
        (line-total item))))

(define (subtotal order campaign)
  (fold (lambda (item sum) (decimal-add sum (line-price item campaign)))
        (decimal 0 0)
        (order-items order)))

(define (price order campaign)
  (let ((total (subtotal order campaign))
        (coupon (field campaign 'coupon)))
    (when (and (time-before (order-placed order) sale-ends)
               (decimal-greater-than total (decimal (field coupon 'minimum) 0)))
      (set! total (less total (field coupon 'percent))))
    (when (customer-is-vip (order-customer order))
      (set! total (less total (field (field campaign 'loyalty) 'percent))))
    (decimal-round total 2)))
