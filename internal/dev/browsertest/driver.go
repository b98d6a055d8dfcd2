package browsertest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"sync"
	"testing"
	"time"

	"hhr/internal/dev/must"
)

// An object is one of the protocol's, whose values are of every JSON type.
type object = map[string]any

// startDriver runs chromedriver until the test ends, and returns its address.
func startDriver(t testing.TB) string {
	t.Helper()
	home, err := os.MkdirTemp("", "browser") //nolint:usetesting // a test's own is too long a path for a socket
	must.Do(t, err)
	t.Cleanup(func() { must.Do(t, os.RemoveAll(home)) })

	// Chromium's processes all write to the same output, so that Wait returns only when the last has gone.
	cmd := exec.Command(find(t, "chromedriver"), "--port=0", "--enable-chrome-logs")
	cmd.Env = append(os.Environ(), "HOME="+home, "TMPDIR="+home, "XDG_CONFIG_HOME="+home, "XDG_CACHE_HOME="+home)
	out := &output{port: make(chan string, 1)}
	cmd.Stdout, cmd.Stderr, cmd.WaitDelay = out, out, maxWait
	tieToTest(cmd)
	must.Do(t, cmd.Start())
	t.Cleanup(func() {
		must.Do(t, kill(cmd))
		_ = cmd.Wait() // which reports the signal
	})
	select {
	case port := <-out.port:
		return "http://127.0.0.1:" + port
	case <-time.After(maxWait):
		t.Fatalf("chromedriver did not start:\n%s", out)
		return ""
	}
}

func find(t testing.TB, program string) string {
	t.Helper()
	path, err := exec.LookPath(program)
	if err != nil {
		t.Skipf("%s is not installed", program)
	}
	return path
}

var listening = regexp.MustCompile(`successfully on port (\d+)\.`)

// output keeps what chromedriver writes, until it has named its port.
type output struct {
	port chan string

	mu    sync.Mutex
	text  bytes.Buffer
	named bool
}

func (o *output) Write(p []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.named {
		return len(p), nil
	}
	o.text.Write(p)
	found := listening.FindStringSubmatch(o.text.String())
	if found != nil {
		o.named = true
		o.port <- found[1]
	}
	return len(p), nil
}

func (o *output) String() string {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.text.String()
}

// capabilities asks for a phone that can reach nothing but 127.0.0.1.
func capabilities(t testing.TB, size Screen) object {
	t.Helper()
	flags := []string{
		"--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-dev-shm-usage",
		"--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-proxy-server",
		"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
		"--remote-debugging-pipe", // by which it also ends with chromedriver
	}
	if os.Geteuid() == 0 {
		flags = append(flags, "--no-sandbox") // or it would not start
	}
	screen := object{"width": size.Width, "height": size.Height, "pixelRatio": 1, "touch": true, "mobile": true}
	return object{"capabilities": object{"alwaysMatch": object{
		"goog:loggingPrefs": object{"browser": "WARNING", "performance": "ALL"},
		"goog:chromeOptions": object{
			"binary": find(t, "chromium"), "args": flags, "mobileEmulation": object{"deviceMetrics": screen},
			"perfLoggingPrefs": object{"enablePage": false},
		},
	}}}
}

var client = http.Client{Timeout: maxWait, Transport: &http.Transport{DisableKeepAlives: true}}

// post gives one WebDriver command, and returns its value.
func post[T any](url string, command object) (value T, err error) {
	body, err := json.Marshal(command)
	if err != nil {
		return value, err
	}
	response, err := client.Post(url, "application/json", bytes.NewReader(body))
	if err != nil {
		return value, err
	}
	defer func() { _ = response.Body.Close() }()
	var answer struct{ Value json.RawMessage }
	if err := json.NewDecoder(response.Body).Decode(&answer); err != nil {
		return value, err
	}
	if response.StatusCode != http.StatusOK {
		return value, fmt.Errorf("%s: %.400s", url, answer.Value)
	}
	return value, json.Unmarshal(answer.Value, &value)
}

// call is post for a command of a phone's that must succeed.
func call[T any](p *Phone, path string, command object) T {
	p.t.Helper()
	value, err := post[T](p.session+path, command)
	must.Do(p.t, err)
	return value
}

// do gives a command whose value is of no use.
func (p *Phone) do(path string, command object) {
	p.t.Helper()
	call[json.RawMessage](p, path, command)
}

// devTools gives a command of Chromium's own, for what WebDriver lacks.
func (p *Phone) devTools(name string, params object) {
	p.t.Helper()
	p.do("/goog/cdp/execute", object{"cmd": name, "params": params})
}

// script is the command that runs the body of a function in the page.
func script(body string, args ...string) object {
	return object{"script": body, "args": append([]string{}, args...)}
}

func run[T any](p *Phone, body string, args ...string) T {
	p.t.Helper()
	return call[T](p, "/execute/sync", script(body, args...))
}
