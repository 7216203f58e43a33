(define-library (srfi 64)
  (export
   test-begin test-end test-group test-group-with-cleanup test-assert test-eq
   test-eqv test-equal test-approximate test-error test-skip test-expect-fail
   test-match-name test-match-nth test-match-any test-match-all test-read-eval-string
   test-runner-current test-runner-get test-runner-test-name
   test-runner-pass-count test-runner-fail-count test-runner-xpass-count
   test-runner-xfail-count test-runner-skip-count))
