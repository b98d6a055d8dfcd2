package card

import (
	"bufio"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"hhr/crt"
	"hhr/internal/dev/must"
)

// ownSocket points PULSE_SERVER and the cookie at a new folder, and returns the socket's path.
func ownSocket(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	t.Setenv("PULSE_SERVER", "unix:"+filepath.Join(dir, "s"))
	t.Setenv("PULSE_COOKIE", filepath.Join(dir, "cookie"))
	return filepath.Join(dir, "s")
}

// background runs a program at home in dir until the test ends, and returns its output.
func background(t *testing.T, dir, name string, args ...string) io.Reader {
	t.Helper()
	if _, err := exec.LookPath(name); err != nil {
		t.Skip(err)
	}
	cmd := exec.CommandContext(t.Context(), name, args...)
	cmd.Env = []string{
		"HOME=" + dir, "XDG_RUNTIME_DIR=" + dir, "PULSE_SERVER=" + os.Getenv("PULSE_SERVER"),
		"DBUS_SESSION_BUS_ADDRESS=disabled:", "DBUS_SYSTEM_BUS_ADDRESS=disabled:",
	}
	output := must.Get(cmd.StdoutPipe())
	if name == "pulseaudio" {
		cmd.Stderr = cmd.Stdout
	}
	must.Do(t, cmd.Start())
	t.Cleanup(func() { _ = cmd.Wait() }) // it has been killed
	return output
}

// nullSink starts a server of the test's own with no card, and returns a recording of all that it plays.
func nullSink(t *testing.T) io.Reader {
	t.Helper()
	socket := ownSocket(t)
	dir := filepath.Dir(socket)
	log := bufio.NewReader(background(t, dir, "pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1",
		"--use-pid-file=no", "--disable-shm", "--realtime=no", "--high-priority=no", "--log-level=info",
		"-L", "module-null-sink rate=48000 channels=1 format=s16le",
		"-L", "module-native-protocol-unix auth-anonymous=1 socket="+socket))
	for said := ""; !strings.Contains(said, "Daemon startup complete"); {
		line, err := log.ReadString('\n')
		said += line
		if err != nil {
			t.Fatalf("pulseaudio stopped:\n%s", said)
		}
	}
	go func() { _, _ = io.Copy(io.Discard, log) }()
	return background(t, dir, "parec", "--device=null.monitor", "--latency-msec=20",
		"--rate=48000", "--channels=1", "--format=s16le")
}

func TestATuneComesOutOfPulseAudioAtItsPitch(t *testing.T) {
	recording := nullSink(t)
	listen := func() []int16 {
		data := make([]byte, 100*ms/sampleTime*sampleSize)
		must.Get(io.ReadFull(recording, data))
		return decode(t, data)
	}
	listen() // the recording has begun

	s := New()
	defer s.Close()
	s.Play(crt.Tune{Notes: []crt.Note{{Pitch: 69, Length: 400 * ms}, {Pitch: 76, Length: 400 * ms}}})
	// A busy machine leaves gaps, so only the samples that sound are counted.
	var heard []int16
	for range 200 {
		for _, sample := range listen() {
			if sample != 0 {
				heard = append(heard, sample)
			}
		}
		if len(heard) > int(700*ms/sampleTime) {
			break
		}
	}
	if len(heard) < int(700*ms/sampleTime) || !s.Ready() {
		t.Fatalf("%d samples were heard, and ready is %v", len(heard), s.Ready())
	}
	wantHertz(t, between(heard, 0, 300*ms), 440)
	wantHertz(t, between(heard, 450*ms, 700*ms), 659.26)
}

func TestAServerThatIsMissingOrHangsUpIsOnlyAnError(t *testing.T) {
	socket := ownSocket(t)
	opened := func() { t.Error("it was opened") }
	if play(new(voice), opened) == nil {
		t.Error("no error with no server")
	}
	listener := must.Get(net.Listen("unix", socket))
	defer func() { _ = listener.Close() }()
	go func() {
		conn := must.Get(listener.Accept())
		_ = conn.(*net.UnixConn).CloseWrite()
		_, _ = io.Copy(io.Discard, conn)
		_ = conn.Close()
	}()
	if play(new(voice), opened) == nil {
		t.Error("no error when the server hangs up")
	}
}

func TestServerAddresses(t *testing.T) {
	for _, c := range []struct{ server, runtime, want string }{
		{"", "/run/user/7", "unix /run/user/7/pulse/native"},
		{"", "", " "},
		{"/a/b", "/run/user/7", "unix /a/b"},
		{"{machine}unix:/a/b tcp:den", "", "unix /a/b"},
		{"tcp:den", "", "tcp den:4713"},
		{"tcp:den:99", "", "tcp den:99"},
		{"{", "", " "},
	} {
		env := map[string]string{"PULSE_SERVER": c.server, "XDG_RUNTIME_DIR": c.runtime}
		network, address, err := serverAddress(func(name string) string { return env[name] })
		if network+" "+address != c.want || (err != nil) != (c.want == " ") {
			t.Errorf("%v gives %s %s, %v", env, network, address, err)
		}
	}
}
