package attachment

import (
	"bytes"
	"encoding/binary"
)

// quarterTurns tells how often a photo is turned clockwise to stand upright. A
// phone stores it as the sensor saw it, and notes the turn in the Exif data.
func quarterTurns(data []byte) int {
	const headers, entrySize, orientationTag = 128 << 10, 12, 0x112
	_, exif, _ := bytes.Cut(data[:min(len(data), headers)], []byte("Exif\x00\x00"))
	if len(exif) < 8 {
		return 0
	}
	var order binary.ByteOrder = binary.BigEndian
	if exif[0] == 'I' {
		order = binary.LittleEndian
	}
	directory := exif[min(order.Uint32(exif[4:]), uint32(len(exif)-2)):]
	count, entries := order.Uint16(directory), directory[2:]
	for ; count > 0 && len(entries) >= entrySize; count, entries = count-1, entries[entrySize:] {
		if order.Uint16(entries) == orientationTag {
			return map[uint16]int{6: 1, 3: 2, 8: 3}[order.Uint16(entries[8:])]
		}
	}
	return 0
}
