schema:
  - graph/schema/*.graphql

exec:
  package: generated
  layout: single-file
  filename: graph/generated/generated.go

model:
  package: model
  filename: graph/model/generated.go

resolver:
  package: graph
  layout: follow-schema
  dir: graph
  filename_template: "{name}.resolvers.go"

skip_mod_tidy: true
skip_validation: true
omit_complexity: true # graph/cost.go weighs operations
omit_root_models: true
omit_resolver_fields: true
omit_slice_element_pointers: true
omit_enum_json_marshalers: true
omit_gqlgen_version_in_file_notice: true

models:
  ID:
    model: github.com/99designs/gqlgen/graphql.ID
  Int:
    model: github.com/99designs/gqlgen/graphql.Int
  DateTime:
    model: github.com/parlor/parlor/graph/model.DateTime
  Player:
    model: github.com/parlor/parlor/internal/auth.Player
  Session:
    model: github.com/parlor/parlor/internal/auth.Session
  DeviceLink:
    model: github.com/parlor/parlor/internal/auth.DeviceLink
  ApiToken:
    model: github.com/parlor/parlor/internal/auth.APIToken
  Game:
    extraFields:
      View:
        type: github.com/parlor/parlor/internal/play.View
    fields:
      state:
        resolver: true
  Scrabble:
    extraFields:
      Log:
        type: "[]github.com/parlor/parlor/engine/scrabble.Turn"
    fields:
      turns:
        resolver: true
  Clock:
    model: github.com/parlor/parlor/internal/play.GameClock
  ClockInput:
    model: github.com/parlor/parlor/internal/play.GameClock
  Score:
    extraFields:
      FindPlace:
        type: github.com/parlor/parlor/graph/model.Later
    fields:
      place:
        resolver: true
  Member:
    model: github.com/parlor/parlor/internal/host.Member
  HostFigures:
    model: github.com/parlor/parlor/internal/host.Figures
  BackupLink:
    model: github.com/parlor/parlor/internal/host.BackupLink
  Tournament:
    extraFields:
      Source:
        type: "*github.com/parlor/parlor/internal/tournaments.Tournament"
    fields:
      rounds:
        resolver: true
      round:
        resolver: true
      csv:
        resolver: true
  Round:
    extraFields:
      ReadGames:
        type: github.com/parlor/parlor/graph/model.LaterGames
    fields:
      games:
        resolver: true
  Message:
    model: github.com/parlor/parlor/internal/chat.Message
  UnreadChat:
    model: github.com/parlor/parlor/internal/chat.Unread
  WordSet:
    model: github.com/parlor/parlor/internal/wordsets.View
  WordSetInput:
    model: github.com/parlor/parlor/internal/wordsets.Draft
  WordSetEntry:
    model: github.com/parlor/parlor/internal/wordsets.Entry
  WordSetResult:
    model: github.com/parlor/parlor/internal/wordsets.Result
  WordOutcome:
    model: github.com/parlor/parlor/internal/wordsets.Outcome
  FinishedWord:
    model: github.com/parlor/parlor/internal/wordsets.Finished
  WordSetSummary:
    model: github.com/parlor/parlor/internal/wordsets.Summary
  SkippedLine:
    model: github.com/parlor/parlor/internal/wordsets.Skipped
  CheckedWord:
    model: github.com/parlor/parlor/internal/meanings.Checked
  Square:
    model: github.com/parlor/parlor/engine/tictactoe.Square
  Tile:
    model: github.com/parlor/parlor/engine/scrabble.Tile
  TileInput:
    model: github.com/parlor/parlor/engine/scrabble.Tile
  ScrabblePlay:
    model: github.com/parlor/parlor/engine/scrabble.Play
  ScoredWord:
    model: github.com/parlor/parlor/engine/scrabble.Word
  ScrabbleHelp:
    model: github.com/parlor/parlor/engine/scrabble.Help
  PremiumSquare:
    model: github.com/parlor/parlor/engine/scrabble.Premium
  Lexicon:
    model: github.com/parlor/parlor/internal/wordlists.Offer
  TileKind:
    model: github.com/parlor/parlor/engine/scrabble.TileKind
