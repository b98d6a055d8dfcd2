package browsertest

import (
	"encoding/json"

	"hhr/internal/dev/must"
)

func (p *Phone) log(name string) (messages []string) {
	p.t.Helper()
	for _, entry := range call[[]struct{ Message string }](p, "/se/log", object{"type": name}) {
		messages = append(messages, entry.Message)
	}
	return messages
}

// Complaints returns the console's errors and warnings since it was last called.
// They include a request that failed, and whatever the security policy stopped.
func (p *Phone) Complaints() []string {
	p.t.Helper()
	return p.log("browser")
}

// Requests returns the addresses that pages have asked for since it was last called.
func (p *Phone) Requests() (urls []string) {
	p.t.Helper()
	for _, text := range p.log("performance") {
		var entry struct {
			Message struct {
				Method string
				Params struct{ Request struct{ URL string } }
			}
		}
		must.Do(p.t, json.Unmarshal([]byte(text), &entry))
		if entry.Message.Method == "Network.requestWillBeSent" {
			urls = append(urls, entry.Message.Params.Request.URL)
		}
	}
	return urls
}
