version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errname
    - errorlint
    - fatcontext
    - gocritic
    - intrange
    - misspell
    - modernize
    - nilerr
    - nolintlint
    - revive
    - rowserrcheck
    - sloglint
    - thelper
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
    - wastedassign
  settings:
    thelper:
      # The function given to storetest.Each is the test itself.
      test: { begin: false }
    nolintlint:
      require-explanation: true
      require-specific: true
    # Imports run one way: cmd → server → node → graph, rest → play, auth → engine, ent, store, live.
    depguard:
      rules:
        engine:
          files: ["**/engine/**", "!$test"]
          deny:
            - { pkg: github.com/parlor/parlor/internal, desc: engine imports no other part of the project }
            - { pkg: github.com/parlor/parlor/ent, desc: engine imports no other part of the project }
            - { pkg: github.com/parlor/parlor/graph, desc: engine imports no other part of the project }
            - { pkg: os, desc: engine does no I/O }
            - { pkg: net, desc: engine does no I/O }
            - { pkg: time, desc: engine reads no clock }
            - { pkg: crypto/rand, desc: engine takes its randomness from a seed }
        below-http:
          files: ["**/graph/**", "**/internal/**", "!**/internal/server/*.go", "!**/internal/servertest/**", "!$test"]
          deny:
            - { pkg: github.com/parlor/parlor/internal/server, desc: only cmd imports the server }
            - { pkg: github.com/parlor/parlor/internal/node, desc: only cmd and the server import node }
        adapters:
          files: ["**/graph/**", "**/internal/rest/**", "!$test"]
          deny:
            - { pkg: github.com/parlor/parlor/ent, desc: rows hold secrets; go through play }
            - { pkg: github.com/parlor/parlor/internal/store, desc: every write goes through play or auth }
        services:
          files: ["**/internal/{play,auth,store,live,wordlists,limit,refusal}/**", "!$test"]
          deny:
            - { pkg: github.com/parlor/parlor/graph, desc: services know no API }
            - { pkg: github.com/parlor/parlor/internal/rest, desc: services know no API }
        any-game:
          files: ["**/internal/{play,store,live}/**", "!$test"]
          deny:
            - { pkg: github.com/parlor/parlor/engine/, desc: these work for any kind of game }
        storage:
          files: ["**/internal/{store,live}/**", "!$test"]
          deny:
            - { pkg: github.com/parlor/parlor/internal/play, desc: storage is below the services }
            - { pkg: github.com/parlor/parlor/internal/auth, desc: storage is below the services }
  exclusions:
    generated: strict
    presets: [std-error-handling]
    paths: [node_modules]
    rules:
      # gqlgen writes these signatures.
      - { path: '\.resolvers\.go$', linters: [revive], text: unused-parameter }

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/parlor/parlor]
  exclusions:
    generated: strict
    # gqlgen orders the imports of these itself.
    paths: ['\.resolvers\.go$', node_modules]
