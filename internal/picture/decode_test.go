package picture

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/jpeg"
	"image/png"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/pontoon/pontoon/internal/value"
)

// photograph returns a JPEG of 16 by 32 pixels, with Exif data that has an orientation.
// Its quarters, in reading order, have the greys 0, 80, 160 and 240.
func photograph(t *testing.T, order binary.AppendByteOrder, orientation uint16) []byte {
	pixels := image.NewGray(image.Rect(0, 0, 16, 32))
	for i := range pixels.Pix {
		pixels.Pix[i] = uint8(80*(i%16/8) + 160*(i/16/16))
	}
	var file bytes.Buffer
	if err := jpeg.Encode(&file, pixels, &jpeg.Options{Quality: 100}); err != nil {
		t.Fatal(err)
	}
	exif := []byte("Exif\x00\x00MM")
	if order == binary.LittleEndian {
		exif = []byte("Exif\x00\x00II")
	}
	exif = order.AppendUint16(order.AppendUint32(order.AppendUint16(exif, 42), 8), 2)
	for _, entry := range [][2]uint16{{0x0100, 6}, {0x0112, orientation}} {
		exif = order.AppendUint32(order.AppendUint16(order.AppendUint16(exif, entry[0]), 3), 1)
		exif = append(order.AppendUint16(exif, entry[1]), 0, 0)
	}
	comment := []byte{0xff, 0xfe, 0, 3, '!'}
	return slices.Concat(file.Bytes()[:2], comment, []byte{0xff, 0xe1, 0, byte(2 + len(exif))}, exif, file.Bytes()[2:])
}

func TestPhotographsAreTurnedUpright(t *testing.T) {
	for code, want := range [][]uint8{
		{0, 1, 2, 3}, {0, 1, 2, 3}, {1, 0, 3, 2}, {3, 2, 1, 0}, {2, 3, 0, 1},
		{0, 2, 1, 3}, {2, 0, 3, 1}, {3, 1, 2, 0}, {1, 3, 0, 2}, {0, 1, 2, 3},
	} {
		for _, order := range []binary.AppendByteOrder{binary.BigEndian, binary.LittleEndian} {
			pixels, err := Decode(value.Unmetered{}, bytes.NewReader(photograph(t, order, uint16(code))))
			if err != nil {
				t.Fatal(err)
			}
			last := pixels.Rect.Max.Sub(image.Pt(1, 1))
			quarter := func(x, y int) uint8 { return uint8((int(pixels.RGBAAt(x, y).R) + 40) / 80) }
			if got := []uint8{quarter(0, 0), quarter(last.X, 0), quarter(0, last.Y), quarter(last.X, last.Y)}; !slices.Equal(got, want) {
				t.Errorf("orientation %d, %v: got the quarters %v, want %v", code, order, got, want)
			}
		}
	}
}

func greyPNG(t *testing.T, width, height int) []byte {
	var file bytes.Buffer
	if err := png.Encode(&file, image.NewGray(image.Rect(0, 0, width, height))); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func TestLongImagesAreHalved(t *testing.T) {
	for width, want := range map[int]int{MaxSide: MaxSide, MaxSide + 1: MaxSide/2 + 1, 4 * MaxSide: MaxSide} {
		pixels, err := Decode(value.Unmetered{}, bytes.NewReader(greyPNG(t, width, 3)))
		if err != nil || pixels.Rect.Size() != image.Pt(want, 3) {
			t.Errorf("%d wide: got %v, %v", width, pixels.Bounds(), err)
		}
	}
}

func TestUnreadableImages(t *testing.T) {
	small, photo := greyPNG(t, 4, 4), photograph(t, binary.BigEndian, 1)
	huge := slices.Clone(small)
	binary.BigEndian.PutUint32(huge[16:], 60_000)
	binary.BigEndian.PutUint32(huge[20:], 50_000)
	binary.BigEndian.PutUint32(huge[29:], crc32.ChecksumIEEE(huge[12:29]))
	for _, c := range []struct {
		file []byte
		want string
	}{
		{nil, "not a PNG or JPEG image"},
		{[]byte("GIF89a and so on"), "not a PNG or JPEG image"},
		{small[:20], "the image is damaged"},
		{small[:len(small)-20], "the image is damaged"},
		{photo[:len(photo)-10], "the image is damaged"},
		{huge, "60000 by 50000 pixels, and the limit is 25 million"},
		{make([]byte, maxFileSize+1), "larger than 64 MiB"},
	} {
		if _, err := Decode(value.Unmetered{}, bytes.NewReader(c.file)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

func TestDamagedExifStillGivesThePhotograph(t *testing.T) {
	const exifStart, exifLength = 11, 40
	random, photo := rand.New(rand.NewPCG(7, 8)), photograph(t, binary.LittleEndian, 6)
	for range 500 {
		damaged := slices.Clone(photo)
		damaged[exifStart+random.IntN(exifLength)] = byte(random.Uint32())
		if pixels, err := Decode(value.Unmetered{}, bytes.NewReader(damaged)); err != nil || len(pixels.Pix) != 4*16*32 {
			t.Fatalf("% x: %v", damaged[exifStart:][:exifLength], err)
		}
	}
}
