package transport

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"mime"
	"net/http"

	"github.com/99designs/gqlgen/graphql"

	"github.com/parlor/parlor/engine"
	"github.com/parlor/parlor/internal/refusal"
)

var errNotJSON = engine.Invalid("Content-Type", "Send the body with Content-Type: application/json.").Because(engine.BadRequest)

// readParams reads the operation of a GET or a POST. Its errors never repeat the request, which may hold a password.
func readParams(r *http.Request) (*graphql.RawParams, error) {
	if r.Method == http.MethodGet {
		return paramsFromURL(r)
	}
	if mediaType, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type")); mediaType != plainJSON {
		return nil, errNotJSON
	}
	body, err := io.ReadAll(r.Body)
	if _, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return nil, refusal.TooLarge()
	}
	var params graphql.RawParams
	if err != nil || decodeJSON(body, &params) != nil {
		return nil, engine.Invalid("body", `The body must be a JSON object such as {"query": "…", "variables": {}}.`).Because(engine.BadRequest)
	}
	return &params, requireQuery(&params)
}

func paramsFromURL(r *http.Request) (*graphql.RawParams, error) {
	if len(r.URL.RawQuery) > refusal.MaxBody {
		return nil, refusal.TooLarge()
	}
	values := r.URL.Query()
	params := &graphql.RawParams{Query: values.Get("query"), OperationName: values.Get("operationName")}
	for name, into := range map[string]*map[string]any{"variables": &params.Variables, "extensions": &params.Extensions} {
		if text := values.Get(name); text != "" && decodeJSON([]byte(text), into) != nil {
			return nil, engine.Invalid(name, "`%s` must be a JSON object.", name).Because(engine.BadRequest)
		}
	}
	return params, requireQuery(params)
}

func requireQuery(params *graphql.RawParams) error {
	if params.Query == "" && persistedHash(params) == "" {
		return engine.Invalid("query", "The request has no `query`. To try the API in a browser, open the playground.").Because(engine.BadRequest)
	}
	return nil
}

// decodeJSON keeps numbers as text, which is how gqlgen tells an Int from a Float.
func decodeJSON(encoded []byte, into any) error {
	decoder := json.NewDecoder(bytes.NewReader(encoded))
	decoder.UseNumber()
	if err := decoder.Decode(into); err != nil {
		return err
	}
	if len(bytes.TrimSpace(encoded[decoder.InputOffset():])) > 0 {
		return errors.New("text follows the JSON value")
	}
	return nil
}

// appendResponse writes a result on one line. It leaves out `data` if the operation never ran, and
// does not parse and re-encode the data that gqlgen has already written.
func appendResponse(to []byte, response *graphql.Response) []byte {
	to = append(to, '{')
	if len(response.Errors) > 0 {
		encoded, _ := json.Marshal(response.Errors) // only strings, numbers and lists of them
		to = append(append(to, `"errors":`...), encoded...)
		if len(response.Data) > 0 {
			to = append(to, ',')
		}
	}
	if len(response.Data) > 0 {
		to = append(append(to, `"data":`...), response.Data...)
	}
	return append(to, '}')
}
