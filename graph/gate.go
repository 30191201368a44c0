package graph

import "github.com/vektah/gqlparser/v2/ast"

// openToStrangers is all that a private server answers without a token. Any other field is closed.
var openToStrangers = map[fieldName]bool{
	{"Query", "server"}:            true,
	{"Mutation", "signIn"}:         true,
	{"Mutation", "signInWithLink"}: true,
	{"Mutation", "signInAsGuest"}:  true,
	{"Mutation", "signUp"}:         true,
}

// IsOpenToStrangers reports whether a private server runs a validated operation without a token.
func IsOpenToStrangers(operation *ast.OperationDefinition) bool {
	open := true
	eachField(operation.SelectionSet, func(field *ast.Field) {
		open = open && (openToStrangers[nameOf(field)] || field.Name == "__typename")
	})
	return open
}
