package savefile

// Deprecated: use Codec.
type Sheet = Codec

// Deprecated: use Format.Encode.
func Write(format string, version int, layout func(*Codec)) []byte {
	return Format{format, version}.Encode(layout)
}

// Deprecated: use Format.Decode.
func Read(file []byte, format string, version int, layout func(*Codec)) error {
	return Format{format, version}.Decode(file, layout)
}
