// Package killtest has no code. Its tests kill the real RACES and TRACK at
// random moments, and see that nothing confirmed is lost.
package killtest
