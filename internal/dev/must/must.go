// Package must stops a test at an error in a step that is not what it tests.
package must

import "testing"

// Do fails the test at once if err is not nil.
func Do(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Get returns value, and panics if err is not nil. It takes no testing.TB,
// so that it can wrap a call with two results.
func Get[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
