package sshd

import (
	"crypto"
	"crypto/ed25519"
	"encoding/pem"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"runtime"

	"golang.org/x/crypto/ssh"

	"hhr/internal/disk"
)

// HostKeyFile is the name of the host key, in the track's folder.
const HostKeyFile = "HOST.KEY"

// HostKey reads the private key at path, in OpenSSH's format. If there is no
// such file it makes one. It refuses a key that other users may read.
func HostKey(path string) (ssh.Signer, error) {
	key, err := readHostKey(path)
	if !errors.Is(err, fs.ErrNotExist) {
		return key, err
	}
	return makeHostKey(path, func() (crypto.PrivateKey, error) {
		_, key, err := ed25519.GenerateKey(nil)
		return key, err
	})
}

// NewKeyAdvice is for the host of a track whose key has changed.
const NewKeyAdvice = "Players' ssh will refuse a new key: give them its fingerprint, " +
	"and have them run ssh-keygen -R '[HOST]:PORT'."

// CheckHostKey says why the key at path cannot be used, and makes none. If there is none, that is [fs.ErrNotExist].
func CheckHostKey(path string) error {
	_, err := readHostKey(path)
	return err
}

func readHostKey(path string) (ssh.Signer, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if runtime.GOOS != "windows" && info.Mode().Perm()&0o077 != 0 {
		return nil, fmt.Errorf("others can read the host key: run chmod 600 %s", path)
	}
	const maxSize = 16 << 20
	text, err := disk.ReadFile(path, maxSize)
	if err != nil {
		return nil, err
	}
	key, err := ssh.ParsePrivateKey(text)
	if err != nil {
		return nil, fmt.Errorf("%s is not a usable host key: %w", path, err)
	}
	return key, nil
}

func makeHostKey(path string, generate func() (crypto.PrivateKey, error)) (ssh.Signer, error) {
	key, err := generate()
	if err != nil {
		return nil, err
	}
	block, err := ssh.MarshalPrivateKey(key, "")
	if err != nil {
		return nil, err
	}
	if err := disk.WriteFile(path, pem.EncodeToMemory(block), disk.Private); err != nil {
		return nil, err
	}
	return readHostKey(path)
}
