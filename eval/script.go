package eval

import (
	"cmp"
	"context"
	"path/filepath"

	"github.com/pontoon/pontoon/eval/internal/expand"
	"github.com/pontoon/pontoon/internal/port"
	"github.com/pontoon/pontoon/internal/printer"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
	"github.com/pontoon/pontoon/reader"
)

// A Script is source text to run.
type Script struct {
	// File's name says where load and include look first.
	File *source.File
	// Main lets the script choose between course code and an R7RS program, and set the
	// case rule, for itself and for what follows. Other scripts follow the main one,
	// unless they begin with #lang or an R7RS import.
	Main bool
	// Echo writes each top-level value, as #lang also does.
	Echo bool
}

// Run evaluates a script form by form, and returns the last value.
func (in *Interpreter) Run(ctx context.Context, script Script) (value.Value, error) {
	return within(ctx, in, func() (value.Value, error) {
		text, result := in.open(script), value.Unspecified
		if l, _ := languageCalled(text.Lang); l.library != "" {
			defer func(mainLang string) { in.host.Lang = mainLang }(in.host.Lang)
			in.host.Lang = text.Lang
			return in.callStandard("racket:%run-file", value.PortValue(text))
		} else if script.Echo {
			text.Lang = cmp.Or(text.Lang, in.host.Lang)
		}
		err := in.eachForm(text, func(form value.Form) (err error) {
			result = value.Unspecified // The last value must not be kept alive.
			if result, err = in.evaluate(form); err == nil && (script.Echo || text.Lang != "") {
				err = in.echo(result)
			}
			return err
		})
		return result, err
	})
}

// Open is the start of Run, for a caller that goes on by Read and Eval, one form at a time.
func (in *Interpreter) Open(ctx context.Context, script Script) (*port.Port, error) {
	return within(ctx, in, func() (*port.Port, error) { return in.open(script), nil })
}

// Read returns the next form of what Open returned.
func (in *Interpreter) Read(ctx context.Context, text *port.Port) (value.Form, error) {
	return within(ctx, in, func() (value.Form, error) { return reader.ReadForm(in.machine, text) })
}

// open follows what a script says of itself, and returns a port that reads it.
func (in *Interpreter) open(script Script) *port.Port {
	if script.Main {
		d, console := in.dialectOf(script.File), in.host.Input.Initial.Port()
		in.mainFolder = filepath.Dir(script.File.Name)
		in.host.Lang, in.host.FoldCase = d.lang, d.folds(!in.host.KeepCase)
		console.Lang, console.FoldCase = d.lang, in.host.FoldCase
		if in.host.IsProgram = d.isProgram; d.isProgram {
			in.main = in.expander.NewModule(expand.Program)
		}
	}
	return in.openIn(in.main, script)
}

func (in *Interpreter) openIn(module *expand.Module, script Script) *port.Port {
	d := in.dialectOf(script.File)
	if d.wrapping != nil {
		script.File = script.File.Without(d.wrapping...)
	}
	text := port.FromFile(script.File)
	in.warnOfUnknown(d)
	text.Lang, text.FoldCase = d.lang, d.folds(in.host.FoldCase)
	in.speak(module, d.lang)
	in.foresee(module, script.File, text.FoldCase)
	return text
}

func (in *Interpreter) eachForm(p *port.Port, use func(value.Form) error) error {
	for {
		in.machine.Settle()
		form, err := reader.ReadForm(in.machine, p)
		if err != nil || form.IsEnd() {
			return err
		}
		if err := use(form); err != nil {
			return err
		}
	}
}

func (in *Interpreter) echo(result value.Value) error {
	out := in.host.Output.Initial.Port()
	for _, v := range result.Values() {
		if v == value.Unspecified {
			continue
		}
		err := out.FreshLine()
		if err == nil && in.PrintsAsRacket() {
			_, err = in.callStandard("racket:print", v, value.PortValue(out))
		} else if err == nil {
			err = printer.To(in.machine, out).Write(v)
		}
		if err := cmp.Or(err, out.WriteString("\n")); err != nil {
			return err
		}
	}
	return nil
}

// PrintsAsRacket reports whether values are to be shown by the print of #lang racket.
func (in *Interpreter) PrintsAsRacket() bool {
	l, _ := languageCalled(in.host.Lang)
	return l.library == "racket"
}

func (in *Interpreter) callStandard(name string, args ...value.Value) (value.Value, error) {
	return (*loader)(in).Call(in.std.index.Variable(name), args...)
}
