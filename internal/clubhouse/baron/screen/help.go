package screen

const playHelp = `Go round the board buying lots. Visitors pay you rent: double if you own a whole colour, and far more once you build on it. The last player who is not bankrupt wins. A double rolls again, but three in a row go to jail. A lot that you do not buy is auctioned.

KEYS
  Enter, arrows or a first letter choose from a menu.
  U       undoes your last roll or Next player, and all since.
  Ctrl-A  hands your seat to the computer. Any letter stops it,
          and lets you take the seat back.
  Ctrl-O  turns the sound on or off.
  F2      saves under a name, even in an auction, a debt or a deal.
  Space   cuts a message short. More, Options sets the speed.
  Esc     closes a menu, or quits. The game is always saved.

THE BOARD
  Tokens are on white, or on red while in jail.
  A lot's owner is at its lower left. Above that stands 0 for a whole colour, 1 to 4 for houses, 5 for a hotel, or M for a mortgage.
  A * after a name marks an automatic player.

THE PLAYER LINE
  Liquidity is the cash that selling every building and mortgaging every lot would leave. A - at the start means that the player is losing money on average. Each * at the end is a jail card, which is used automatically.

FORCED DICE
  Stop the dice with two figures, each 0 to 9, to set them. That keeps the game out of the best results, as editing it does.`

const playersHelp = `Type a name and press Enter, for up to eight players. Press Esc when all are in. With only one name, you are asked how many automatic players to add.

  Tab, Left, Right  move among token, name, square, cash, Auto and jail cards.
  Up, Down          move among the players.
  Ctrl-A            on an empty name adds an automatic player; on another, turns Auto on or off.

Rubbing out a name removes that player, before the first roll. Changing a square, cash or cards, or a name once play has begun, keeps the game out of the best results.`

const businessHelp = `BUY and SELL deal in houses with the bank, and in lots, free rides and jail cards with another player, at any price that you agree. TRADE makes one deal of several things. An automatic player who refuses says how far off you were.

Houses need a whole colour with no mortgage, and go up evenly. The fifth is a hotel. The bank buys them back at half price. Buy 0 houses to put one up for auction among all who can build.

A free ride lets its holder off one rent on one lot. Rides are cancelled when the lot changes hands.

A mortgage raises half a lot's price, and stops its rent. Lifting it costs that and interest on the whole price. Whoever takes over a mortgaged lot pays the interest at once, and may lift it in the same turn without paying again.

OTHER PLAYER does business for someone else, out of turn.`

const viewHelp = `The box at the upper left shows what each player can expect to gain or lose in a turn, as the board stands. If nobody is losing, the game may never end without a deal.

Move with the arrows or the mouse to read any deed. Enter shows what each player has spent on that square, and their free rides. An arrow then shows how often each has landed there.`

const optionsHelp = `Enter changes the option under the bar. Options are saved with the game. Keep options makes them the defaults for new games, and Reset options brings back the factory settings.

Starting cash and dealt deeds count only until the first roll.

When the computer does not call the auctions, you bid aloud and report the result.

A bankrupt who stays in the game loses everything and plays on. Such a game ends only by More, Game, Finish game. With $200 to start and no auctions, it makes every purchase a real choice.`

const filesHelp = `A name has 1 to 8 letters, digits, - or _.

To add a file, choose the blank entry and type a name. To update one, choose it and press Enter again. To replace one, choose it and type a new name over the old. Del erases one.

A saved game holds its players, options and board, and its log goes with it. The game in progress is always saved as LAST, and the one before it as PREV. A player who has come over SSH has room for 20 files.

Sample games: DEMO and SOLO are you against the computer. AUTO4 and FAST4 play themselves. LOWCASH has house rules. ODDITY has a log.`

const editHelp = `Move to a square and press Enter to change its name, label and figures.

The start square holds the salary, and a bonus for landing on it. The two tax squares hold the rate and limit, and the flat tax. The cost of houses, set on any colour lot, holds for that whole side.

Changes count at once, and stay with this game. Save board keeps them for others.`

const cardsHelp = `A > marks the top of the deck. In an action code, case matters:

  50, -50     collect or pay that much
  t24         go on to that square: 0 is the start, 39 the last
  t-3, t+3    go back or on so many squares
  tJ          go straight to jail
  tR          go to the next railroad, at twice the rent
  tU          go to the next utility, at ten times a throw
  JF, JFF     the two jail cards, one of each at most
  RE, RE10    collect $50, or that much, from each player
  PE, PE10    pay $50, or that much, to each player
  H25T100     pay $25 for each house and $100 for each hotel
  RP, AS      the same as H25T100 and H40T115`

const logHelp = `While the log is on, a * flashes under the title and every move is recorded. Editing the players, their order or the board turns it off.

In the viewer, scroll until the line where you want to stop is beside the >, and press Enter. The game is replayed up to that line: fast, at its normal speed, or a line at a time. Any key halts it. Left and Right show the rest of a long line.

Afterwards, play goes on from where the replay stopped. A log kept open is cut off there. Back to game changes nothing.`
