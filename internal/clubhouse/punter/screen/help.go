package screen

import "hhr/internal/clubhouse/bookie/betscreen"

const (
	introduction = `Every horse has a distance that suits it, and going that it likes. The bookmaker knows who has been winning, but he has never asked why.

Find out from the form book, or pay the tipster for his guess. Then back your judgement, or buy the horse.`

	rulesHelp = `A season is 15 meetings of 6 races. Before each race you may study the form, ask the tipster and have one bet. You may also buy and sell horses, book jockeys and borrow money.

Distance counts for most. Going, age, weight, the jockey and, up to 8 furlongs, the draw all count too, and any horse can have an off day.

Alone, you are scored on each season's profit. Several players share the keyboard, and play to be richest after a season, first to £1,000,000, or the last one solvent.

The game saves itself after every move. Esc comes back to this page, and Ctrl-C leaves at once.`

	setupHelp = `Press the key beside an option or click on it, and then choose OK. The arrows and Tab work too. Every player is a person: the computer is only the bookmaker.

Try Easy first. Hard and Pro start you with less, the odds are meaner, the bookmaker has found out a little of what suits each horse, and the tipster is wrong more often.

In every game type, money means cash and horses, less debt.`

	cardHelp = `No      The stall, which is the horse's place in the draw.
Form    Its last six runs, the latest on the right: 1 to 4 is where
        it came, L is last, and 0 is anywhere else, or no run.
Age-Wt  6-9-02 is a six-year-old carrying 9 stone 2 pounds. Younger
        and lighter are better. A win adds 2 lb and a second 1 lb;
        coming last takes 1 lb off.
Odds    At 3/1, £10 brings back £40.
Going   Heavy, Soft, Firm or Hard, from wettest to driest.
Draw    The stalls that have the better ground, up to 8 furlongs.
*       The tipster's choice, once you have paid for it.

B Bet       F Form book   T Tipster  R Run the race  N Next player
H Buy       S Sell        L Loan     J Jocks         G New game
W Worth     P Print       M Show the other menu

Every key works from either menu. Click on a horse for its form.`

	betHelp = `You may have one bet on each race, of up to £50,000, and it cannot be taken back once you accept it.

WIN  The horse must win.
E/W  Two bets: one to win, and one to be placed at a quarter of the
     odds. That is first or second of 6 or 7 runners, or the first
     three of 8. With fewer runners it is not taken.
SFC  Name the first and second, in order. £1 brings back the
     winner's odds, times 1 plus three quarters of the second's:
     3 x 7 = £21 for a 3/1 winner with an 8/1 second.
RFC  Two SFCs, one in each order.

` + betscreen.StakeHelp

	formHelp = `These are the horse's last runs, up to 15, with the latest at the top. The last column picks out those within a furlong of today's distance, and those on today's going.

Look for runs that were better than their odds. If they come at one sort of distance, that is the horse's trip, and the bookmaker allows little or nothing for it. Going matters too, but less.

The arrows turn to the other runners, and so do their numbers. P prints the form of the whole field.`

	tipsterHelp = `Each £25 buys his opinion of three runners, beginning with those that he fancies most. What you have paid for, you can hear again for nothing.

He knows things about distance and going that the bookmaker does not, but he gets some of them wrong, so check him against the form book.

The likeliest winner is not always the best bet. Look for a horse whose odds are longer than he makes them.`

	marketHelp = `Horses are bought and sold at their value, which rises when they run better than expected and falls when they run worse, and as they age. Each meeting has a fresh sale. You may own up to 12.

Your horses are entered for you, about once in two meetings. The prize money goes 60% to the winner, 25% to the second and 15% to the third. After its season as a nine-year-old, a horse retires and you are paid its value.

Choose with the arrows or a click, then press Enter or click again.`

	loanTerms = `The interest is 10%, and you repay in equal parts over the next 30 races. If you cannot pay, the bank sells your horses. If you have none, you are out.`

	loanHelp = loanTerms + `

You may have only one loan at a time. Press a sum's number, or click on it.`

	jockeyHelp = `Jockeys improve as they win and are placed, and Rate is the share of their rides that they have won. Their fees follow their recent form.

Unless you book somebody, your horse gets the worst jockey who is free, for nothing.

Race is the fee for one ride, in the race at hand. The jockey must be available, and the odds do not change.

Season is the fee to retain a jockey until the season ends. You may retain one, who rides for no other player, and who picks the better horse when you have two in a race.`

	resultHelp = `Below the result is what it did to each player's money: bets that came back, with their stakes, prizes for horses, and payments to the bank. A losing stake was paid when the bet was made.

The race is now in the form book.`

	standingsHelp = `Your worth is your cash and the value of your horses, less what you owe. Each season's profit goes in the table of best results.

Between seasons every horse is a year older, the oldest retire, unraced three-year-olds arrive, and jockeys' retainers end.`
)
