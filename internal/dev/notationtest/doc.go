// Package notationtest holds the screens and print-outs to one way of writing
// a time, a margin and a distance: that of package notation. It has only tests.
package notationtest
