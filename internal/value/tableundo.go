package value

// Undoer is called before one Set or Delete of a key, or with no key before Clear. It returns
// a function that exchanges the table's state for the one that it has now, in constant time.
// Later changes must have been undone first.
func (t *Table) Undoer(keys ...Value) (swap func()) {
	// Old storage is never written after it has been replaced, so it need not be copied.
	swaps := []func(){swapper(t)}
	for _, key := range keys {
		switch at, hash, _ := t.find(Unmetered{}, key); {
		case at != nil:
			swaps = append(swaps, swapper(at), swapper(&t.entries[*at-1]))
		case len(t.entries) < len(t.buckets):
			next := len(t.entries)
			swaps = append(swaps, swapper(t.bucket(hash)), swapper(&t.entries[:next+1][next]))
		}
	}
	return func() {
		for _, swap := range swaps {
			swap()
		}
	}
}

func swapper[T any](location *T) func() {
	kept := *location
	return func() { *location, kept = kept, *location }
}
