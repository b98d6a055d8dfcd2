package remote

import (
	"errors"
	"io/fs"
	"path/filepath"
	"slices"

	"golang.org/x/crypto/ssh"

	"hhr/internal/disk"
	"hhr/internal/remote/logins"
	"hhr/internal/remote/sshd"
)

// hostKeys are the keys by which clients know the track.
type hostKeys struct {
	first ssh.Signer
	older *sshd.OlderKeys
}

// openHostKeys reads or makes the first key, and warns if players know the track by another.
// It makes nothing if the list of the Marshall's keys is faulty.
func openHostKeys(config Config, players []logins.ID) (hostKeys, error) {
	if _, err := logins.ReadKeys(filepath.Join(config.Dir, logins.MarshallsFile)); err != nil {
		return hostKeys{}, err
	}
	folder := disk.At(config.Dir)
	path := folder.Path(sshd.HostKeyFile)
	if errors.Is(sshd.CheckHostKey(path), fs.ErrNotExist) && len(players) > 0 {
		config.Log.Warn(path+" is missing, so a new key is made", "advice", sshd.NewKeyAdvice)
	}
	first, err := sshd.HostKey(path)
	if err != nil {
		return hostKeys{}, err
	}
	older, err := sshd.OpenOlderKeys(folder, config.Log)
	return hostKeys{first, older}, err
}

// fingerprints lists every key, in both of the forms that clients show.
func (h hostKeys) fingerprints() (lines []string, err error) {
	older, err := h.older.Get()
	if err != nil {
		return nil, err
	}
	for _, key := range slices.Insert(older, 0, h.first) {
		public := key.PublicKey()
		lines = append(lines, public.Type(), ssh.FingerprintSHA256(public), "MD5:"+ssh.FingerprintLegacyMD5(public))
	}
	return lines, nil
}
