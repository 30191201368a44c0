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
    # Imports run one way; docs/architecture.md draws it. A new package is a feature unless it is named here.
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
        transport:
          files: ["**/internal/server/transport/**", "!$test"]
          deny:
            - { pkg: github.com/parlor/parlor/internal/play, desc: a transport carries operations and knows no game }
            - { pkg: github.com/parlor/parlor/internal/store, desc: a transport carries operations and knows no table }
        services:
          files: ["**/internal/**", "!**/internal/{server,servertest,node,rest}/**", "!$test"]
          deny:
            - { pkg: github.com/parlor/parlor/graph, desc: services know no API }
            - { pkg: github.com/parlor/parlor/internal/rest, desc: services know no API }
        any-game:
          files: ["**/internal/{play,watch,scores,think,uptime,store,live}/**", "!$test"]
          deny:
            - { pkg: github.com/parlor/parlor/engine/, desc: these work for any kind of game }
            - { pkg: github.com/parlor/parlor/internal/games, desc: these work for any kind of game }
        # These two allow only what they list, so no feature can be reached from below.
        play:
          files: ["**/internal/play/**", "!$test"]
          list-mode: lax
          deny:
            - { pkg: github.com/parlor/parlor/internal/, desc: play knows no feature; they get a Change from node }
          allow:
            - github.com/parlor/parlor/internal/auth
            - github.com/parlor/parlor/internal/limit
            - github.com/parlor/parlor/internal/metrics
            - github.com/parlor/parlor/internal/names
            - github.com/parlor/parlor/internal/refusal
            - github.com/parlor/parlor/internal/store
            - github.com/parlor/parlor/internal/uptime
        below-play:
          files: ["**/internal/{auth,certificate,limit,live,metrics,names,outbox,refusal,sentence,sheet,store,uptime,wordlists}/**", "!**/acmetest/**", "!$test"]
          list-mode: lax
          deny:
            - { pkg: github.com/parlor/parlor/internal/, desc: these are below play and the features }
          allow:
            - github.com/parlor/parlor/internal/limit
            - github.com/parlor/parlor/internal/live
            - github.com/parlor/parlor/internal/metrics
            - github.com/parlor/parlor/internal/names
            - github.com/parlor/parlor/internal/refusal
            - github.com/parlor/parlor/internal/sentence
            - github.com/parlor/parlor/internal/store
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
