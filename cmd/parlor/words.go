package main

import (
	"bufio"
	"fmt"
	"os"
	"strings"

	"github.com/parlor/parlor/internal/wordlists"
)

// wordFlags are the server's flags that name word lists.
type wordFlags struct {
	Lexicon   string   `env:"PARLOR_LEXICON" help:"An English word list, as the default for new games of Scrabble." placeholder:"FILE"`
	WordLists []string `env:"PARLOR_WORD_LISTS" help:"More word lists to offer, each with its language, as in de=FILE,pl=FILE." placeholder:"LANGUAGE=FILE"`
}

func (f wordFlags) read() (files []*wordlists.File, err error) {
	if f.Lexicon != "" {
		file, err := wordlists.ReadFile(f.Lexicon, "en", currentVersion())
		if err != nil {
			return nil, fmt.Errorf("--lexicon: %w", err)
		}
		file.Default, files = true, append(files, file)
	}
	for _, given := range f.WordLists {
		language, path, _ := strings.Cut(given, "=")
		if path == "" {
			return nil, fmt.Errorf("--word-lists: %q is not a language and a file, such as de=/usr/share/dict/ngerman", given)
		}
		file, err := wordlists.ReadFile(strings.TrimSpace(path), strings.TrimSpace(language), currentVersion())
		if err != nil {
			return nil, fmt.Errorf("--word-lists: %w", err)
		}
		files = append(files, file)
	}
	return files, nil
}

type wordsCommand struct {
	Check checkWordsCommand `cmd:"" help:"Say how a word list would be read, without starting a server."`
}

type checkWordsCommand struct {
	File     string `arg:"" help:"The word list."`
	Language string `default:"en" help:"The list's language, such as de." placeholder:"LANGUAGE"`
	All      bool   `help:"Print every word, and nothing else."`
}

func (c checkWordsCommand) Run() error {
	file, err := wordlists.ReadFile(c.File, c.Language, currentVersion())
	if err != nil {
		return err
	}
	words, report, err := file.Parse()
	if err != nil {
		return err
	}
	out := bufio.NewWriter(os.Stdout)
	if c.All {
		for word := range words.All() {
			fmt.Fprintln(out, word)
		}
		return out.Flush()
	}
	const shown = 10
	var some []string
	i := 0
	for word := range words.All() {
		if i%((words.Len()+shown-1)/shown) == 0 {
			some = append(some, word)
		}
		i++
	}
	fmt.Fprintln(out, strings.Join(report.Lines(), "\n"))
	fmt.Fprintln(out, "some of the words:", strings.Join(some, " "))
	if warning := report.Warning(); warning != "" {
		fmt.Fprintln(out, "warning:", warning)
	}
	return out.Flush()
}
