package store

import (
	"bytes"

	"hhr/engine"
	"hhr/internal/text/textfile"
)

// readRegister finds the REGISTER that goes with STATE. After a fold that was cut off, that is REGISTER.NEW.
func (s *snapshot) readRegister(f source) (err error) {
	s.registerData, err = f.Read(registerFile, maxRegisterSize)
	sum := checksumOf(s.registerData)
	s.edited = err != nil || sum != s.folded.register
	if s.edited && !bytes.HasPrefix(s.registerData, s.folded.line(registerFile)) {
		if next, ok := s.asWritten(f, registerFile+newSuffix); ok {
			s.registerData, s.registerPending, s.edited = next, true, false
			return nil
		}
	}
	s.seen = sum
	return needed(f, registerFile, err)
}

// asWritten returns the named file, if it is the very REGISTER that goes with STATE.
func (s *snapshot) asWritten(f source, name string) ([]byte, bool) {
	data, err := f.Read(name, maxRegisterSize)
	return data, err == nil && checksumOf(data) == s.folded.register
}

// horses returns the Register that the journal is to be applied to. If the file
// has been edited, that is its spare, and the edits are kept to go on top.
func (s *snapshot) horses(f source) (engine.Register, error) {
	name := f.Path(registerFile)
	decode := decodeOwnRegister
	if s.edited {
		decode = decodeRegister
	}
	h, horses, err := decode(name, s.registerData)
	switch {
	case err != nil:
		return nil, err
	case h.record != s.folded.record:
		return nil, textfile.Errorf(name, 0,
			"it is from another time than STATE: it has record %d, and STATE has %d", h.record, s.folded.record)
	case !s.edited:
		return horses, nil
	}
	data, ok := s.asWritten(f, registerFile+spareSuffix)
	if !ok {
		return horses, nil
	}
	_, original, err := decodeOwnRegister(f.Path(registerFile+spareSuffix), data)
	s.edits = findEdits(original, horses)
	return original, err
}
