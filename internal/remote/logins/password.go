package logins

import (
	"crypto/rand"
	"crypto/subtle"
	"encoding/base64"
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/crypto/argon2"
)

// The limits on a password's length, in characters.
const (
	MinPassword = 8
	MaxPassword = 64
)

// Argon2id, with 19 MiB and two passes: tens of milliseconds a guess.
const (
	hashMemory = 19 << 10
	hashPasses = 2
	hashPrefix = "$argon2id$v=19$m=19456,t=2,p=1$"
)

// hashing lets one hash run at a time, so that a crowd of guessers can take
// neither all the memory nor all the processors from the race.
var hashing = make(chan struct{}, 1)

func hash(password, salt string) string {
	hashing <- struct{}{}
	defer func() { <-hashing }()
	sum := argon2.IDKey([]byte(password), []byte(salt), hashPasses, hashMemory, 1, 32)
	encode := base64.RawStdEncoding.EncodeToString
	return hashPrefix + encode([]byte(salt)) + "$" + encode(sum)
}

// CheckNewPassword says why a password may not be used, if it may not.
func CheckNewPassword(password string) error {
	if n := utf8.RuneCountInString(password); n < MinPassword || n > MaxPassword {
		return fmt.Errorf("a password has %d to %d characters", MinPassword, MaxPassword)
	}
	// Letters that the PC lacks arrive as question marks, and so are no secret.
	if utf8.RuneCountInString(strings.ReplaceAll(password, "?", "")) < MinPassword {
		return fmt.Errorf("a password needs %d characters that a PC of 1989 could show, besides ?", MinPassword)
	}
	return nil
}

// SetPassword sets or changes a player's password. Only its hash is kept.
func (s *Store) SetPassword(id ID, password string) error {
	if err := CheckNewPassword(password); err != nil {
		return err
	}
	sum := hash(password, rand.Text())
	return s.change(id, func(a *Account) { a.hash = sum })
}

// IsPassword reports whether password is the player's.
func (s *Store) IsPassword(id ID, password string) bool {
	want := s.Account(id).hash
	encoded, _, ok := strings.Cut(strings.TrimPrefix(want, hashPrefix), "$")
	salt, err := base64.RawStdEncoding.DecodeString(encoded)
	if !ok || err != nil || CheckNewPassword(password) != nil {
		return false
	}
	return subtle.ConstantTimeCompare([]byte(hash(password, string(salt))), []byte(want)) == 1
}
