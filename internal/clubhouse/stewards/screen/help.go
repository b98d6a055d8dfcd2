package screen

import "hhr/internal/clubhouse/bookie/betscreen"

const (
	rulesHelp = `Everybody starts with £3,000, and whoever has most after the last race wins.

First, each of you may buy one of the eight stables for £1,000. Every race has one horse from each stable, and the stable with most winners earns its owner £5,000.

Then each of you backs one horse in every race. Run out of money and you are bankrupt for good, and lose your stable. Watch the news between races, and beware of close finishes: the stewards decide those by lot, and sometimes fine an owner.

The game saves itself after every move. Esc comes back to this page, and Ctrl-C leaves at once.`

	startHelp = `A game has 1 to 20 races and 1 to 8 players, who share the keyboard. A race and its betting take about a minute.

Type a number and press Enter, or click on one. Names may be up to 10 letters long; Enter takes the one on offer, and Tab takes all that are left.`

	stablesHelp = `A stable costs £1,000, and has one owner at most. You need not buy one.

The stables are evenly matched, so choosing first is no advantage. Before about one race in four, yours pays you £100 to £400. If it has most winners at the end you get £5,000, or a share if stables tie. Owners also meet with events that others escape, and can be fined.

Press a stable's number or click on it, or press N to pass.`

	filesHelp = `Each stable's horses are listed in a text file, which any editor can change:
a name to a line, of up to 15 characters. Open this page again to reread them.`

	newsHelp = `Things happen between races: windfalls, bills, and income from stables. Nothing can cost you more than you have, but if it takes your last pound you are bankrupt.

News about a horse is true, and the bookmaker has not heard it.`

	bettingHelp = `Each player backs one horse to win, for at least £1. Several may back the same one. At 7/2, a stake of £10 wins £35, and you keep your stake. The shorter the odds, the better the horse's chance. WON counts the stable's winners so far.

Press a horse's number or click on it. ` + betscreen.StakeHelp

	raceHelp = `The race is six furlongs, and number 1 runs at the top. Beside each horse are its name and its backers.

Space or a click speeds the race up, and Esc skips it. Neither changes the result.`

	enquiryHelp = `When horses reach the post together, the stewards draw lots for the winner, and the bets are paid on their verdict.

One time in three they also find that a jockey mistreated a horse. Its owner is fined £250 to £1,000, or whatever they have if that is less.`

	resultHelp = `Only bets on the winner are paid. A player who has less than £1 left is bankrupt, bets no more, and forfeits any stable.

Any key or a click goes on.`

	endHelp = `After the last race, the stable with most winners earns £5,000. Stables that tie share it, and the share of one without an owner is not paid. Then the richest player wins.

If everybody is bankrupt, the game ends at once, and nobody wins.`
)
