// Package outside uses Pontoon as another module would.
package outside

import (
	"reflect"
	"testing"
)

// same takes both values at one type, so that it holds the type of got too.
func same[T any](t *testing.T, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %#v, want %#v", got, want)
	}
}

func must[T any](result T, err error) T {
	if err != nil {
		panic(err)
	}
	return result
}

func failure[T any](_ T, err error) error { return err }
