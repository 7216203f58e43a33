package printer

import (
	"slices"
	"strconv"
	"unsafe"

	"github.com/pontoon/pontoon/internal/value"
)

type labelRule uint8

const (
	noLabels labelRule = iota
	cycleLabels
	sharingLabels
)

// labels maps the address of each container that needs a label to its number, which is
// unnumbered until the container is first printed.
type labels map[uintptr]int

const unnumbered = -1

func (l labels) has(v value.Value) bool {
	_, ok := l[v.Address()]
	return ok
}

// label prints the label of v, if it has one, and reports whether that stands for
// all of v.
func (p *printer) label(v value.Value) (isReference bool) {
	n, ok := p.labels[v.Address()]
	switch {
	case !ok:
		return false
	case n != unnumbered:
		p.add("#" + strconv.Itoa(n) + "#")
		return true
	}
	p.labels[v.Address()] = p.nextLabel
	p.add("#" + strconv.Itoa(p.nextLabel) + "=")
	p.nextLabel++
	return false
}

// isContainer reports whether v is printed with other values inside it.
func isContainer(v value.Value) bool {
	switch v.Kind() {
	case value.KindPair, value.KindVector, value.KindValues, value.KindError:
		return true
	case value.KindRecord:
		t, _ := v.Record()
		return !t.Sealed
	}
	return false
}

// part returns the value at an index of a container, if there is one.
func part(container value.Value, index int) (value.Value, bool) {
	var parts []value.Value
	switch container.Kind() {
	case value.KindPair:
		parts = []value.Value{container.Car(), container.Cdr()}
	case value.KindVector:
		parts = container.Items()
	case value.KindValues:
		parts = container.Values()
	case value.KindError:
		parts = container.ErrorObject().Irritants
	case value.KindRecord:
		_, parts = container.Record()
	}
	if index >= len(parts) {
		return value.Value{}, false
	}
	return parts[index], true
}

func findLabels(m value.Meter, v value.Value, rule labelRule) (labels, error) {
	if rule == noLabels || !isContainer(v) {
		return nil, nil
	}
	if rule == cycleLabels {
		if cyclic, err := hasCycle(m, v); !cyclic {
			return nil, err
		}
	}
	return searchLabels(m, v, rule)
}

// IsCircular reports whether v holds a cycle. Its time is linear, however much v shares.
func IsCircular(m value.Meter, v value.Value) (bool, error) {
	if !isContainer(v) {
		return false, nil
	}
	found, err := searchLabels(m, v, cycleLabels)
	return len(found) > 0, err
}

// hasCycle needs no table of what it has seen. A depth-first walk of a cyclic value
// goes down one path for ever, and that path repeats, so Brent's method finds it:
// each container is compared with its ancestor at the last power of two in depth.
func hasCycle(m value.Meter, v value.Value) (bool, error) {
	type visit struct {
		container, marker value.Value
		index, depth      int
	}
	stack := append(make([]visit, 0, 8), visit{v, v, 0, 1})
	for len(stack) > 0 {
		err := m.Work(1)
		if err != nil {
			return false, err
		}
		top := &stack[len(stack)-1]
		child, ok := part(top.container, top.index)
		top.index++
		next := visit{child, top.marker, 0, top.depth + 1}
		if !ok || top.container.IsPair() && top.index == 2 {
			stack = stack[:len(stack)-1] // so that a long list takes no room
		}
		if !ok || !isContainer(child) {
			continue
		}
		if child == next.marker {
			return true, nil
		}
		if next.depth&(next.depth-1) == 0 {
			next.marker = child
		}
		if stack, err = push(m, stack, next); err != nil {
			return false, err
		}
	}
	return false, nil
}

// searchLabels finds the containers that are met again: while they are still open,
// or under sharingLabels at any time.
func searchLabels(m value.Meter, v value.Value, rule labelRule) (labels, error) {
	const entrySize = 32
	found := labels{}
	isOpen := map[uintptr]bool{v.Address(): true}
	stack := []frame{{rest: v}}
	for len(stack) > 0 {
		err := m.Work(1)
		if err != nil {
			return nil, err
		}
		top := &stack[len(stack)-1]
		child, ok := part(top.rest, top.index)
		top.index++
		if !ok {
			isOpen[top.rest.Address()] = false
			stack = stack[:len(stack)-1]
			continue
		}
		if !isContainer(child) {
			continue
		}
		if open, seen := isOpen[child.Address()]; seen {
			if open || rule == sharingLabels {
				found[child.Address()] = unnumbered
			}
			continue
		}
		if err = m.Alloc(entrySize); err != nil {
			return nil, err
		}
		isOpen[child.Address()] = true
		if stack, err = push(m, stack, frame{rest: child}); err != nil {
			return nil, err
		}
	}
	return found, nil
}

// push is append, metered.
func push[T any](m value.Meter, stack []T, item T) (_ []T, err error) {
	if len(stack) == cap(stack) {
		if stack, err = grow(m, stack); err != nil {
			return stack, err
		}
	}
	return append(stack, item), nil
}

// grow makes room for as many items again.
func grow[T any](m value.Meter, items []T) ([]T, error) {
	var item T
	if err := value.AllocItems(m, 2*len(items), int(unsafe.Sizeof(item))); err != nil {
		return items, err
	}
	return slices.Grow(items, len(items)), nil
}
