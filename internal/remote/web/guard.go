package web

import (
	"net/http"
	"net/netip"
	"net/url"
	"os"
	"slices"
	"strings"
)

// policy lets a page load and send nothing but to the server that it came from.
const policy = "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self'; " +
	"connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

// guard refuses what another site could make a guest's browser send, and sets the headers of every answer.
func (s *Server) guard(next http.Handler) http.Handler {
	names := hostNames(s.config.Public)
	sameSite := http.NewCrossOriginProtection()
	public := s.config.Public
	if public != nil {
		_ = sameSite.AddTrustedOrigin(public.Scheme + "://" + public.Host) // which has all that an origin needs
	}
	next = sameSite.Handler(http.MaxBytesHandler(next, maxForm))
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", policy)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Referrer-Policy", "same-origin") // with none, a form would not say where it is from
		w.Header().Set("Cache-Control", "no-store")
		if !isKnownHost(r.Host, names) {
			const why = "The track does not go by that name. Use the address on the Marshall's screen."
			http.Error(w, why, http.StatusMisdirectedRequest)
			return
		}
		next.ServeHTTP(w, r)
	})
}

// hostNames lists the names by which this computer may be asked for.
func hostNames(public *url.URL) []string {
	names := []string{"localhost"}
	if own, err := os.Hostname(); err == nil {
		own = strings.ToLower(own)
		short, _, _ := strings.Cut(own, ".")
		names = append(names, own, short, short+".local")
	}
	if public != nil {
		names = append(names, strings.ToLower(public.Hostname()))
	}
	return names
}

// isKnownHost keeps out a site that points a name of its own at this computer. It cannot do that with a number.
func isKnownHost(host string, names []string) bool {
	name := (&url.URL{Host: host}).Hostname()
	if _, err := netip.ParseAddr(name); err == nil {
		return true
	}
	return slices.Contains(names, strings.ToLower(strings.TrimSuffix(name, ".")))
}
