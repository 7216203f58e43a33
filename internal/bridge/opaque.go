package bridge

import (
	"fmt"
	"reflect"

	"github.com/pontoon/pontoon/internal/value"
)

// A hostValue is the content of an opaque value. The wrapper tells it from the
// interpreter's own opaque values, such as environments.
type hostValue struct{ content any }

// CopyFor shares the value, since only the host can know how to copy it.
func (hostValue) CopyFor(value.Copying) any { return nil }

// Opaque returns x as a value that Scheme cannot look into.
func Opaque(x any) Ref {
	return Ref{value: (&value.Opaque{TypeName: fmt.Sprintf("%T", x), Content: hostValue{x}}).Value()}
}

func hostContent(v value.Value) (content any, ok bool) {
	if v.Kind() == value.KindHost {
		return v.HostObject().Interface(), true
	} else if !v.Is(value.KindOpaque) {
		return nil, false
	}
	host, ok := v.Opaque().Content.(hostValue)
	return host.content, ok
}

// hostObject is hostContent by reflection. It is not valid if v holds nothing of the host's.
func hostObject(v value.Value) reflect.Value {
	if v.Kind() == value.KindHost {
		return v.HostObject()
	}
	content, _ := hostContent(v)
	return reflect.ValueOf(content)
}
