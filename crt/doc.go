// Package crt is the screen and keyboard of a 1989 PC: 80 by 25 cells, the
// glyphs of code page 437, and the sixteen colours of the CGA. It runs on the
// process's own terminal ([Run]) or on any stream of bytes ([NewStream]).
//
// Screens are straight-line code. Each is handed a [Console], draws on it,
// waits, and acts; what was drawn appears when it waits.
//
//	func window(c *crt.Console) error {
//		defer c.Save()() // the caller's screen comes back afterwards
//		for {
//			c.Clear(crt.LightGray)
//			c.Title("THE WINDOW", "Race 3")
//			c.Help("The window", "Press B to bet.")
//			c.Strip("B Bet", "F1 Help", "Esc Back")
//			key, err := c.Choose('B')
//			if err != nil || key == crt.Esc {
//				return err
//			}
//			horse, err := c.Ask(crt.Prompt{X: 2, Y: 5, Label: "Horse?", Limit: 24})
//			if err == nil {
//				err = c.Alert("SOLD", "Two dollars on "+horse+".")
//			}
//			if crt.SkipEsc(err) != nil {
//				return err
//			}
//		}
//	}
//
// Columns and rows count from 0, and drawing outside the screen is clipped.
//
// # The key strip
//
// Row 24 shows a screen's keys ([Console.Strip]), and a few words beside them
// ([Console.Status]). Leave row 23 blank, and a terminal of 24 rows shows the
// strip there.
//
// # Ending
//
// After Ctrl-C or a hang-up every wait returns the same error at once, so
// screens unwind by returning it.
//
// # Screens that change by themselves
//
// [Console.Listen] names a channel that brings news. On news, the function
// given to [Console.Live] redraws the background and the waiting widget draws
// itself on top. [Console.Guard] and [Console.Deadline] end any wait with an
// error, however deep in other screens it is. Text that was being typed then is
// dropped until the typist pauses, so that the next screen does not take it for
// commands. A line that must outlast its screen, such as chat, is a [Console.Aside].
//
// # Sound
//
// [Console.Play] starts a [Tune] and does not wait. It goes to the console's
// [Speaker] if that is ready, and otherwise to the terminal, in the way that its
// [Sound] names. Nothing sounds while the console is Silent, and
// [Console.MuteKey] gives the user a key for that.
//
// # Slow lines and small windows
//
// [Stream.SetRation] keeps a stream to the speed of its line, and [Stream.SetLines]
// lends its terminal to a program that reads and writes plain lines.
//
// # Goroutines
//
// A Console belongs to one goroutine.
package crt
