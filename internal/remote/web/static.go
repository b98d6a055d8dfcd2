package web

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"net/http"

	"hhr/internal/remote/web/page"
)

// addStatic serves the style sheet, the script and the type. A browser keeps them for as long as they are the same.
func addStatic(mux *http.ServeMux) {
	names, _ := fs.Glob(page.Files, "static/*") // the pattern is sound, and the files are embedded
	for _, name := range names {
		content, _ := page.Files.ReadFile(name)
		tag := fmt.Sprintf(`"%.8x"`, sha256.Sum256(content))
		mux.HandleFunc("GET /"+name, func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Cache-Control", "no-cache")
			w.Header().Set("ETag", tag)
			http.ServeFileFS(w, r, page.Files, name)
		})
	}
}
