// Command parlor serves Hangman, Tic-Tac-Toe and Scrabble, and looks after their database.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"regexp"
	"runtime/debug"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/alecthomas/kong"

	"github.com/parlor/parlor/graph"
	"github.com/parlor/parlor/internal/certificate"
	"github.com/parlor/parlor/internal/push"
	"github.com/parlor/parlor/internal/store"
)

// version is set by the build. `go install` leaves it empty, and the module's version is used.
var version string

type commands struct {
	Shared database `embed:""`

	Serve       serveCommand       `cmd:"" default:"withargs" help:"Serve the web app and the API (the default)."`
	Backup      backupCommand      `cmd:"" help:"Copy the database to a file, while the server runs."`
	Restore     restoreCommand     `cmd:"" help:"Verify a backup and make it the database. Stop the server first."`
	Users       usersCommand       `cmd:"" help:"Look after players, while the server runs."`
	Scores      scoresCommand      `cmd:"" help:"Look after the tables of top scores, while the server runs."`
	Games       gamesCommand       `cmd:"" help:"Look after the games that have a free seat, while the server runs."`
	Invite      inviteCommand      `cmd:"" help:"Print a link that lets people into a private server."`
	Invitations invitationsCommand `cmd:"" help:"Look after the invitations to a private server."`
	Figures     figuresCommand     `cmd:"" help:"Print how much the server is used."`
	Log         logCommand         `cmd:"" help:"List what hosts and commands have done."`
	Words       wordsCommand       `cmd:"" help:"Look at a word list."`
	Health      healthCommand      `cmd:"" help:"Exit with 0 if the server on this machine is ready."`
	Schema      schemaCommand      `cmd:"" help:"Print the GraphQL schema."`
	Version     versionCommand     `cmd:"" help:"Print the version."`
}

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "parlor:", oneLine(err))
		os.Exit(1)
	}
}

// passwords finds them in a database URL that was given in the wrong place and is being quoted back.
var passwords = regexp.MustCompile(`(://[^\s:/]*:)\S*(@)|(password=)[^\s&]+`)

func oneLine(err error) string {
	return strings.Join(strings.Fields(passwords.ReplaceAllString(err.Error(), "$1${3}xxxxx$2")), " ")
}

func run(args []string) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	// A later signal ends the process at once. Under npm, which forwards it, one Ctrl-C arrives twice.
	context.AfterFunc(ctx, func() { time.AfterFunc(time.Second, stop) })

	var cli commands
	parser, err := kong.New(&cli, kong.Name("parlor"), kong.BindTo(ctx, (*context.Context)(nil)),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true, FlagsLast: true}), kong.Help(printHelp),
		kong.Vars{"database": defaultDatabase, "pushServices": push.DefaultServices, "connections": strconv.Itoa(store.DefaultConnections)},
		kong.Vars{"listen": defaultListen, "acmeDirectory": certificate.LetsEncrypt},
		kong.Description("Hangman, Tic-Tac-Toe and Scrabble behind one GraphQL API."))
	if err != nil {
		return err
	}
	command, err := parser.Parse(args)
	if err != nil {
		return fmt.Errorf("%w (see parlor --help)", err)
	}
	if err = command.Run(cli.Shared); ctx.Err() != nil && errors.Is(err, context.Canceled) {
		return errors.New("interrupted")
	}
	return err
}

// printHelp adds the server's flags to the first page, since they work without a command.
func printHelp(options kong.HelpOptions, ctx *kong.Context) error {
	if ctx.Selected() == nil {
		for _, flag := range ctx.Model.DefaultCmd.Flags {
			flag.Group = &kong.Group{Key: "serve", Title: "Flags for serving:"}
			ctx.Model.Flags = append(ctx.Model.Flags, flag)
		}
	}
	return kong.DefaultHelpPrinter(options, ctx)
}

type schemaCommand struct{}

func (schemaCommand) Run() error {
	graph.PrintSchema(os.Stdout)
	return nil
}

type versionCommand struct{}

func (versionCommand) Run() error {
	_, err := fmt.Println("parlor", currentVersion())
	return err
}

func currentVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok && version == "" {
		return info.Main.Version
	}
	return version
}
