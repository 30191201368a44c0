package sentence

import (
	"context"
	"slices"

	"golang.org/x/text/language"

	"github.com/parlor/parlor/engine"
)

// Language is the two-letter code of a language that the server speaks.
type Language string

// English is what the source is written in, and what is said to anybody whose language is missing.
const English Language = "en"

// Translated are the other languages.
var Translated = []Language{"de", "es", "fr"}

// maxPreferences is more bytes than any browser's Accept-Language has.
const maxPreferences = 512

type acceptedKey struct{}

// WithAcceptLanguage keeps the Accept-Language header of a request for [Choose].
func WithAcceptLanguage(ctx context.Context, header string) context.Context {
	if header == "" || len(header) > maxPreferences {
		return ctx
	}
	return context.WithValue(ctx, acceptedKey{}, header)
}

// Choose returns the first language that the server speaks: that of the caller's argument `language`
// if there is one, then those of their Accept-Language header, then English.
func Choose(ctx context.Context, argument *string) (Language, error) {
	header, _ := ctx.Value(acceptedKey{}).(string)
	preferred, _, _ := language.ParseAcceptLanguage(header) // a malformed header states no preference
	if argument != nil {
		tag, err := language.Parse(*argument)
		if err != nil {
			return "", engine.Invalid("language", "A language is a tag such as `de` or `es-MX`.").Because(engine.BadRequest)
		}
		preferred = slices.Insert(preferred, 0, tag)
	}
	for _, tag := range preferred {
		base, _, _ := tag.Raw()
		if spoken := Language(base.String()); spoken == English || slices.Contains(Translated, spoken) {
			return spoken, nil
		}
	}
	return English, nil
}
