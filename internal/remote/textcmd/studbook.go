package textcmd

import (
	"errors"
	"fmt"
	"slices"

	"hhr/internal/game/studbook"
	"hhr/internal/remote/verbs"
	"hhr/internal/report"
	"hhr/internal/text/english"
	"hhr/internal/text/paper"
)

var bookColumn = column{key: "book", text: paper.Figures("BOOK", 5)}

func bookNumber(no studbook.No) cell {
	return cell{shown: verbs.BookNumber(no), data: verbs.BookNumber(no), kind: coded}
}

func (c *Call) explainRecord() {
	c.paragraph("A horse goes by its number in the stud book, such as B12, or by its name in any case, " +
		"of which a part will do if it fits one horse.")
}

// findAmong reads one of some horses. If none fits, it says what was wanted, as in "on your farm".
func findAmong(among []studbook.Record, words []string, wanted string) (studbook.Record, error) {
	r, err := verbs.FindRecord(among, joinWords(words))
	if errors.Is(err, verbs.ErrNoSuchHorse) {
		err = fmt.Errorf("%w %s has the name or number \"%.30s\"", verbs.ErrNoSuchHorse, wanted, joinWords(words))
	}
	return r, err
}

func (c *Call) findStock(words []string) (studbook.Record, error) {
	return findAmong(c.view().Time.Farm(c.user().Tag()), words, "on your farm")
}

// cutStock reads a horse of the caller's farm from as many of the first words as fit one, and returns the rest.
func (c *Call) cutStock(words []string) (r studbook.Record, rest []string, err error) {
	for n := len(words); n > 0; n-- {
		r, err = c.findStock(words[:n])
		if !errors.Is(err, verbs.ErrNoSuchHorse) {
			return r, words[n:], err
		}
	}
	return r, nil, err
}

// findRecord reads any horse of the stud book. The caller's farm is tried first, so that less of a name will do.
func (c *Call) findRecord(words []string) (studbook.Record, error) {
	t, err := c.user().Time()
	if err != nil {
		return studbook.Record{}, err
	}
	name := joinWords(words)
	r, err := findAmong(slices.Collect(t.Book.All()), words, "in the stud book")
	if err == nil || errors.Is(err, verbs.ErrNoSuchHorse) {
		return r, err
	}
	own, notOwn := verbs.FindRecord(t.Farm(c.user().Tag()), name)
	if notOwn != nil {
		return r, err
	}
	return own, nil
}

// horseOutOfTraining says what has become of a horse that is in the stud book and not in the Register.
// For any other name it returns notFound.
func (c *Call) horseOutOfTraining(words []string, notFound error) error {
	r, err := c.findRecord(words)
	if err != nil || r.Stage == studbook.Racing {
		return notFound
	}
	return fmt.Errorf("%s is not in training. For its story: pedigree %s", r.Name, verbs.BookNumber(r.No))
}

var forebearColumns = []column{
	{key: "book", text: bookColumn.text}, horseColumn,
	{key: "relation", text: paper.Column{Head: "IS ITS", Width: 18}, spare: 1, folds: true},
	{key: "class", text: classColumn.text, spare: 2, folds: true},
}

func (c *Call) pedigreeCommand() command {
	return command{
		use: "pedigree HORSE", short: "any horse's story, forebears and foals",
		who: watcher, least: 1, most: many, lists: true, run: c.pedigree,
		more: func() {
			c.explainRecord()
			c.printf("One that is in training also goes by its ID#.")
		},
	}
}

func (c *Call) pedigree(words []string) error {
	const mostFoals = 8
	r, err := c.findRecord(words)
	if err != nil {
		return err
	}
	p, err := c.user().Pedigree(r.No)
	if err != nil {
		return err
	}
	c.printf("%s (%s)", p.Name, verbs.BookNumber(p.No))
	c.paragraph(p.Biography)
	c.listForebears(p)
	var foals []string
	for _, foal := range p.Foals {
		foals = append(foals, foal.Name)
	}
	if len(foals) > 0 {
		c.paragraph("Foals: " + english.Some(foals, mostFoals) + ".")
	}
	return nil
}

// listForebears draws a tree, unless that would not fit or may be read aloud.
func (c *Call) listForebears(p verbs.Pedigree) {
	if c.inText() && !c.narrow() && !c.Prompt {
		for _, line := range report.PedigreeLines(p.Time.Book, p.Record) {
			c.printf("%v", line)
		}
		return
	}
	t := table{columns: forebearColumns}
	for _, f := range p.Forebears {
		t.add(bookNumber(f.No), text(f.Name), text(f.Relation), number(f.Best).when(f.Best != 0))
	}
	c.list(t)
}
