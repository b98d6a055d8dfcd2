package sshd

import (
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

// HostKey reads the private key at path, in OpenSSH's format. If there is no
// such file it makes one. It refuses a key that other users may read.
func HostKey(path string) (ssh.Signer, error) {
	key, err := readHostKey(path)
	if !errors.Is(err, fs.ErrNotExist) {
		return key, err
	}
	if err := makeHostKey(path); err != nil {
		return nil, err
	}
	return readHostKey(path)
}

// CheckHostKey says what would stop HostKey, and makes no key.
func CheckHostKey(path string) error {
	if _, err := readHostKey(path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

func readHostKey(path string) (ssh.Signer, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if runtime.GOOS != "windows" && info.Mode().Perm()&0o077 != 0 {
		return nil, fmt.Errorf("others can read the host key: run chmod 600 %s", path)
	}
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	key, err := ssh.ParsePrivateKey(text)
	if err != nil {
		return nil, fmt.Errorf("%s is not a usable host key: %w", path, err)
	}
	return key, nil
}

func makeHostKey(path string) error {
	_, key, err := ed25519.GenerateKey(nil)
	if err != nil {
		return err
	}
	block, err := ssh.MarshalPrivateKey(key, "")
	if err != nil {
		return err
	}
	return disk.WriteFile(path, pem.EncodeToMemory(block), disk.Private)
}
