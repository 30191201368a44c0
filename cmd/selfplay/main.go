// Command selfplay trains the Scrabble leave values and chances to win, and measures them and each level's play.
package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"time"

	"github.com/alecthomas/kong"
	"github.com/schollz/progressbar/v3"

	"github.com/parlor/parlor/engine/lexicon"
)

type commands struct {
	Language    string      `default:"en" help:"The language of the tiles and the words, such as es." placeholder:"TAG"`
	Lexicon     string      `help:"A word list to use instead of the built-in one." type:"existingfile" placeholder:"FILE"`
	Strength    strength    `cmd:"" help:"Measure how much each level scores and how often it wins."`
	Train       train       `cmd:"" help:"Learn what the tiles kept after a move are worth."`
	Odds        odds        `cmd:"" help:"Fit the chance to win to the scores and the stage of the game."`
	Calibration calibration `cmd:"" help:"Measure how often moves win, against the chance that they are given."`
}

// job is what each command works with.
type job struct {
	words            *lexicon.Lexicon
	results, notices io.Writer
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, os.Args[1:], os.Stdout, os.Stderr)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "selfplay:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string, stdout, stderr io.Writer) error {
	var cli commands
	parser := kong.Must(&cli, kong.Name("selfplay"), kong.Writers(stdout, stderr), kong.BindTo(ctx, (*context.Context)(nil)),
		kong.Description("Train and measure the Scrabble opponents. The same seed gives the same result."))
	command, err := parser.Parse(args)
	if err != nil {
		return err
	}
	words, err := readWords(cli.Language, cli.Lexicon)
	if err != nil {
		return err
	}
	return command.Run(job{words: words, results: stdout, notices: stderr})
}

func readWords(tag, path string) (*lexicon.Lexicon, error) {
	language, err := lexicon.FindLanguage(tag)
	if err != nil {
		return nil, fmt.Errorf("--language: %w", err)
	}
	if path == "" {
		for _, words := range lexicon.BuiltIn() {
			if words.Language() == language.Tag {
				return words, nil
			}
		}
		return nil, fmt.Errorf("no %s list is built in, so give one with --lexicon", language.Name)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	words, _, err := lexicon.ParseIn(language.Tag, data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return words, nil
}

// progress shows a bar, and returns the function that moves it on by one game.
func (j job) progress(title string, games int) (played func()) {
	bar := progressbar.NewOptions(games,
		progressbar.OptionSetDescription(title),
		progressbar.OptionSetWriter(j.notices),
		progressbar.OptionShowCount(),
		progressbar.OptionThrottle(time.Second),
		progressbar.OptionClearOnFinish(),
	)
	// A bar that cannot be drawn is no reason to stop.
	return func() { _ = bar.Add(1) }
}
