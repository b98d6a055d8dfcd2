//go:build !darwin && !windows

package card

import (
	"cmp"
	"errors"
	"io"
	"net"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"time"

	"github.com/jfreymuth/pulse/proto"

	"hhr/internal/disk"
)

const (
	patience   = 3 * time.Second // with a server that says nothing
	cookieSize = 256
)

// A server is a connection to PulseAudio, or to PipeWire in its place.
//
// It uses the library's protocol and not its Client, which waits for ever on a
// server that stalls, and panics if one hangs up before it has answered.
type server struct {
	proto.Client
	conn   net.Conn
	wanted atomic.Int64 // bytes that have been asked for, and not sent
	asked  chan struct{}
}

func play(samples io.Reader, opened func()) error {
	network, address, err := serverAddress(os.Getenv)
	if err != nil {
		return err
	}
	conn, err := net.DialTimeout(network, address, patience)
	if err != nil {
		return err
	}
	defer func() { _ = conn.Close() }() // which ends the stream too

	s := &server{conn: conn, asked: make(chan struct{}, 1)}
	s.Callback = s.hear
	s.SetTimeout(patience)
	s.Open(conn)
	if err := s.signIn(); err != nil {
		return err
	}
	stream, err := s.newStream()
	if err != nil {
		return err
	}
	opened()
	return s.feed(stream, samples)
}

// serverAddress returns the first place in PULSE_SERVER, or else the user's own socket.
func serverAddress(getenv func(string) string) (network, address string, err error) {
	named, _, _ := strings.Cut(strings.TrimSpace(getenv("PULSE_SERVER")), " ")
	if strings.HasPrefix(named, "{") { // the machine for which it is meant
		_, named, _ = strings.Cut(named, "}")
	}
	network, address, _ = strings.Cut(named, ":")
	folder := getenv("XDG_RUNTIME_DIR")
	switch {
	case named == "" && folder != "":
		return "unix", filepath.Join(folder, "pulse", "native"), nil
	case filepath.IsAbs(named):
		return "unix", named, nil
	case network == "unix", network == "tcp" && strings.Contains(address, ":"):
		return network, address, nil
	case network == "tcp":
		return network, net.JoinHostPort(address, "4713"), nil
	}
	return "", "", errors.New("no sound server is named")
}

// cookie returns the user's secret. A server that wants none takes any.
func cookie() []byte {
	config, _ := os.UserConfigDir()
	secret, _ := disk.ReadFile(cmp.Or(os.Getenv("PULSE_COOKIE"), filepath.Join(config, "pulse", "cookie")), cookieSize)
	return append(secret, make([]byte, cookieSize-len(secret))...)
}

func (s *server) signIn() error {
	var reply proto.AuthReply
	if err := s.Request(&proto.Auth{Version: s.Version(), Cookie: cookie()}, &reply); err != nil {
		return err
	}
	s.SetVersion(reply.Version)
	name := proto.PropList{"application.name": proto.PropListString("Handicap Horse Racing")}
	return s.Request(&proto.SetClientName{Props: name}, &proto.SetClientNameReply{})
}

func (s *server) newStream() (index uint32, err error) {
	var reply proto.CreatePlaybackStreamReply
	err = s.Request(&proto.CreatePlaybackStream{
		SampleSpec:            proto.SampleSpec{Format: proto.FormatInt16LE, Channels: 1, Rate: sampleRate},
		ChannelMap:            proto.ChannelMap{proto.ChannelMono},
		ChannelVolumes:        proto.ChannelVolumes{uint32(proto.VolumeNorm)},
		SinkIndex:             proto.Undefined,
		BufferMaxLength:       proto.Undefined,
		BufferTargetLength:    uint32(latencyBytes),
		BufferPrebufferLength: proto.Undefined,
		BufferMinimumRequest:  proto.Undefined,
		AdjustLatency:         true,
		Properties:            proto.PropList{"media.name": proto.PropListString("PC speaker")},
	}, &reply)
	if err != nil {
		return 0, err
	}
	s.wanted.Add(int64(reply.Missing))
	return reply.StreamIndex, nil
}

// hear is called on the library's goroutine, with whatever the server says unasked.
func (s *server) hear(message any) {
	request, ok := message.(*proto.Request)
	if !ok {
		return
	}
	s.wanted.Add(int64(request.Length))
	select {
	case s.asked <- struct{}{}:
	default:
	}
}

// feed sends samples as they are asked for, and returns when the last has been played.
func (s *server) feed(stream uint32, samples io.Reader) error {
	buf := make([]byte, latencyBytes)
	for {
		if err := s.awaitRequest(); err != nil {
			return err
		}
		n, end := samples.Read(buf[:min(s.wanted.Load(), int64(len(buf)))])
		if err := s.send(stream, buf[:n]); err != nil {
			return err
		}
		if end != nil {
			return s.Request(&proto.DrainPlaybackStream{StreamIndex: stream}, nil)
		}
	}
}

func (s *server) awaitRequest() error {
	for s.wanted.Load() < sampleSize {
		select {
		case <-s.asked:
		case <-time.After(patience):
			return os.ErrDeadlineExceeded
		}
	}
	return nil
}

func (s *server) send(stream uint32, data []byte) error {
	if err := s.conn.SetWriteDeadline(time.Now().Add(patience)); err != nil {
		return err
	}
	if len(data) == 0 {
		return nil // the server hangs up on an empty packet
	}
	s.wanted.Add(-int64(len(data)))
	return s.Send(stream, data)
}
