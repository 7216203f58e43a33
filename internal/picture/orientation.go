package picture

import (
	"bytes"
	"encoding/binary"
)

// An orientation says what must be done to a stored image to show it, in the order of
// the fields. A phone stores a photograph as its sensor saw it, with such a note.
type orientation struct{ transposed, flippedAcross, flippedDown bool }

// place returns where a stored pixel belongs in a result of this size.
func (o orientation) place(x, y, width, height int) (int, int) {
	if o.transposed {
		x, y = y, x
	}
	if o.flippedAcross {
		x = width - 1 - x
	}
	if o.flippedDown {
		y = height - 1 - y
	}
	return x, y
}

// orientationOf reads the Exif note of a JPEG file, which package jpeg passes over.
// A file with no readable note is shown as it is stored.
func orientationOf(file []byte) orientation {
	const exifMarker, startOfScan = 0xe1, 0xda
	rest, isJPEG := bytes.CutPrefix(file, []byte{0xff, 0xd8})
	for isJPEG && len(rest) >= 4 && rest[0] == 0xff && rest[1] != startOfScan {
		end := 2 + int(binary.BigEndian.Uint16(rest[2:]))
		if end < 4 || end > len(rest) {
			break
		}
		if exif, ok := bytes.CutPrefix(rest[4:end], []byte("Exif\x00\x00")); ok && rest[1] == exifMarker {
			return exifOrientation(exif)
		}
		rest = rest[end:]
	}
	return orientation{}
}

// exifOrientation looks in the first directory of Exif data, which is laid out as TIFF.
func exifOrientation(exif []byte) orientation {
	const headerSize, entrySize, orientationTag = 8, 12, 0x0112
	if len(exif) < headerSize {
		return orientation{}
	}
	var order binary.ByteOrder = binary.BigEndian
	if exif[0] == 'I' {
		order = binary.LittleEndian
	}
	directory := order.Uint32(exif[4:])
	if directory > uint32(len(exif)-2) {
		return orientation{}
	}
	count, entries := order.Uint16(exif[directory:]), exif[directory+2:]
	for ; count > 0 && len(entries) >= entrySize; count, entries = count-1, entries[entrySize:] {
		if code := order.Uint16(entries[8:]); order.Uint16(entries) == orientationTag && 1 <= code && code <= 8 {
			return orientation{
				transposed:    code >= 5,
				flippedAcross: code == 2 || code == 3 || code == 6 || code == 7,
				flippedDown:   code == 3 || code == 4 || code == 7 || code == 8,
			}
		}
	}
	return orientation{}
}
