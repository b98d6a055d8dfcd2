package art

import (
	"math"
	"slices"
)

// The parts of a horse.
var (
	body = blob([]Point{
		{170, 25}, {178, 29}, {188, 38}, {198, 47}, {200, 52}, {197, 56}, {192, 57}, {186, 53}, {178, 52}, // head
		{170, 49}, {167, 44}, {167, 44}, {160, 52}, {151, 62}, {147, 73}, {139, 83}, // throat and chest
		{120, 87}, {101, 83}, {86, 76}, {74, 76}, {58, 73}, {48, 62}, // belly
		{49, 50}, {60, 42}, {75, 41}, {92, 46}, {108, 46}, {122, 41}, {139, 32}, {156, 26}, // back and crest
	}...)
	nearEar = blob([]Point{{167, 28}, {164, 22}, {164, 15}, {164, 15}, {170, 20}, {173, 28}}...)
	farEar  = nearEar.Move(5, 1)
	mane    = polygon([]Point{
		{166, 26}, {156, 20}, {157, 24}, {147, 21}, {149, 26}, {139, 25}, {141, 30}, {131, 30}, {136, 36}, {150, 31},
	}...)
	tail = blob([]Point{
		{56, 45}, {44, 39}, {30, 36}, {16, 37}, {2, 34}, {2, 34}, {12, 42}, {12, 42}, {0, 45}, {0, 45},
		{15, 49}, {15, 49}, {5, 56}, {5, 56}, {22, 54}, {37, 48}, {50, 51},
	}...)
	// The eye, the bridle and the rein.
	tack = slices.Concat(
		Oval(Point{180, 36}, 1.5, 1.3),
		line(1.2, Point{191, 42}, Point{187, 52}),
		line(1.2, Point{171, 28}, Point{175, 40}, Point{188, 48}),
		line(1.2, Point{186, 50}, Point{166, 41}, Point{147, 36}),
	)
	cloth     = polygon([]Point{{86, 46}, {108, 47}, {118, 44}, {118, 68}, {86, 68}}...)
	numberBox = Rect{88, 51, 21, 13}
)

// The parts of a rider, who crouches in short stirrups.
var (
	breeches = taper([]joint{{101, 20, 6.5}, {122, 34, 4}, {118, 41, 3}}...)
	boot     = taper([]joint{{119, 40, 3.2}, {114, 51, 2.2}, {121, 53, 1.6}}...)
	jacket   = blob([]Point{{103, 13}, {116, 8}, {131, 9}, {136, 15}, {131, 22}, {118, 23}, {107, 25}, {107, 25}}...)
	sleeve   = taper([]joint{{129, 16, 3.4}, {132, 28, 2.6}, {146, 34, 2}}...)
	face     = Oval(Point{141, 14}, 4.5, 5)
	hat      = blob([]Point{{134, 12}, {134, 12}, {135, 5}, {141, 2}, {146, 6}, {147, 9}, {152, 11}, {152, 11}}...)
)

// A stride is the four legs at one moment.
type stride struct{ nearFore, farFore, nearHind, farHind Shape }

var strides = [...]stride{
	{ // at full stretch
		nearFore: foreleg(Point{146, 80}, Point{168, 91}, Point{186, 103}, Point{195, 108}),
		farFore:  foreleg(Point{138, 84}, Point{156, 100}, Point{141, 114}, Point{131, 113}),
		nearHind: hindLeg(Point{60, 77}, Point{36, 91}, Point{18, 108}, Point{8, 110}),
		farHind:  hindLeg(Point{73, 81}, Point{56, 101}, Point{50, 121}, Point{56, 127}),
	},
	{ // on the leading foreleg
		nearFore: foreleg(Point{140, 84}, Point{152, 103}, Point{163, 122}, Point{171, 127}),
		farFore:  foreleg(Point{128, 85}, Point{121, 105}, Point{105, 119}, Point{96, 117}),
		nearHind: hindLeg(Point{66, 79}, Point{41, 89}, Point{30, 108}, Point{21, 112}),
		farHind:  hindLeg(Point{78, 80}, Point{60, 98}, Point{66, 117}, Point{61, 124}),
	},
	{ // gathered, with every foot off the ground
		nearFore: foreleg(Point{137, 84}, Point{146, 104}, Point{126, 109}, Point{119, 103}),
		farFore:  foreleg(Point{144, 80}, Point{165, 92}, Point{153, 108}, Point{144, 111}),
		nearHind: hindLeg(Point{82, 78}, Point{73, 102}, Point{92, 115}, Point{101, 119}),
		farHind:  hindLeg(Point{74, 80}, Point{57, 100}, Point{68, 119}, Point{75, 125}),
	},
}

func foreleg(elbow, knee, fetlock, hoof Point) Shape {
	shoulder := joint{134, 68, 12}
	upper := taper(shoulder, elbow.wide(6.5), partWay(elbow, knee, 0.8).wide(3), knee.wide(3.5))
	return slices.Concat(upper, lowerLeg(knee, fetlock, hoof))
}

func hindLeg(thigh, hock, fetlock, hoof Point) Shape {
	hip := joint{66, 59, 16}
	gaskin := partWay(thigh, hock, 0.45).wide(5.5)
	upper := taper(hip, thigh.wide(10), gaskin, partWay(thigh, hock, 0.8).wide(3.3), hock.wide(3.8))
	return slices.Concat(upper, lowerLeg(hock, fetlock, hoof))
}

func lowerLeg(knee, fetlock, hoof Point) Shape {
	cannon := taper(knee.wide(3.5), partWay(knee, fetlock, 0.25).wide(2.2), partWay(knee, fetlock, 0.8).wide(2.1),
		fetlock.wide(2.9), partWay(fetlock, hoof, 0.6).wide(2))
	degrees := math.Atan2(hoof.Y-fetlock.Y, hoof.X-fetlock.X) * 180 / math.Pi
	foot := polygon(Point{-4, -2.5}, Point{3.5, -3.8}, Point{1, 3.6}, Point{-4, 2.5})
	return slices.Concat(cannon, foot.Turn(degrees).Move(hoof.X, hoof.Y))
}

func (p Point) wide(radius float64) joint { return joint{p.X, p.Y, radius} }
