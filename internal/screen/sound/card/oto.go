//go:build darwin || windows

package card

import (
	"cmp"
	"io"
	"sync"
	"time"

	"github.com/ebitengine/oto/v3"
)

// device opens the card, which a process can do only once.
var device = sync.OnceValues(func() (*oto.Context, error) {
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: sampleRate, ChannelCount: 1, Format: oto.FormatSignedInt16LE,
	})
	if err != nil {
		return nil, err
	}
	<-ready
	return context, context.Err()
})

// inUse keeps a speaker that has been closed from suspending the card under the next.
var inUse sync.Mutex

func play(samples io.Reader, opened func()) error {
	inUse.Lock()
	defer inUse.Unlock()
	context, err := device()
	if err != nil {
		return err
	}
	if err := context.Resume(); err != nil {
		return err
	}
	opened()
	player := context.NewPlayer(samples)
	player.SetBufferSize(2 * latencyBytes) // it must hold what the system takes at one time
	player.Play()
	for player.IsPlaying() && context.Err() == nil {
		time.Sleep(latency) // the library has no way to wait for the end
	}
	return cmp.Or(context.Err(), player.Err(), context.Suspend())
}
