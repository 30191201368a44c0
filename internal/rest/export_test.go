package rest

// OpenAPI is the document, before a base path is put in.
var OpenAPI = openAPI

// Routes returns every route that is served, such as "GET /api/games".
func Routes() (all []string) {
	for path, routes := range (adapters{}).routes() {
		for method := range routes {
			all = append(all, method+" "+path)
		}
	}
	return all
}
