(define-library (srfi 64)
  (export
   test-assert test-equal test-eqv test-eq test-approximate test-error
   test-read-eval-string
   test-runner-group-stack test-runner-group-path test-begin test-end test-group
   test-group-with-cleanup
   test-skip test-expect-fail test-match-name test-match-nth test-match-any
   test-match-all
   test-runner? test-runner-null test-runner-reset test-runner-aux-value
   test-runner-aux-value! test-runner-factory test-runner-create test-runner-current
   test-runner-get test-with-runner test-apply
   test-runner-test-name test-result-alist test-result-ref test-result-set!
   test-result-remove test-result-clear test-result-kind test-passed?
   test-runner-pass-count test-runner-fail-count test-runner-xpass-count
   test-runner-xfail-count test-runner-skip-count
   test-runner-on-test-begin test-runner-on-test-begin! test-runner-on-test-end
   test-runner-on-test-end! test-runner-on-group-begin test-runner-on-group-begin!
   test-runner-on-group-end test-runner-on-group-end! test-runner-on-bad-count
   test-runner-on-bad-count! test-runner-on-bad-end-name test-runner-on-bad-end-name!
   test-runner-on-final test-runner-on-final!
   test-runner-simple test-on-test-begin-simple test-on-group-begin-simple
   test-on-group-end-simple test-on-test-end-simple test-on-bad-count-simple
   test-on-bad-end-name-simple test-on-final-simple))
