package graph

import (
	"github.com/parlor/parlor/graph/model"
	"github.com/parlor/parlor/internal/people"
)

func presentAcquaintance(known people.Acquaintance) model.Acquaintance {
	return model.Acquaintance{Player: &known.Player, Record: mapped(known.Records, presentRecord), IsBlocked: known.IsBlocked, PlayedAt: known.PlayedAt}
}
