// Package ent is the database client, generated from the models in ent/schema.
package ent

//go:generate go tool ent generate --feature sql/execquery ./schema
