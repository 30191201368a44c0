package main

import (
	"io"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func selfplay(t *testing.T, args ...string) (string, error) {
	t.Helper()
	words := filepath.Join(t.TempDir(), "words.txt")
	if err := os.WriteFile(words, []byte("at\nin\non\nto\nten\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	var output strings.Builder
	err := run(t.Context(), append([]string{"--lexicon", words}, args...), &output, io.Discard)
	return output.String(), err
}

var timings = regexp.MustCompile(` +[0-9.]+ ms`)

func TestTheSameSeedGivesTheSameFigures(t *testing.T) {
	figures := func(seed string) string {
		output, err := selfplay(t, "strength", "--games=3", "--levels=EASY", "--seed="+seed)
		if err != nil {
			t.Fatal(err)
		}
		return timings.ReplaceAllString(output, "")
	}
	first := figures("1")
	if !regexp.MustCompile(`\nEASY +EASY +3 .*%.*±.*\nEASY +top score +3 `).MatchString(first) {
		t.Errorf("got\n%s", first)
	}
	if first != figures("1") || first == figures("2") {
		t.Error("the figures do not follow from the seed")
	}
}

func TestTrainingWritesATable(t *testing.T) {
	path := filepath.Join(t.TempDir(), "weights.bin")
	if _, err := selfplay(t, "train", "--rounds=1", "--output", path); err != nil {
		t.Fatal(err)
	}
	if table, err := os.ReadFile(path); err != nil || strings.Trim(string(table), "\x00") == "" {
		t.Errorf("the table is empty: %v", err)
	}
}

func TestAListIsPlayedWithTheTilesOfItsLanguage(t *testing.T) {
	figures := func(language string) string {
		output, err := selfplay(t, "strength", "--games=2", "--levels=MEDIUM", "--language="+language)
		if err != nil {
			t.Fatal(err)
		}
		return timings.ReplaceAllString(output, "")
	}
	if figures("pl") == figures("en") {
		t.Error("the language changes nothing")
	}
	if _, err := readWords("pl", ""); err == nil || !strings.Contains(err.Error(), "--lexicon") {
		t.Errorf("without a Polish list: got %v", err)
	}
}

func TestABadOptionIsNamed(t *testing.T) {
	for option, args := range map[string][]string{
		"--language": {"strength", "--language=tlh"},
		"--games":    {"strength", "--games=0"},
		"--levels":   {"strength", "--levels=PERFECT"},
		"--rounds":   {"train", "--rounds=5,0"},
		"--output":   {"train", "--output", filepath.Join(t.TempDir(), "missing", "weights.bin")},
	} {
		if _, err := selfplay(t, args...); err == nil || !strings.Contains(err.Error(), option) {
			t.Errorf("%v: got %v", args, err)
		}
	}
}

func TestIntervals(t *testing.T) {
	if low, high := wilson(0.5, 100); math.Abs(low-0.4038) > 1e-4 || math.Abs(high-0.5962) > 1e-4 {
		t.Errorf("50 wins in 100: got %f to %f", low, high)
	}
	if got := meanWithMargin([]float64{10, 20, 30, 40}); got != "25.0 ± 12.7" {
		t.Errorf("got %s", got)
	}
}

func TestCalibrationSetsForecastsBesideResults(t *testing.T) {
	output, err := selfplay(t, "calibration", "--games=2", "--seats=3")
	if err != nil || !regexp.MustCompile(`\n3 +\d+ to \d+% +\d+ +[0-9.]+% +[0-9.]+%\n`).MatchString(output) {
		t.Errorf("got %v and\n%s", err, output)
	}
}
