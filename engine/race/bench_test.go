package race

import "testing"

// field returns n runners of mixed ability and style, on the mile oval.
func field(n, sixteenths int) Setup {
	s := Setup{Course: MileOval(), Sixteenths: sixteenths}
	for i := range n {
		level, style := Par+i*5%8*20-70, i*3%5*40-80
		s.Runners = append(s.Runners, Runner{Post: i + 1, Ability: []int{level + style}, Stretch: level - 2*style})
	}
	return s
}

// BenchmarkMile runs one eight-horse mile in each operation.
func BenchmarkMile(b *testing.B) {
	b.ReportAllocs()
	if _, err := Trials(field(8, 16), 1, b.N); err != nil {
		b.Fatal(err)
	}
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "races/s")
}
