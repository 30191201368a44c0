schema: ../../graph/schema.snapshot.graphql
operations: [operations.graphql]
generated: generated.go
package: main
