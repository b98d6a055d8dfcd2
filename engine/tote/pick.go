package tote

import (
	"iter"
	"math/bits"
	"strconv"
	"strings"
)

const maxPost = 16

// Wheel stands in a Pick for every runner not named elsewhere in it.
const Wheel = 255

// A Pick is up to three posts, in order of finish. Unused places are zero.
type Pick [3]uint8

func (p Pick) size() int {
	n := len(p)
	for n > 0 && p[n-1] == 0 {
		n--
	}
	return n
}

// String writes the pick as a slip does: 7, 3+7+4, or 4+W.
func (p Pick) String() string {
	posts := make([]string, p.size())
	for i := range posts {
		posts[i] = "W"
		if p[i] != Wheel {
			posts[i] = strconv.Itoa(int(p[i]))
		}
	}
	return strings.Join(posts, "+")
}

// MarshalText writes what String does.
func (p Pick) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads what ParsePick does.
func (p *Pick) UnmarshalText(text []byte) (err error) {
	*p, err = ParsePick(string(text))
	return err
}

// A Field is the set of posts, from 1 to 16, that have a runner.
type Field uint16

// FullField is posts 1 to n.
func FullField(n int) Field { return Field(1<<min(max(n, 0), maxPost) - 1) }

// Has reports whether a horse runs from the post.
func (f Field) Has(post int) bool { return post >= 1 && post <= maxPost && f&(1<<(post-1)) != 0 }

// With returns the field with a runner at the post, which must be from 1 to 16.
func (f Field) With(post int) Field { return f | only(post) }

// Without returns the field less a scratched post.
func (f Field) Without(post int) Field { return f &^ only(post) }

// only is the field of one post. It is empty if there is no such post.
func only(post int) Field { return FullField(post) &^ FullField(post-1) }

// Size is the number of runners.
func (f Field) Size() int { return bits.OnesCount16(uint16(f)) }

// Posts lists the runners' posts, from the rail out.
func (f Field) Posts() iter.Seq[int] {
	return func(yield func(int) bool) {
		for post := 1; post <= maxPost; post++ {
			if f.Has(post) && !yield(post) {
				return
			}
		}
	}
}
