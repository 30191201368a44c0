package graph

import (
	"fmt"
	"maps"
	"slices"

	"github.com/parlor/parlor/graph/model"
	"github.com/parlor/parlor/internal/wordsets"
)

func presentReading(reading wordsets.Reading) *model.WordSetReading {
	return &model.WordSetReading{Entries: reading.Entries, Skipped: reading.Skipped, Problems: mapped(reading.Problems, presentProblem)}
}

func presentProblem(problem wordsets.Problem) model.WordSetProblem {
	refused := problem.Refusal
	return model.WordSetProblem{
		Line: problem.Line, Text: problem.Text, Message: refused.Message, Reason: string(refused.Reason),
		Args: mapped(slices.Sorted(maps.Keys(refused.Args)), func(name string) model.MessageArgument {
			return model.MessageArgument{Name: name, Value: fmt.Sprint(refused.Args[name])}
		}),
	}
}
