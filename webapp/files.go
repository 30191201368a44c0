package webapp

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"path"
	"strconv"
	"strings"
	"time"
)

// hashedDir holds the files that are named after their content, and so never change.
const hashedDir = "assets/"

// contentTypes does not depend on the host's MIME tables, which lack some of these and mistake others.
var contentTypes = map[string]string{
	".css":         "text/css; charset=utf-8",
	".js":          "text/javascript; charset=utf-8",
	".json":        "application/json",
	".png":         "image/png",
	".svg":         "image/svg+xml",
	".ttf":         "font/ttf",
	".txt":         "text/plain; charset=utf-8",
	".webmanifest": "application/manifest+json",
	".woff2":       "font/woff2",
}

func serveFile(w http.ResponseWriter, r *http.Request, files fs.FS, name string) {
	contentType, known := contentTypes[path.Ext(name)]
	if !known {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", contentType)
	if strings.HasPrefix(name, hashedDir) {
		serveHashed(w, r, files, path.Join(siteDir, name))
		return
	}
	content, err := fs.ReadFile(files, path.Join(siteDir, name))
	if err != nil {
		http.NotFound(w, r)
		return
	}
	caching := askEachTime
	if path.Ext(name) == ".svg" {
		caching = askDaily // The tab's icon is swapped at every turn.
	}
	serveRevalidated(w, r, content, caching)
}

const (
	askEachTime = "no-cache"
	askDaily    = "max-age=86400"
)

// serveRevalidated sends small content whose name outlives it, so that browsers can ask whether it has changed.
func serveRevalidated(w http.ResponseWriter, r *http.Request, content []byte, caching string) {
	sum := sha256.Sum256(content)
	w.Header().Set("Cache-Control", caching)
	w.Header().Set("ETag", fmt.Sprintf(`"%x"`, sum[:12]))
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(content))
}

// serveHashed streams the smallest stored form that the client accepts. The build keeps text only in
// compressed form, so the rare client that accepts none has it unpacked on the way out.
func serveHashed(w http.ResponseWriter, r *http.Request, files fs.FS, name string) {
	accepted := r.Header.Get("Accept-Encoding")
	for _, form := range []struct {
		suffix, encoding string
		unpack           bool
	}{{".br", "br", false}, {".gz", "gzip", false}, {"", "", false}, {".gz", "", true}} {
		if form.encoding != "" && !accepts(accepted, form.encoding) {
			continue
		}
		if sendStored(w, files, name+form.suffix, form.encoding, form.unpack) {
			return
		}
	}
	serveGone(w, r, name)
}

// sendStored reports false, having written nothing, if there is no such file.
func sendStored(w http.ResponseWriter, files fs.FS, name, encoding string, unpack bool) bool {
	file, err := files.Open(name)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }()

	var body io.Reader = file
	if unpack {
		if body, err = gzip.NewReader(file); err != nil {
			return false
		}
	} else if info, err := file.Stat(); err == nil {
		w.Header().Set("Content-Length", strconv.FormatInt(info.Size(), 10))
	}
	if encoding != "" {
		w.Header().Set("Content-Encoding", encoding)
	}
	w.Header().Add("Vary", "Accept-Encoding")
	w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
	_, _ = io.Copy(w, body) // It fails only when the client has gone.
	return true
}

func accepts(header, encoding string) bool {
	for offer := range strings.SplitSeq(header, ",") {
		name, weight, _ := strings.Cut(offer, ";")
		if strings.EqualFold(strings.TrimSpace(name), encoding) {
			q, err := strconv.ParseFloat(strings.TrimPrefix(strings.TrimSpace(weight), "q="), 64)
			return err != nil || q > 0
		}
	}
	return false
}
