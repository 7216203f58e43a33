package builtins

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/pontoon/pontoon/internal/value"
)

// A spentMachine refuses any work, or else any allocation.
type spentMachine struct {
	value.Machine
	workErr, allocErr error
}

func (m spentMachine) Work(int) error    { return m.workErr }
func (m spentMachine) Alloc(int64) error { return m.allocErr }

func TestLargeDataObeysTheMeter(t *testing.T) {
	const size = 3 * itemsPerBlock
	var (
		count, zero = value.Int(size), value.Int(0)
		chars       = slices.Repeat([]value.Value{value.Char('a')}, size)
		list        = value.List(chars...)
		alist       = value.List(slices.Repeat([]value.Value{value.Cons(value.Null, zero)}, size)...)
		vector      = value.VectorOf(chars)
		text        = value.NewString(strings.Repeat("λ", size))
		bytes       = value.BytevectorOf(make([]byte, size))
		table       = &value.Table{}
	)
	for i := range size {
		if err := table.Set(value.Unmetered{}, value.Int(i), zero); err != nil {
			t.Fatal(err)
		}
	}
	declared := map[string]*value.Builtin{}
	for _, topic := range All() {
		for _, b := range topic.Builtins {
			declared[b.Name] = b
		}
	}
	stop := errors.New("stop")
	for _, c := range []struct {
		names     string
		allocates bool
		args      []value.Value
	}{
		{"make-list make-vector make-string make-bytevector", true, []value.Value{count}},
		{"reverse list-copy list->vector list->string", true, []value.Value{list}},
		{"append", true, []value.Value{list, list}},
		{"list-head take", true, []value.Value{list, count}},
		{"vector->list vector->string vector-copy vector-append", true, []value.Value{vector}},
		{"string->list string->vector string->utf8 string-copy string-append string-upcase string-foldcase", true, []value.Value{text}},
		{"utf8->string bytevector-copy bytevector-append", true, []value.Value{bytes}},
		{"hash-table-keys hash-table->alist", true, []value.Value{table.Value()}},
		{"length length+ list? last-pair hash", false, []value.Value{list}},
		{"memq memv %member assq assv %assoc", false, []value.Value{zero, alist}},
		{"list-tail list-ref take-right", false, []value.Value{list, count}},
		{"equal?", false, []value.Value{list, value.List(chars...)}},
		{"string=? string-ci<? string-prefix? string-search-forward", false, []value.Value{text, text}},
		{"vector-fill!", false, []value.Value{vector, chars[0]}},
		{"vector-copy!", false, []value.Value{vector, zero, vector}},
	} {
		for name := range strings.FieldsSeq(c.names) {
			if _, err := declared[name].Call(spentMachine{workErr: stop}, c.args); err != stop {
				t.Errorf("%s with no work left: got %v", name, err)
			}
			if _, err := declared[name].Call(spentMachine{allocErr: stop}, c.args); c.allocates && err != stop {
				t.Errorf("%s with no memory left: got %v", name, err)
			}
		}
	}
}

func (spentMachine) Host() *value.Host { return value.NewHost(value.Options{}) }
