package pushtest

import (
	"bytes"
	"crypto/aes"
	"crypto/cipher"
	"crypto/ecdh"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/hkdf"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"regexp"

	"github.com/golang-jwt/jwt/v5"
)

// decrypt reads a body as RFC 8291 has it, sharing no code with the sender.
func decrypt(body []byte, key *ecdh.PrivateKey, secret []byte) ([]byte, error) {
	const saltEnd, keyStart, keyEnd = 16, 21, 86
	if len(body) < keyEnd {
		return nil, errors.New("the body has no header")
	}
	salt, senderKey, record := body[:saltEnd], body[keyStart:keyEnd], body[keyEnd:]
	sender, err := ecdh.P256().NewPublicKey(senderKey)
	if err != nil {
		return nil, err
	}
	shared, err := key.ECDH(sender)
	if err != nil {
		return nil, err
	}
	// None of these fails for such lengths.
	material, _ := hkdf.Key(sha256.New, shared, secret, "WebPush: info\x00"+string(key.PublicKey().Bytes())+string(senderKey), 32)
	contentKey, _ := hkdf.Key(sha256.New, material, salt, "Content-Encoding: aes128gcm\x00", 16)
	nonce, _ := hkdf.Key(sha256.New, material, salt, "Content-Encoding: nonce\x00", 12)
	block, _ := aes.NewCipher(contentKey)
	sealed, _ := cipher.NewGCM(block)
	padded, err := sealed.Open(nil, nonce, record, nil)
	return bytes.TrimSuffix(bytes.TrimRight(padded, "\x00"), []byte{2}), err
}

var vapid = regexp.MustCompile(`^vapid t=(\S+), ?k=(\S+)$`)

// verify checks a signature as RFC 8292 has it, and returns its key.
func verify(authorization, origin string, claims jwt.Claims) (key string, err error) {
	parts := vapid.FindStringSubmatch(authorization)
	if parts == nil {
		return "", errors.New("there is no VAPID signature")
	}
	_, err = jwt.ParseWithClaims(parts[1], claims, func(*jwt.Token) (any, error) {
		point, err := base64.RawURLEncoding.DecodeString(parts[2])
		if err != nil {
			return nil, err
		}
		return ecdsa.ParseUncompressedPublicKey(elliptic.P256(), point)
	}, jwt.WithValidMethods([]string{"ES256"}), jwt.WithAudience(origin), jwt.WithExpirationRequired())
	return parts[2], err
}
