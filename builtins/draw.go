package builtins

import (
	"cmp"
	"io"
	"strings"

	"github.com/pontoon/pontoon/internal/diagram"
	"github.com/pontoon/pontoon/internal/value"
)

func drawDiagram(m value.Machine, args []value.Value) (value.Value, error) {
	if len(args) == 2 {
		return saveDiagram(m, args)
	}
	text, err := diagram.Text(m, args[0])
	if err != nil {
		return value.Value{}, err
	}
	return printPicture(m, text)
}

func saveDiagram(m value.Machine, args []value.Value) (value.Value, error) {
	return onFile(func(m value.Machine, name string) (value.Value, error) {
		if !strings.HasSuffix(strings.ToLower(name), ".svg") {
			return value.Value{}, value.OutOfRange(1, "a file name that ends in .svg", args[1])
		}
		image, err := diagram.SVG(m, args[0])
		if err != nil {
			return value.Value{}, err
		}
		file, err := m.Host().Files.Create(name)
		if err != nil {
			return value.Value{}, err
		}
		_, err = io.WriteString(file, image)
		return value.Unspecified, cmp.Or(err, file.Close())
	})(m, args)
}
