package builtins

import (
	"errors"
	"io"
	"io/fs"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/pontoon/pontoon/internal/port"
	"github.com/pontoon/pontoon/internal/value"
)

// A hostMachine has a host, and memory for one allocation of a megabyte at a time.
type hostMachine struct {
	value.Unmetered
	host value.Host
}

var errMegabyte = &value.Halt{Cause: errors.New("over a megabyte")}

func (m *hostMachine) Host() *value.Host                        { return &m.host }
func (m *hostMachine) CallerIsAlone() bool                      { return false }
func (m *hostMachine) Parameter(p *value.Parameter) value.Value { return p.Initial }

func (m *hostMachine) Alloc(bytes int64) error {
	if bytes > 1<<20 {
		return errMegabyte
	}
	return nil
}

func (m *hostMachine) call(name string, args ...value.Value) (value.Value, error) {
	for _, topic := range All() {
		for _, b := range topic.Builtins {
			if b.Name == name {
				return b.Call(m, args)
			}
		}
	}
	return value.Value{}, errors.New("no builtin " + name)
}

func TestFilesNeedTheHostsGrant(t *testing.T) {
	name := value.NewString("a.svg")
	calls := map[string][]value.Value{"draw": {value.Null, name}}
	for _, b := range fileBuiltins() {
		calls[b.Name] = []value.Value{name}
	}
	for builtin, args := range calls {
		_, err := new(hostMachine).call(builtin, args...)
		if e, ok := err.(*value.Error); !ok || e.Kind != value.FileError || !errors.Is(e, fs.ErrPermission) {
			t.Errorf("%s: %v", builtin, err)
		}
	}
}

func TestInputErrors(t *testing.T) {
	interrupt, broken := &value.Halt{Cause: errors.New("interrupt")}, errors.New("broken")
	for _, builtin := range []string{"read", "read-char", "peek-char", "read-line"} {
		readFailing := func(cause error) error {
			_, err := new(hostMachine).call(builtin, value.PortValue(port.FromReader("in", iotest.ErrReader(cause))))
			return err
		}
		if err := readFailing(interrupt); err != interrupt {
			t.Errorf("%s changed a halt to %v", builtin, err)
		}
		if e, ok := readFailing(broken).(*value.Error); !ok || e.Kind != value.FileError || e.Cause != broken {
			t.Errorf("%s: %v", builtin, e)
		}
	}
}

func TestPortsAreChargedForGrowth(t *testing.T) {
	m := new(hostMachine)
	longLine := port.FromReader("in", strings.NewReader(strings.Repeat("a", 1<<20)))
	if _, err := m.call("read-line", value.PortValue(longLine)); err != errMegabyte {
		t.Errorf("read-line: %v", err)
	}
	out := port.ToString()
	if _, err := m.call("write-string", value.StringOf(make([]rune, 2<<20)), value.PortValue(out)); err != errMegabyte || out.Size() > 2<<20 {
		t.Errorf("write-string: %v, with %d bytes held", err, out.Size())
	}
}

func TestHostFlushGoesOnAfterAFailure(t *testing.T) {
	r, w := io.Pipe()
	r.Close()
	var saved strings.Builder
	host := value.NewHost(value.Options{})
	for _, p := range []*port.Port{port.OutputFile("broken", w, false), port.FromWriter("sound", &saved)} {
		host.Track(p)
		p.WriteString("text")
	}
	if err := host.Flush(); err != io.ErrClosedPipe || saved.String() != "text" {
		t.Errorf("got %v, and saved %q", err, saved.String())
	}
}
