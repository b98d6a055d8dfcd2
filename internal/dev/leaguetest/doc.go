// Package leaguetest has no code. Its tests play a league among friends who are never on at once:
// four weeks on a simulated clock, and one meet with the real RACES and the OpenSSH client.
//
// Begin at season_test.go. With -v it tells what each season held, and -full plays many more.
package leaguetest
