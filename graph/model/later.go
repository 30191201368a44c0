package model

// Later works out a number that takes a query, if its field is asked for.
type Later func() (int, error)
