package attachment

import (
	"archive/zip"
	"bytes"
	"slices"
)

// zipParts takes names and contents in turn.
func zipParts(parts ...string) ([]byte, error) {
	var out bytes.Buffer
	writer := zip.NewWriter(&out)
	for part := range slices.Chunk(parts, 2) {
		file, err := writer.Create(part[0])
		if err != nil {
			return nil, err
		}
		if _, err := file.Write([]byte(part[1])); err != nil {
			return nil, err
		}
	}
	err := writer.Close()
	return out.Bytes(), err
}
