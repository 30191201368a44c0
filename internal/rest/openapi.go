package rest

import (
	"bytes"
	"cmp"
	_ "embed"
	"net/http"
	"strconv"
)

//go:embed openapi.json
var openAPI []byte

// describe serves the OpenAPI document, with the base path as its server.
func (a adapters) describe(w http.ResponseWriter, _ *http.Request) error {
	server := `"url": ` + strconv.Quote(cmp.Or(a.BasePath, "/"))
	w.Header().Set("Content-Type", "application/json")
	_, _ = w.Write(bytes.Replace(openAPI, []byte(`"url": "/"`), []byte(server), 1)) // the client has gone if this fails
	return nil
}
