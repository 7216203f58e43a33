package value

// A Meter lets long or large work in Go obey a run's limits. Its errors must
// be passed on unchanged.
type Meter interface {
	// Alloc comes before any allocation whose size depends on the input. It
	// also counts as the work of filling that memory.
	Alloc(bytes int64) error
	// Work reports units of work, each about one element visited. Code whose
	// time depends on its input calls it at least every millisecond or so.
	Work(units int) error
}

// MaxAlloc is the most that one Alloc grants, even with no memory limit.
const MaxAlloc = 1<<31 - 1

// Unmetered is the Meter for work outside any run. It applies only MaxAlloc.
type Unmetered struct{}

func (Unmetered) Work(int) error { return nil }

func (Unmetered) Alloc(bytes int64) error {
	if bytes > MaxAlloc {
		return NewError("the result would be too large; the limit for one value is 2 GiB")
	}
	return nil
}

// AllocItems is Alloc for count items of a size, safe from overflow.
func AllocItems(m Meter, count, size int) error {
	return m.Alloc(min(int64(count), MaxAlloc+1) * int64(size))
}

// A Machine is what a builtin may ask of its caller. It cannot call a procedure
// and get its result; what needs that is written in the prelude.
type Machine interface {
	Meter
	Host() *Host
	// Parameter returns the current value of p.
	Parameter(p *Parameter) Value
	// CallerIsAlone reports whether no continuation shares the variables of the procedure that
	// has called the builtin, and no limit or debugger would notice what becomes of them.
	CallerIsAlone() bool
}

// A Holder is a pointer to something that is no value, but keeps values alive. The
// memory limit asks it for them.
type Holder interface {
	// Holds visits those values, and returns the size of the holder itself.
	Holds(visit func(Value)) int64
}

// Held wraps another Holder, or a *source.File, so that Holds can visit it.
func Held(content any) Value { return (&Opaque{Content: content}).Value() }
