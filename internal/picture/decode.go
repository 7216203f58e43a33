package picture

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/draw"
	_ "image/jpeg" // for image.Decode
	"io"

	"github.com/pontoon/pontoon/internal/value"
)

const (
	maxFileSize   = 64 << 20
	maxFilePixels = 25_000_000
	// A progressive JPEG takes the most memory to decode: four bytes for each channel, and the result.
	decodingBytesPerPixel = 16
)

// Decode reads a PNG or JPEG file. It turns a photograph the way up that its camera
// recorded, and halves a side that is longer than MaxSide until it fits.
func Decode(m value.Meter, file io.Reader) (*image.RGBA, error) {
	data, err := readAll(m, file)
	if err != nil {
		return nil, err
	}
	header, _, err := image.DecodeConfig(bytes.NewReader(data))
	switch pixels := int64(header.Width) * int64(header.Height); {
	case err != nil:
		return nil, unreadable(err)
	case pixels == 0:
		return nil, errors.New("the image has no pixels")
	case pixels > maxFilePixels:
		return nil, fmt.Errorf("the image has %d by %d pixels, and the limit is %d million", header.Width, header.Height, maxFilePixels/1_000_000)
	}
	if err := value.AllocItems(m, header.Width*header.Height, decodingBytesPerPixel); err != nil {
		return nil, err
	}
	reader := &meteredReader{meter: m, file: bytes.NewReader(data)}
	decoded, _, err := image.Decode(reader)
	if reader.err != nil {
		return nil, reader.err
	} else if err != nil {
		return nil, unreadable(err)
	}
	pixels, err := upright(m, decoded, orientationOf(data))
	if err != nil {
		return nil, err
	}
	return reductions{}.toFit(m, pixels, (MaxSide+1)/2.0, (MaxSide+1)/2.0)
}

func readAll(m value.Meter, file io.Reader) ([]byte, error) {
	data, err := io.ReadAll(&meteredReader{meter: m, file: io.LimitReader(file, maxFileSize+1), isKept: true})
	if err == nil && len(data) > maxFileSize {
		err = fmt.Errorf("the file is larger than %d MiB, which is the limit for an image", maxFileSize>>20)
	}
	return data, err
}

func unreadable(err error) error {
	if errors.Is(err, image.ErrFormat) {
		return errors.New("the file is not a PNG or JPEG image")
	}
	return fmt.Errorf("the image is damaged, or of a kind that cannot be read (%w)", err)
}

// A meteredReader lets the limits stop a decoder. It keeps the meter's error, which
// the decoder may replace with one of its own.
type meteredReader struct {
	meter value.Meter
	file  io.Reader
	// isKept says that what is read stays in memory.
	isKept bool
	err    error
}

func (r *meteredReader) Read(into []byte) (int, error) {
	const block = 4096
	n, err := r.file.Read(into[:min(len(into), block)])
	if r.err == nil && r.isKept {
		r.err = r.meter.Alloc(int64(n))
	} else if r.err == nil {
		r.err = r.meter.Work(n)
	}
	if r.err != nil {
		return 0, r.err
	}
	return n, err
}

// upright copies an image, undoing the way in which it is turned or mirrored.
func upright(m value.Meter, stored image.Image, turn orientation) (*image.RGBA, error) {
	size := stored.Bounds().Size()
	width, height := size.X, size.Y
	if turn.transposed {
		width, height = height, width
	}
	pixels, err := newImage(m, width, height)
	if err != nil {
		return nil, err
	}
	row := image.NewRGBA(image.Rect(0, 0, size.X, 1))
	for y := range size.Y {
		if err := m.Work(1 + size.X/pixelsPerUnit); err != nil {
			return nil, err
		}
		draw.Draw(row, row.Rect, stored, stored.Bounds().Min.Add(image.Pt(0, y)), draw.Src)
		for x := range size.X {
			copy(pixels.Pix[pixels.PixOffset(turn.place(x, y, width, height)):][:4], row.Pix[4*x:])
		}
	}
	return pixels, nil
}
