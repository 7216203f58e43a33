package builtins

import (
	"strings"

	"github.com/pontoon/pontoon/internal/diagram"
	"github.com/pontoon/pontoon/internal/value"
)

func drawValue(m value.Machine, args []value.Value) (value.Value, error) {
	subject, host := args[0], m.Host()
	text := func(m value.Meter, _ int) (string, error) { return diagram.Text(m, subject) }
	svg := func(m value.Meter) (string, error) { return diagram.SVG(m, subject) }
	if host.Environments != nil {
		if _, isUsers := host.Environments.Procedure(subject); isUsers {
			env := diagram.Environment{Environments: host.Environments, Subject: subject, ForSlide: len(args) > 1}
			text, svg = env.Text, env.SVG
		}
	} else if host.Warn != nil && subject.Is(value.KindClosure) && subject.Signature().Span.InUserCode() {
		host.Warn(value.NewError("draw shows only the name of a procedure in this run").
			Hint("run pontoon with --debug to see its parameters, body and frames"))
	}
	return drawDiagram(m, args, 1, text, svg)
}

func drawEnvironment(m value.Machine, args []value.Value) (value.Value, error) {
	environments := m.Host().Environments
	if environments == nil {
		return value.Value{}, value.NewError("this run keeps no frames").
			Hint("start pontoon with --debug, as in: pontoon --debug -i FILE")
	}
	env := diagram.Environment{Environments: environments, Marked: environments.Current()}
	for i, arg := range args {
		switch {
		case i == 0 && arg.IsString():
			env.ForSlide = true
		case arg == value.Sym("finished"):
			env.Finished = environments.Recent()
		case arg == value.Sym("whole"):
			env.Whole = true
		case i == 0:
			return value.Value{}, value.WrongType(i, "a file name, 'finished or 'whole", arg)
		default:
			return value.Value{}, value.WrongType(i, "'finished or 'whole", arg)
		}
	}
	return drawDiagram(m, args, 0, env.Text, env.SVG)
}

// drawDiagram saves a diagram if the argument at fileIndex is a file's name, and otherwise shows it.
func drawDiagram(m value.Machine, args []value.Value, fileIndex int,
	text func(m value.Meter, width int) (string, error), svg func(value.Meter) (string, error)) (value.Value, error) {
	image := func() ([]byte, error) {
		document, err := svg(m)
		return []byte(document), err
	}
	if len(args) > fileIndex && args[fileIndex].IsString() {
		return savePicture(m, args[:fileIndex+1], func(name string) ([]byte, error) {
			if !strings.HasSuffix(strings.ToLower(name), ".svg") {
				return nil, value.OutOfRange(fileIndex, "a file name that ends in .svg", args[fileIndex])
			}
			return image()
		})
	}
	width := 80
	if size := m.Host().ScreenSize; size != nil && printsToStdout(m) {
		width, _ = size()
	}
	lines, err := text(m, width)
	if err != nil {
		return value.Value{}, err
	}
	return showPicture(m, lines, image)
}
