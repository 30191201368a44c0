package webapp

import (
	"bytes"
	"compress/gzip"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/fstest"
)

func builtSite(t *testing.T) fstest.MapFS {
	t.Helper()
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	if _, err := packer.Write([]byte("plain script")); err != nil {
		t.Fatal(err)
	}
	if err := packer.Close(); err != nil {
		t.Fatal(err)
	}
	return fstest.MapFS{
		"built/README.md":                 {Data: []byte("placeholder")},
		siteDir + "/index.html":           {Data: []byte(`<base href="/" />app`)},
		siteDir + "/playground.html":      {Data: []byte(`<base href="/" />playground`)},
		siteDir + "/manifest.webmanifest": {Data: []byte("{}")},
		siteDir + "/icon.svg":             {Data: []byte("<svg/>")},
		siteDir + "/assets/app.js.gz":     {Data: packed.Bytes()},
		siteDir + "/assets/app.js.br":     {Data: []byte("brotli script")},
		siteDir + "/assets/editor.js.gz":  {Data: packed.Bytes()},
		siteDir + "/assets/font.woff2":    {Data: []byte("font")},
	}
}

func request(t *testing.T, site http.Handler, method, path string, header http.Header) *httptest.ResponseRecorder {
	t.Helper()
	r := httptest.NewRequestWithContext(t.Context(), method, path, nil)
	r.Header = header
	reply := httptest.NewRecorder()
	site.ServeHTTP(reply, r)
	return reply
}

func TestRoutesGetAPageAndMissingFilesDoNot(t *testing.T) {
	site := newSite(builtSite(t), "/games")
	const app, notFound = `<base href="/games/" />app`, "404 page not found\n"
	for path, want := range map[string]string{
		"/":                     app,
		"/index.html":           app,
		"/play/abc":             app,
		"/play/abc.":            app,
		"/play/abc/review":      app,
		"/playground":           `<base href="/games/" />playground`,
		"/manifest.webmanifest": "{}",
		"/assets/gone.js":       notFound,
		"/assets/app.js.gz":     notFound,
		"/favicon.ico":          notFound,
		"/gone.png":             notFound,
		"/../README.md":         notFound,
	} {
		reply := request(t, site, http.MethodGet, path, nil)
		if got := reply.Body.String(); got != want || (reply.Code == http.StatusNotFound) != (want == notFound) {
			t.Errorf("%s: got %d %q, want %q", path, reply.Code, got, want)
		}
		if strings.Contains(reply.Header().Get("Cache-Control"), "immutable") {
			t.Errorf("%s may be cached for good", path)
		}
	}
}

func TestAnotherBuildsFilesHaveStandInsThatAreNeverKept(t *testing.T) {
	site := newSite(builtSite(t), "")
	fromPage := http.Header{"Referer": {"http://parlor.test/play/abc"}}
	for name, want := range map[string]string{"Table-aB3_x-9Z.js": reloadScript, "Table-aB3_x-9Z.css": ""} {
		reply := request(t, site, http.MethodGet, "/assets/"+name, fromPage)
		if reply.Code != http.StatusOK || reply.Body.String() != want || reply.Header().Get("Cache-Control") != "no-store" {
			t.Errorf("%s: got %d %q with %v", name, reply.Code, reply.Body, reply.Header())
		}
		if reply := request(t, site, http.MethodGet, "/assets/"+name, nil); reply.Code != http.StatusNotFound {
			t.Errorf("%s, asked for by no page: got %d", name, reply.Code)
		}
	}
	if reply := request(t, site, http.MethodGet, "/assets/messages-0/main.en.json", fromPage); reply.Code != http.StatusNotFound {
		t.Errorf("messages: got %d", reply.Code)
	}
}

func TestHashedFilesComeInTheBestAcceptedEncoding(t *testing.T) {
	files := builtSite(t)
	site := newSite(files, "")
	packed := string(files[siteDir+"/assets/app.js.gz"].Data)
	for _, c := range []struct{ name, accept, encoding, body string }{
		{"app.js", "gzip, deflate, br", "br", "brotli script"},
		{"app.js", "br;q=0, GZIP;q=0.5", "gzip", packed},
		{"app.js", "", "", "plain script"},
		{"editor.js", "gzip, br", "gzip", packed},
		{"font.woff2", "gzip, br", "", "font"},
	} {
		reply := request(t, site, http.MethodGet, "/assets/"+c.name, http.Header{"Accept-Encoding": {c.accept}})
		header := reply.Header()
		if header.Get("Content-Encoding") != c.encoding || reply.Body.String() != c.body {
			t.Errorf("%s with %q: got %q as %q", c.name, c.accept, reply.Body, header.Get("Content-Encoding"))
		}
		if !strings.Contains(header.Get("Cache-Control"), "immutable") || header.Get("Vary") != "Accept-Encoding" {
			t.Errorf("%s with %q: headers %v", c.name, c.accept, header)
		}
	}
}

func TestPagesAreRevalidated(t *testing.T) {
	site := newSite(builtSite(t), "")
	header := request(t, site, http.MethodGet, "/", nil).Header()
	again := request(t, site, http.MethodGet, "/", http.Header{"If-None-Match": {header.Get("ETag")}})
	if header.Get("Cache-Control") != "no-cache" || again.Code != http.StatusNotModified {
		t.Errorf("Cache-Control %q, then status %d", header.Get("Cache-Control"), again.Code)
	}
}

func TestOnlyIconsAreReusedWithoutAsking(t *testing.T) {
	site := newSite(builtSite(t), "")
	for path, want := range map[string]string{"/icon.svg": "max-age=86400", "/manifest.webmanifest": "no-cache"} {
		if got := request(t, site, http.MethodGet, path, nil).Header().Get("Cache-Control"); got != want {
			t.Errorf("%s: got %q, want %q", path, got, want)
		}
	}
}

func TestOnlyThePlaygroundAllowsInlineStyle(t *testing.T) {
	site := newSite(builtSite(t), "")
	for path, loose := range map[string]bool{"/": false, "/assets/app.js": false, "/playground": true} {
		policy := request(t, site, http.MethodGet, path, nil).Header().Get("Content-Security-Policy")
		if !strings.Contains(policy, "script-src 'self';") || strings.Contains(policy, "unsafe") != loose {
			t.Errorf("%s: %s", path, policy)
		}
	}
}

func TestTheBasePathStaysText(t *testing.T) {
	page := request(t, newSite(builtSite(t), `/"><b>`), http.MethodGet, "/", nil).Body.String()
	if strings.Contains(page, "<b>") {
		t.Errorf("got %s", page)
	}
}

func TestWithoutABuildThePageSaysHowToGetOne(t *testing.T) {
	for _, path := range []string{"/", "/playground"} {
		if page := request(t, newSite(fstest.MapFS{}, ""), http.MethodGet, path, nil).Body.String(); !strings.Contains(page, "npm start") {
			t.Errorf("%s: got %s", path, page)
		}
	}
}

func TestOnlyReadsAreAllowed(t *testing.T) {
	if reply := request(t, Handler(""), http.MethodPost, "/", nil); reply.Code != http.StatusMethodNotAllowed {
		t.Errorf("got %d", reply.Code)
	}
}
