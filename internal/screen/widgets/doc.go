// Package widgets has the form and the picker from which screens are built.
// They know a console and nothing of the game. A screen draws its own frame,
// title and keys, and a widget runs inside them.
//
// This screen lists some names, and Enter changes one:
//
//	list := &crt.List{Area: crt.Rows(1, 10)}
//	list.Fetch = widgets.Rows(
//		func() []string { return names },
//		func(name string) crt.Row { return crt.Row{Text: name} },
//	)
//	draw := func() { c.Clear(crt.LightGray) }
//	err := widgets.Pick(c, list, draw, func(key crt.Key) error {
//		if key != crt.Enter {
//			return nil
//		}
//		defer c.Save()()
//		f := widgets.Form{C: c, Area: crt.Rows(12, 2), LabelWidth: 10}
//		name := f.Ask(crt.Prompt{Label: "New name"})
//		if f.YesNo("Keep it?", true) {
//			names[list.At] = name
//		}
//		return f.Err()
//	})
//
// Every widget reports Esc as [crt.ErrEsc].
package widgets
