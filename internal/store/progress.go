package store

// A Progress is told how far a long job has got. It may be nil.
type Progress func(doing string, done, total int)

func (p Progress) report(doing string, done, total int) {
	if p != nil {
		p(doing, done, total)
	}
}

// each does something for every name, and reports as it goes.
func (p Progress) each(doing string, names []string, do func(name string) error) error {
	for i, name := range names {
		p.report(doing, i, len(names))
		if err := do(name); err != nil {
			return err
		}
	}
	return nil
}
