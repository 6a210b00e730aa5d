package teacher

import (
	"encoding/base64"
	"hash/crc32"
	"strconv"

	"egebot/bot/dialog"
)

func checksum(text string) string {
	return strconv.FormatUint(uint64(crc32.ChecksumIEEE([]byte(text))), 36)
}

// hold keeps a typed text, which is too long for a button, until the next press
// or message. It gives the data of the button that confirms the text. Another
// message goes to the verb's Awaited handler instead.
func hold(t *dialog.Turn, again dialog.Data, text string) dialog.Data {
	t.Await(again.With(base64.RawURLEncoding.EncodeToString([]byte(text))))
	return again.With(checksum(text))
}

// held gives the text that a press confirms.
func held(t *dialog.Turn, pressed dialog.Data) (string, error) {
	kept, last := t.Interrupted, len(pressed.Args)-1
	if last < 0 || kept.Verb != pressed.Verb || last > 0 && kept.Word(0) != pressed.Word(0) {
		return "", staleOr(nil)
	}
	text, err := base64.RawURLEncoding.DecodeString(kept.Word(last))
	if err != nil || len(text) == 0 || checksum(string(text)) != pressed.Word(last) {
		return "", staleOr(nil)
	}
	return string(text), nil
}
