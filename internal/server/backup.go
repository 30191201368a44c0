package server

import (
	"io"
	"net/http"
	"os"
	"strconv"
	"time"

	"github.com/parlor/parlor/internal/host"
)

const (
	backupRoute = "GET /" + host.BackupPath + "{code}"
	// downloadWithin takes the place of the server's write timeout, which is too short for a large file.
	downloadWithin = time.Hour
)

func (s *Server) serveBackup(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "application/vnd.sqlite3")
	if r.Method == http.MethodHead {
		return // A look at the link must not use it up.
	}
	// If this fails, the usual timeout applies.
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(downloadWithin))
	err := s.node.Host.Download(r.Context(), r.PathValue("code"), func(file *os.File) {
		w.Header().Set("Content-Disposition", `attachment; filename="parlor-`+s.node.Now().Format(time.DateOnly)+`.db"`)
		if info, err := file.Stat(); err == nil {
			w.Header().Set("Content-Length", strconv.FormatInt(info.Size(), 10))
		}
		_, _ = io.Copy(w, file) // the client has gone if this fails, or finds the file short of its length
	})
	if err != nil {
		s.refuse(w, r, err)
	}
}
