package eval

import (
	"context"
	"path/filepath"
	"strings"

	"github.com/pontoon/pontoon/eval/internal/expand"
	"github.com/pontoon/pontoon/internal/engine"
	"github.com/pontoon/pontoon/internal/lexical"
	"github.com/pontoon/pontoon/internal/port"
	"github.com/pontoon/pontoon/internal/printer"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
	"github.com/pontoon/pontoon/reader"
)

func (in *interpreter) Run(ctx context.Context, script engine.Script) (value.Value, error) {
	return in.within(ctx, func() (value.Value, error) {
		if script.Main {
			in.follow(script.File)
		}
		text, result := in.open(script.File), value.Unspecified
		err := in.eachForm(text, func(form value.Form) (err error) {
			result = value.Unspecified // so that the last value is not kept alive
			if result, err = in.evaluate(form); err == nil && (script.Echo || text.Lang != "") {
				err = in.echo(result)
			}
			return err
		})
		return result, err
	})
}

// follow sets the rules that the main file chooses.
func (in *interpreter) follow(file *source.File) {
	d := in.dialectOf(file)
	in.mainFolder = filepath.Dir(file.Name)
	in.host.SICP = strings.Contains(d.lang, "sicp")
	in.host.FoldCase = d.foldCase || !d.directed && !d.isProgram && !in.settings.KeepCase
	in.host.Input.Initial.Port().FoldCase = in.host.FoldCase
	if d.isProgram {
		in.main = in.std.NewModule(expand.Program)
	}
}

// open returns a port that reads file by the case rule for it.
func (in *interpreter) open(file *source.File) *port.Port {
	p := port.FromFile(file)
	d := in.dialectOf(file)
	p.FoldCase = in.host.FoldCase && !d.isProgram
	for name := range reader.NewTree(in.machine, file).Definitions() {
		in.machine.Settle()
		if d.foldCase || p.FoldCase && !d.directed {
			in.main.Expect(lexical.Fold(name.Text()))
		} else {
			in.main.Expect(name.Text())
		}
	}
	return p
}

func (in *interpreter) eachForm(p *port.Port, use func(value.Form) error) error {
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

func (in *interpreter) echo(result value.Value) error {
	out := in.host.Output.Initial.Port()
	for _, v := range result.Values() {
		if v == value.Unspecified {
			continue
		}
		if out.Column() > 0 {
			if err := out.WriteString("\n"); err != nil {
				return err
			}
		}
		if err := printer.Write(in.machine, out, v); err != nil {
			return err
		}
		if err := out.WriteString("\n"); err != nil {
			return err
		}
	}
	return nil
}
