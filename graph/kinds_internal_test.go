package graph

import (
	"maps"
	"slices"
	"testing"

	"github.com/parlor/parlor/graph/model"
	"github.com/parlor/parlor/internal/games"
)

func TestEveryKindInTheSchemaHasRulesAndAPresenter(t *testing.T) {
	var listed []model.GameKind
	for _, game := range games.New(nil) {
		listed = append(listed, model.GameKind(game.Rules.Kind()))
	}
	want := slices.Sorted(slices.Values(model.AllGameKind))
	if presented := slices.Sorted(maps.Keys(kinds)); !slices.Equal(presented, want) || !slices.Equal(slices.Sorted(slices.Values(listed)), want) {
		t.Errorf("the schema has %v, the list of games %v and graph %v", want, listed, presented)
	}
}
