schema: ../../graph/schema/*.graphql
operations: [operations.graphql]
generated: generated.go
package: main
