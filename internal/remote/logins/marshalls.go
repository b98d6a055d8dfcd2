package logins

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"golang.org/x/crypto/ssh"

	"hhr/internal/disk"
	"hhr/internal/text/textfile"
)

// MarshallsFile is the name of the Marshall's public keys, in the track's folder.
const MarshallsFile = "MARSHALL.KEY"

const maxKeyFile = 1 << 20

// ReadKeys returns the fingerprints of the public keys in a file, one a line as
// in OpenSSH's authorized_keys. A file that is not there holds none.
func ReadKeys(path string) (map[string]bool, error) {
	data, err := disk.ReadFile(path, maxKeyFile)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	text, err := textfile.GuessUnicodeOrCP437(path, data)
	if err != nil {
		return nil, err
	}
	keys, err := parseKeys(text)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return keys, nil
}

func parseKeys(text string) (map[string]bool, error) {
	keys := map[string]bool{}
	for i, line := range strings.Split(text, "\n") {
		line = strings.TrimSpace(line)
		if line == "" || line[0] == '#' {
			continue
		}
		key, _, options, _, err := ssh.ParseAuthorizedKey([]byte(line))
		switch {
		case err != nil:
			return nil, fmt.Errorf("line %d is not a public key: it should be the one line of a .pub file", i+1)
		case len(options) > 0: // to ignore from="..." would grant more than was meant
			return nil, fmt.Errorf("line %d has options before its key, which the track cannot honour", i+1)
		}
		keys[ssh.FingerprintSHA256(key)] = true
	}
	return keys, nil
}
