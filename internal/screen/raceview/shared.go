package raceview

import (
	"sync"

	"hhr/crt"
)

// Shared draws a picture once for all the consoles that want it. K names a
// picture: a version number, say, or a race and a move. The zero Shared is
// ready to use, from any number of goroutines.
type Shared[K comparable] struct {
	mu     sync.Mutex
	recent [16]*picture[K] // enough for each look, and for consoles that are a move late
	next   int
}

type picture[K comparable] struct {
	key    K
	look   crt.Look
	once   sync.Once
	screen crt.Screen
}

// Copy puts area of the picture named key on c. It calls draw only if nobody
// with the same look has asked for that picture lately.
func (sh *Shared[K]) Copy(c *crt.Console, key K, area crt.Rect, draw func(*crt.Screen, crt.Look)) {
	p := sh.find(key, c.Look())
	p.once.Do(func() { draw(&p.screen, p.look) })
	c.Copy(&p.screen, area)
}

func (sh *Shared[K]) find(key K, look crt.Look) *picture[K] {
	sh.mu.Lock()
	defer sh.mu.Unlock()
	for _, p := range sh.recent {
		if p != nil && p.key == key && p.look == look {
			return p
		}
	}
	p := &picture[K]{key: key, look: look}
	sh.recent[sh.next], sh.next = p, (sh.next+1)%len(sh.recent)
	return p
}
