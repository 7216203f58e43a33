package builtins

import (
	"slices"
	"strings"
	"time"

	"github.com/pontoon/pontoon/internal/value"
)

func systemBuiltins() []*value.Builtin {
	return []*value.Builtin{
		value.Declare("runtime", "The seconds since the program started; whole microseconds under #lang sicp.",
			ofHost(func(h *value.Host) value.Value {
				if strings.Contains(h.Lang, "sicp") {
					return value.Fixnum(microsecondsRun(h))
				}
				return value.Flonum(float64(microsecondsRun(h)) / 1e6)
			})),
		value.Declare("real-time", "The milliseconds since the program started, as a float.",
			ofHost(func(h *value.Host) value.Value { return value.Flonum(float64(microsecondsRun(h)) / 1e3) })),
		value.Declare("real-time-clock", "The whole milliseconds since the program started.",
			ofHost(func(h *value.Host) value.Value { return value.Fixnum(microsecondsRun(h) / 1e3) })),
		value.Declare("current-jiffy", "The whole microseconds since the program started.",
			ofHost(func(h *value.Host) value.Value { return value.Fixnum(microsecondsRun(h)) })),
		value.Declare("jiffies-per-second", "How much current-jiffy grows in a second: a million.",
			ofHost(func(*value.Host) value.Value { return value.Fixnum(1e6) })),
		value.Declare("current-second", "The seconds since the start of 1970 in UTC, as a float.",
			ofHost(func(h *value.Host) value.Value { return value.Flonum(float64(h.Now().UnixMicro()) / 1e6) })),
		value.Declare("current-time", "The whole seconds since the start of 1970 in UTC.",
			ofHost(func(h *value.Host) value.Value { return value.Fixnum(h.Now().Unix()) })),
		value.Declare("%sleep seconds:real", "Waits for a float of seconds.", sleep),

		value.Declare("command-line", "The program's name and arguments, as a list of strings.",
			func(m value.Machine, _ []value.Value) (value.Value, error) {
				return listOfTexts(m, m.Host().CommandLine, value.NewString)
			}),
		value.Declare("get-environment-variable name:string", "The value of an environment variable, or #f.", environmentVariable),
		value.Declare("get-environment-variables", "The environment variables, as a list of (name . value) pairs.",
			func(m value.Machine, _ []value.Value) (value.Value, error) {
				return listOfTexts(m, m.Host().Environ, func(entry string) value.Value {
					name, content, _ := strings.Cut(entry, "=")
					return value.Cons(value.NewString(name), value.NewString(content))
				})
			}),
	}
}

func ofHost(get func(*value.Host) value.Value) value.Func {
	return func(m value.Machine, _ []value.Value) (value.Value, error) { return get(m.Host()), nil }
}

func microsecondsRun(h *value.Host) int64 { return h.Now().Sub(h.Started).Microseconds() }

// sleep takes short naps, and counts each as enough work for the limits to be looked at.
func sleep(m value.Machine, args []value.Value) (value.Value, error) {
	const nap, workOfNap = 0.01, 2048
	for left := args[0].Flonum(); left > 0; left -= nap {
		time.Sleep(time.Duration(min(left, nap) * float64(time.Second)))
		if err := m.Work(workOfNap); err != nil {
			return value.Value{}, err
		}
	}
	return value.Unspecified, nil
}

func listOfTexts(m value.Meter, texts []string, convert func(string) value.Value) (value.Value, error) {
	var list value.ListBuilder
	for _, text := range texts {
		if err := m.Alloc(2*value.PairSize + int64(len(text))*value.CharSize); err != nil {
			return value.Value{}, err
		}
		list.Add(convert(text))
	}
	return list.List(), nil
}

func environmentVariable(m value.Machine, args []value.Value) (value.Value, error) {
	wanted, err := encodeUTF8(m, args[0].Runes())
	if err != nil {
		return value.Value{}, err
	}
	for _, entry := range slices.Backward(m.Host().Environ) {
		if name, content, _ := strings.Cut(entry, "="); name == string(wanted) {
			return value.AllocString(m, content)
		}
	}
	return value.False, nil
}
