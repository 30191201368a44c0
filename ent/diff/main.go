// Command diff prints the SQL that takes a database to the models in ent/schema, as a goose migration.
//
//	go run ./ent/diff DATABASE
//
// DATABASE is a SQLite file or a postgres:// URL that the last release has opened. It is not changed.
package main

import (
	"context"
	"database/sql"
	"fmt"
	"log"
	"os"
	"strings"

	"entgo.io/ent/dialect"
	entsql "entgo.io/ent/dialect/sql"
	"entgo.io/ent/dialect/sql/schema"
	_ "github.com/jackc/pgx/v5/stdlib"
	_ "github.com/mattn/go-sqlite3"

	"github.com/parlor/parlor/ent"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: go run ./ent/diff DATABASE")
	}
	driver, name, source := "sqlite3", dialect.SQLite, "file:"+os.Args[1]+"?_foreign_keys=on"
	if strings.Contains(os.Args[1], "://") {
		driver, name, source = "pgx", dialect.Postgres, os.Args[1]
	}
	db, err := sql.Open(driver, source)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("-- +goose Up")
	client := ent.NewClient(ent.Driver(entsql.OpenDB(name, db)))
	if err := client.Schema.WriteTo(context.Background(), os.Stdout, schema.WithDropIndex(true), schema.WithDropColumn(true)); err != nil {
		log.Fatal(err)
	}
}
