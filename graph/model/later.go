package model

import "github.com/parlor/parlor/internal/play"

// Later works out a number that takes a query, if its field is asked for.
type Later func() (int, error)

// LaterGames reads some games by their ids, if a field that needs them is asked for.
type LaterGames func() (map[string]play.View, error)
