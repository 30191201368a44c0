#!/bin/sh
# Makes gqlgen's executor call the functions in shortcuts.go. In a rule, a single letter stands for any expression.
set -e
rewrite() { gofmt -w -r "$1 -> $2" "$(dirname "$0")/generated.go"; }

rewrite 'graphql.MarshalSliceConcurrently' 'marshalInOrder'
rewrite 'graphql.NewFieldSet' 'newObject'
rewrite 'graphql.ResolveField(c, o, f, d, func(ctx context.Context) (any, error) { return obj.v, nil }, nil, m, true, n)' \
  'plainField(c, o, f, d, obj.v, m, n)'
# The schema is served without @defer, so this group would be made for every object and never used.
rewrite 'graphql.NewDeferredGroup(c)' 'graphql.DeferredGroup{}'
