package main

import "testing"

func TestChoicesAreChecked(t *testing.T) {
	t.Chdir("../..")
	if err := checkChoices(1, []string{"earley", "fib", "records", "start-up"}); err != nil {
		t.Error(err)
	}
	if checkChoices(1, []string{"fob"}) == nil {
		t.Error("an unknown program was accepted")
	}
	if checkChoices(0, nil) == nil {
		t.Error("no runs were accepted")
	}
}
