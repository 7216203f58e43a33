package pontoon_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/pontoon/pontoon"
)

// A script is an interpreter whose methods fail its test.
type script struct {
	*pontoon.Interpreter
	t testing.TB
}

func start(t testing.TB, config pontoon.Config) script {
	t.Helper()
	in, err := pontoon.New(config)
	if err != nil {
		t.Fatal(err)
	}
	return script{in, t}
}

func limited(t testing.TB, limits pontoon.Limits) script {
	t.Helper()
	return start(t, pontoon.Config{Limits: limits})
}

func (s script) define(name string, x any) {
	s.t.Helper()
	if err := s.Define(name, x); err != nil {
		s.t.Fatal(err)
	}
}

func (s script) eval(text string) pontoon.Value {
	s.t.Helper()
	v, err := s.Eval(s.t.Context(), text)
	if err != nil {
		s.t.Fatalf("%s: %v", text, err)
	}
	return v
}

func (s script) gives(text, want string) {
	s.t.Helper()
	if got := s.eval(text).String(); got != want {
		s.t.Errorf("%s\n got %s\nwant %s", text, got, want)
	}
}

func (s script) failsWith(text string, want error) {
	s.t.Helper()
	if v, err := s.Eval(s.t.Context(), text); !errors.Is(err, want) {
		s.t.Errorf("%s\n got %v, %v\nwant %v", text, v, err, want)
	}
}

func (s script) failsSaying(text, want string) {
	s.t.Helper()
	_, err := s.Eval(s.t.Context(), text)
	mentions(s.t, err, want)
}

func mentions(t testing.TB, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got the error %v\nwant one with %s", err, want)
	}
}
