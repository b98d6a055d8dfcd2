package desk

import (
	"slices"

	"hhr/crt"
	"hhr/engine"
)

// Tend browses the whole Register for one who may change it. Enter hands the
// chosen horse to edit, and A the zero Horse. The bar then goes to the horse whose ID# edit returns.
func (d *Desk) Tend(title, help string, edit func(engine.Horse) (engine.ID, error)) error {
	b := d.browser(title, d.View().Register)
	visit := func(h engine.Horse) error {
		id, err := edit(h)
		if err == nil && id != 0 {
			b.horses = d.View().Register
			if !b.show(id) {
				b.search = ""
				b.show(id)
			}
		}
		return err
	}
	b.help, b.add = help+"\n\n", func() error { return visit(engine.Horse{}) }
	return b.run([]string{"Enter Change", "A Add"}, func(key crt.Key, h engine.Horse) error {
		if key == crt.Enter {
			return visit(h)
		}
		return nil
	})
}

// show puts the bar on a horse, and reports whether the search lets it be seen.
func (b *browser) show(id engine.ID) bool {
	b.arrange()
	b.list.At = slices.IndexFunc(b.shown, func(i int32) bool { return b.horses[i].ID == id })
	return b.list.At >= 0
}
