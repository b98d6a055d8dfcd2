package race_test

import (
	"fmt"
	"log"

	"hhr/engine/race"
)

// Three horses run six furlongs, and the rider of post 3 asks for its run at
// the first chance.
func Example() {
	r, err := race.New(race.Setup{
		Course:     race.MileOval(),
		Sixteenths: 12,
		Runners: []race.Runner{
			{Post: 1, Ability: []int{1100}, Stretch: 900}, // a front-runner
			{Post: 2, Ability: []int{1000}, Stretch: 1000},
			{Post: 3, Ability: []int{950}, Stretch: 1150}, // a closer
		},
	}, 7)
	if err != nil {
		log.Fatal(err)
	}
	for !r.Done() {
		r.Move([]race.Order{{Post: 3, Tactic: race.Ask}})
	}
	result := r.Result()
	fmt.Println(result.Posts(), result.Fractions, result.Order[0].Time, "by", result.Order[1].Margin.Margin())
	// Output: [3 2 1] [:22.0 :45.4] 1:10.4 by 5
}
