package sshd

import (
	"crypto"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/rsa"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"sync"

	"golang.org/x/crypto/ssh"

	"hhr/internal/disk"
)

// The host keys for clients that have no Ed25519, in the track's folder.
const (
	ECDSAKeyFile = "HOSTEC.KEY"
	RSAKeyFile   = "HOSTRSA.KEY"
)

const rsaBits = 3072

// An olderKey is a file, and the kind of key that belongs in it.
type olderKey struct {
	file, keyType string
	generate      func() (crypto.PrivateKey, error)
}

var olderKeys = []olderKey{
	{ECDSAKeyFile, ssh.KeyAlgoECDSA256, func() (crypto.PrivateKey, error) {
		return ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	}},
	{RSAKeyFile, ssh.KeyAlgoRSA, func() (crypto.PrivateKey, error) {
		return rsa.GenerateKey(rand.Reader, rsaBits)
	}},
}

// read returns nil if the key has not been made.
func (k olderKey) read(folder disk.Folder) (ssh.Signer, error) {
	path := folder.Path(k.file)
	key, err := readHostKey(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil
	case err != nil:
		return nil, err
	case key.PublicKey().Type() != k.keyType: // it could take the place of the first key
		return nil, fmt.Errorf("%s should hold a key of type %s, and has %s", path, k.keyType, key.PublicKey().Type())
	}
	return key, nil
}

// OlderKeys are the host keys for clients that have no Ed25519. They are made when they
// are first needed, since RSA is slow to make. It is safe for concurrent use.
type OlderKeys struct {
	folder disk.Folder
	log    *slog.Logger

	mu   sync.Mutex
	keys []ssh.Signer // as in olderKeys; nil until made
}

// OpenOlderKeys reads those that a folder has, and logs their fingerprints.
func OpenOlderKeys(folder disk.Folder, log *slog.Logger) (*OlderKeys, error) {
	o := &OlderKeys{folder: folder, log: log}
	for _, k := range olderKeys {
		key, err := k.read(folder)
		if err != nil {
			return nil, err
		}
		if key != nil {
			o.announce("a host key for older clients", k, key)
		}
		o.keys = append(o.keys, key)
	}
	return o, nil
}

// CheckOlderKeys says why any that a folder has cannot be used.
func CheckOlderKeys(folder disk.Folder) (faults []error) {
	for _, k := range olderKeys {
		if _, err := k.read(folder); err != nil {
			faults = append(faults, err)
		}
	}
	return faults
}

// Get returns the keys, and makes any that are missing. With an error, it returns those that it has.
func (o *OlderKeys) Get() (keys []ssh.Signer, err error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	for i, k := range olderKeys {
		if o.keys[i] == nil && err == nil {
			o.keys[i], err = o.create(k)
		}
		if o.keys[i] != nil {
			keys = append(keys, o.keys[i])
		}
	}
	return keys, err
}

func (o *OlderKeys) create(k olderKey) (ssh.Signer, error) {
	key, err := k.read(o.folder) // the host may have put one there since the start
	if key != nil || err != nil {
		return key, err
	}
	key, err = makeHostKey(o.folder.Path(k.file), k.generate)
	if err != nil {
		return nil, err
	}
	o.announce("made a host key for older clients", k, key)
	return key, nil
}

func (o *OlderKeys) announce(message string, k olderKey, key ssh.Signer) {
	public := key.PublicKey()
	o.log.Info(message, "file", k.file,
		"fingerprint", ssh.FingerprintSHA256(public), "md5", ssh.FingerprintLegacyMD5(public))
}
