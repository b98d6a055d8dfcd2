package web

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"net/http"
	"time"

	"hhr/internal/remote/web/page"
)

// addStatic serves the style sheet, the script and the type. A browser keeps them for as long as they are the same.
func addStatic(mux *http.ServeMux) {
	for name, content := range page.Static() {
		tag := fmt.Sprintf(`"%.8x"`, sha256.Sum256(content))
		mux.HandleFunc("GET /"+name, func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Cache-Control", "no-cache")
			w.Header().Set("ETag", tag)
			http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
		})
	}
}
