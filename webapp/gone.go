package webapp

import (
	"io"
	"net/http"
	"path"
)

// reloadScript holds up the import that asked for it until the page has gone. It reloads a tab only
// once for each file, so a page that still asks for that file afterwards fails instead of looping.
const reloadScript = `const key = "parlor.gone." + import.meta.url;
if (sessionStorage.getItem(key)) throw new Error("This server has no " + import.meta.url);
sessionStorage.setItem(key, "reloaded");
location.reload();
await new Promise(() => {});
`

// standIns has an empty style sheet because the app does not run a screen's script until its styles have loaded.
var standIns = map[string]string{".js": reloadScript, ".css": ""}

// serveGone answers for a hashed file that this build lacks. A page that asks for one was opened
// before an upgrade, and a script of ours is the only way to make every past release reload itself.
func serveGone(w http.ResponseWriter, r *http.Request, name string) {
	w.Header().Set("Cache-Control", "no-store")
	standIn, ok := standIns[path.Ext(name)]
	if !ok || r.Referer() == "" {
		http.NotFound(w, r)
		return
	}
	_, _ = io.WriteString(w, standIn) // It fails only when the client has gone.
}
