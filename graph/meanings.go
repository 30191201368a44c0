package graph

import (
	"github.com/parlor/parlor/graph/model"
	"github.com/parlor/parlor/internal/meanings"
)

func presentDefinition(found meanings.Definition) model.Definition {
	return model.Definition{
		Headword: found.Headword, PartOfSpeech: orNull(found.PartOfSpeech), Text: found.Text, Source: model.DefinitionSource(found.Source),
	}
}
