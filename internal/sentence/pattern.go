package sentence

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// pattern is a text in the part of ICU's message format that the server and the web app both read:
// {name}, and {count, plural, one {…} other {…}} with # for the number.
type pattern []part

// part is plain text if it has no name, and a plural if it has forms.
type part struct {
	text, name string
	forms      map[string]pattern
}

var (
	placeholder = regexp.MustCompile(`^\{(\w+)(\}|, plural,)`)
	pluralForm  = regexp.MustCompile(`^ (zero|one|two|few|many|other) \{`)
)

// Placeholders returns the sorted names of the arguments that a text uses, or what is malformed in it.
func Placeholders(text string) ([]string, error) {
	parsed, err := parse(text)
	return slices.Compact(slices.Sorted(slices.Values(parsed.names()))), err
}

func (p pattern) names() (names []string) {
	for _, each := range p {
		if each.name != "" {
			names = append(names, each.name)
		}
		for form := range maps.Values(each.forms) {
			names = append(names, form.names()...)
		}
	}
	return names
}

func parse(text string) (pattern, error) {
	parsed, rest, err := parseParts(text, "")
	if err == nil && rest != "" {
		err = fmt.Errorf("nothing opens the brace in %q", rest)
	}
	return parsed, err
}

// parseParts reads up to a closing brace or the end. Inside a plural, # stands for the argument named count.
func parseParts(text, count string) (parts pattern, rest string, err error) {
	marks := "{}"
	if count != "" {
		marks += "#"
	}
	for text != "" && text[0] != '}' {
		var next part
		switch at := strings.IndexAny(text, marks); {
		case at < 0:
			next, text = part{text: text}, ""
		case at > 0:
			next, text = part{text: text[:at]}, text[at:]
		case text[0] == '#':
			next, text = part{name: count}, text[1:]
		default:
			if next, text, err = parsePlaceholder(text); err != nil {
				return nil, "", err
			}
		}
		parts = append(parts, next)
	}
	return parts, text, nil
}

func parsePlaceholder(text string) (parsed part, rest string, err error) {
	head := placeholder.FindStringSubmatch(text)
	if head == nil {
		return part{}, "", fmt.Errorf("%q starts with neither {name} nor {name, plural, …}", text)
	}
	parsed, rest = part{name: head[1]}, text[len(head[0]):]
	if head[2] == "}" {
		return parsed, rest, nil
	}
	parsed.forms = map[string]pattern{}
	for form := pluralForm.FindStringSubmatch(rest); form != nil; form = pluralForm.FindStringSubmatch(rest) {
		if parsed.forms[form[1]], rest, err = parseParts(rest[len(form[0]):], parsed.name); err != nil {
			return part{}, "", err
		}
		rest = strings.TrimPrefix(rest, "}")
	}
	rest, closed := strings.CutPrefix(rest, "}")
	if !closed || parsed.forms["other"] == nil {
		return part{}, "", fmt.Errorf("%q is not like {name, plural, one {…} other {…}}", text)
	}
	return parsed, rest, nil
}
