package textfile

// Deprecated: use GuessOrRefuse, GuessOrWindows and GuessUnicodeOrCP437.
var (
	Auto           = Encoding{}
	UnicodeOrCP437 = Encoding{decode: GuessUnicodeOrCP437}
)

// Deprecated: use Encoding.Decode or a Guess function.
func Decode(name string, data []byte, enc Encoding) (string, error) { return enc.Decode(name, data) }

// Deprecated: use ReadFile.
func ReadText(path string, limit int64, enc Encoding) (string, error) {
	data, err := ReadFile(path, limit)
	if err != nil {
		return "", err
	}
	return enc.Decode(path, data)
}
