package graph

import (
	"strconv"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/engine/lexicon"
	"github.com/parlor/parlor/graph/model"
	"github.com/parlor/parlor/internal/scores"
)

// tableChoice is the arguments of topScores that choose among one game's tables.
type tableChoice struct {
	phrases  model.PhraseSet
	language string
}

func scoreTable(name model.GameKind, phrases model.PhraseSet, language string) (string, error) {
	table := kinds[name].scoreTable
	if table == nil {
		return "", engine.Invalid("kind", "This game has no table of top scores.").Because("NO_TOP_SCORES")
	}
	found, err := lexicon.FindLanguage(language)
	if err != nil {
		return "", engine.Invalid("language", "Choose another language, since %v.", err).Because(engine.BadRequest)
	}
	return table(tableChoice{phrases, found.Tag}), nil
}

func presentScore(score scores.Score, placeOf func(scores.Score) (int, error)) model.Score {
	return model.Score{
		ID: strconv.Itoa(score.ID), Kind: model.GameKind(score.Kind), User: score.Name, Score: score.Score, CreatedAt: score.CreatedAt,
		FindPlace: func() (int, error) { return placeOf(score) },
	}
}

func presentRecord(record scores.Record) model.GameRecord {
	return model.GameRecord{Kind: model.GameKind(record.Kind), Won: record.Won, Lost: record.Lost, Drawn: record.Drawn}
}
