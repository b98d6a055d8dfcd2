package card

import (
	"encoding/binary"
	"io"
	"math"
	"slices"
	"testing"
	"time"

	"hhr/crt"
	"hhr/internal/dev/must"
)

const ms = time.Millisecond

func decode(t *testing.T, data []byte) []int16 {
	t.Helper()
	samples := make([]int16, len(data)/sampleSize)
	_, err := binary.Decode(data, binary.LittleEndian, samples)
	must.Do(t, err)
	return samples
}

// sounding returns the samples from the first that is not silent to the last.
func sounding(samples []int16) []int16 {
	for len(samples) > 0 && samples[0] == 0 {
		samples = samples[1:]
	}
	for len(samples) > 0 && samples[len(samples)-1] == 0 {
		samples = samples[:len(samples)-1]
	}
	return samples
}

// frequency goes by the upward crossings of zero.
func frequency(samples []int16) float64 {
	var rises []int
	for i := 1; i < len(samples); i++ {
		if samples[i-1] < 0 && samples[i] >= 0 {
			rises = append(rises, i)
		}
	}
	if len(rises) < 2 {
		return 0
	}
	return float64(len(rises)-1) * sampleRate / float64(rises[len(rises)-1]-rises[0])
}

func between(samples []int16, from, to time.Duration) []int16 {
	return samples[from/sampleTime : to/sampleTime]
}

func wantHertz(t *testing.T, samples []int16, want float64) {
	t.Helper()
	if got := frequency(samples); math.Abs(got-want) > want/200 {
		t.Errorf("the pitch is %.1f Hz, want %.1f", got, want)
	}
}

func note(pitch int, length time.Duration) []crt.Note {
	return []crt.Note{{Pitch: pitch, Length: length}}
}

func TestPitchAndLength(t *testing.T) {
	for pitch, want := range map[int]float64{33: 55, 60: 261.63, 69: 440, 96: 2093} {
		var v voice
		v.set(tuneLayer, note(pitch, 500*ms))
		all := decode(t, must.Get(io.ReadAll(&v)))
		wantHertz(t, sounding(all), want)
		if got := time.Duration(len(sounding(all))) * sampleTime; got < 500*ms || got > 503*ms {
			t.Errorf("half a second at %v Hz sounds for %v", want, got)
		}
		if got := time.Duration(len(all)) * sampleTime; got.Round(ms) != 500*ms+linger || v.busy() {
			t.Errorf("the samples last %v, and busy is %v", got, v.busy())
		}
	}
}

func TestANoteFadesInAndOutEvenWhenStopped(t *testing.T) {
	var v voice
	v.set(tuneLayer, note(69, time.Second))
	start := make([]byte, 1000)
	must.Get(v.Read(start))
	v.set(tuneLayer, nil)
	samples := sounding(decode(t, slices.Concat(start, must.Get(io.ReadAll(&v)))))
	if len(samples) > 600 {
		t.Errorf("%d samples sound, though it was stopped after 500", len(samples))
	}
	top := slices.Max(samples)
	if top < math.MaxInt16/10 || top > math.MaxInt16/8 {
		t.Errorf("the wave is %d high", top)
	}
	for _, edge := range []int16{samples[0], samples[len(samples)-1]} {
		if max(edge, -edge) > top/50 {
			t.Errorf("it jumps between silence and %d", edge)
		}
	}
}

func TestTheBackgroundKeepsTimeBehindATuneAndABeep(t *testing.T) {
	s := &Speaker{}
	s.Play(crt.Tune{Notes: note(69, 300*ms)})
	s.Play(crt.Tune{Notes: note(57, 500*ms), Background: true})
	s.Beep()
	samples := decode(t, must.Get(io.ReadAll(&s.voice)))
	tune, background := between(samples, 95*ms, 300*ms), between(samples, 305*ms, 500*ms)
	wantHertz(t, between(samples, 0, 90*ms), 880)
	wantHertz(t, tune, 440)
	wantHertz(t, background, 220)
	if slices.Max(background) > slices.Max(tune)/2 {
		t.Errorf("the background is %d high, and the tune %d", slices.Max(background), slices.Max(tune))
	}
	if late := sounding(samples[505*ms/sampleTime:]); len(late) > 0 {
		t.Errorf("%d samples sound after the background's time", len(late))
	}
}

func TestATuneEndsTheBackground(t *testing.T) {
	s := &Speaker{}
	s.Play(crt.Tune{Notes: note(57, time.Minute), Background: true})
	s.Play(crt.Tune{})
	if left := sounding(decode(t, must.Get(io.ReadAll(&s.voice)))); len(left) > 0 {
		t.Errorf("%d samples sound", len(left))
	}
}

// BenchmarkASecondOfSound shows the cost of the wave.
func BenchmarkASecondOfSound(b *testing.B) {
	var v voice
	buf := make([]byte, sampleRate*sampleSize)
	for b.Loop() {
		v.set(tuneLayer, note(69, time.Second))
		must.Get(v.Read(buf))
	}
}
