package logins

import (
	"crypto/sha256"
	"encoding/base64"
)

// PhoneKey returns the fingerprint of the secret in a phone's cookie, which is all that is kept of it.
// The secret is long and random, so a quick hash will do. No SSH key has a fingerprint of this form.
func PhoneKey(secret string) string {
	sum := sha256.Sum256([]byte(secret))
	return "PHONE:" + base64.RawStdEncoding.EncodeToString(sum[:])
}
