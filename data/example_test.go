package data_test

import (
	"fmt"
	"io/fs"
	"log"

	"hhr/data"
)

func Example() {
	programs, err := fs.Glob(data.FS, "programs/sample.*")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(programs)
	// Output: [programs/sample.csv]
}
