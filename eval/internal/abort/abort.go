// Package abort lets a recursive pass give up without checking an error at every
// level. No abort leaves the package whose pass it ends.
package abort

type thrown struct{ err error }

// On ends the pass if err is not nil.
func On(err error) {
	if err != nil {
		panic(thrown{err})
	}
}

// Catch, when deferred, stores the error that ended the pass.
func Catch(err *error) {
	switch caught := recover().(type) {
	case nil:
	case thrown:
		*err = caught.err
	default:
		panic(caught)
	}
}
