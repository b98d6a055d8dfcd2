package page

import (
	"cmp"
	"fmt"
	"slices"

	"hhr/engine"
	"hhr/internal/game/studbook"
	"hhr/internal/remote/verbs"
	"hhr/internal/report/bloodstock"
	"hhr/internal/text/english"
)

// record is a horse's page of the stud book, with what the user can do about it.
type record struct {
	Name    string
	Lines   []string
	Links   []link
	Forms   []typedForm
	Buttons []button
	Family  []stockRow
}

func (record) name() string { return "record" }

// A typedForm has one thing to fill in, about one horse of the stud book.
type typedForm struct {
	Verb, Label, Value, Button string
	Book                       studbook.No
	Limit                      int
	Numeric                    bool
}

func sumForm(verb, label, value, button string, no studbook.No) typedForm {
	const digits = 12
	return typedForm{Verb: verb, Label: label, Value: value, Button: button, Book: no, Limit: digits, Numeric: true}
}

func (v *visit) record(no studbook.No) view {
	p, err := v.user.Pedigree(no)
	v.check(err)
	if err != nil {
		return record{}
	}
	asked := v.place
	v.place = recordPlace(no)
	s := record{Name: p.Name, Lines: []string{p.Biography}, Family: family(p)}
	if p.Stage.OnFarm() && p.Owner == v.user.Tag() {
		s.addOwners(p)
	} else if _, listed := p.Time.Sale.OpenLot(no); listed {
		s.addBidding(get(v, v.user.YearlingSale), no)
	}
	for i, form := range s.Forms {
		if asked.Get("form") == form.Verb { // which was refused
			s.Forms[i].Value = cmp.Or(cut(asked.Get("typed"), form.Limit), form.Value)
		}
	}
	return s
}

// family lists a horse's parents and grandparents, and its best few foals. Each leads on to its own.
func family(p verbs.Pedigree) (rows []stockRow) {
	const forebears, foals = 6, 4
	add := func(r studbook.Record, relation string) {
		row := stockRow{No: r.No, Name: r.Name, Detail: relation}
		if r.Best != 0 {
			row.Aside = "class " + itoa(r.Best)
		}
		rows = append(rows, row)
	}
	for _, f := range partOf(p.Forebears, 0, forebears) {
		add(f.Record, f.Relation)
	}
	for _, foal := range partOf(p.Foals, 0, foals) {
		add(foal, fmt.Sprint("foal of ", foal.Born))
	}
	return rows
}

func (s *record) addOwners(p verbs.Pedigree) {
	t, book := p.Time, fields("book", itoa(p.No))
	if p.Stage == studbook.Young {
		s.addNaming(p.Record)
	} else {
		s.Lines = append(s.Lines, bloodstock.Outlook(t, p.Record))
	}
	if t.MayCover(p.Record) == nil {
		s.Links = append(s.Links, farmLink("to-stud", "Choose a sire for her", "mare", itoa(p.No)))
	}
	if t.Sale.Open && t.IsYearling(p.Record) {
		label := fmt.Sprintf("It should fetch about %v at the sale. Your reserve:", t.Guide(p.Record))
		s.Forms = append(s.Forms, sumForm("consign", label, dollars(t.UsualReserve(p.Record)), "Offer it", p.No))
	}
	last := button{
		ID: "sell-stock", Text: "Sell " + p.Name, Help: "to the Track, for " + t.CashIn(p.Record).String(),
		Verb: "sell-stock", Fields: book,
	}
	if _, listed := t.Sale.OpenLot(p.No); listed {
		last = button{ID: "unconsign", Text: "Take it out of the sale", Verb: "unconsign", Fields: book}
	}
	s.Buttons = append(s.Buttons, last)
}

func (s *record) addNaming(r studbook.Record) {
	s.Forms = append(s.Forms, typedForm{
		Verb: "name-foal", Label: "A new name, until it is two:", Button: "Name it",
		Book: r.No, Limit: engine.MaxNameLen,
	})
	if r.Unnamed {
		keep := fields("book", itoa(r.No), "typed", r.Name)
		s.Buttons = append(s.Buttons, button{
			ID: "keep-name", Text: "Keep the name it has", Verb: "name-foal", Fields: keep,
		})
	}
}

func (s *record) addBidding(sale verbs.YearlingSale, no studbook.No) {
	i := slices.IndexFunc(sale.Lots, func(y verbs.Yearling) bool { return y.Horse == no })
	if i < 0 {
		return
	}
	y := sale.Lots[i]
	label := "The guide is " + y.Guide.String()
	if y.Reserve > 0 {
		label += ", and the reserve " + y.Reserve.String()
	}
	usual := dollars(cmp.Or(y.Bid, max(y.Guide, y.Reserve)))
	s.Forms = append(s.Forms, sumForm("yearling-bid", label+". The most you would pay:", usual, "Bid in secret", no))
	s.Links = append(s.Links, farmLink("to-sale", "◄ The sale", "sale", "1"))
	if y.Bid > 0 {
		s.Buttons = append(s.Buttons, button{
			ID: "unbid", Text: "Take back my bid of " + y.Bid.String(),
			Verb: "yearling-bid", Fields: fields("book", itoa(no), "typed", "0"),
		})
	}
}

// yearlingSale is the catalogue, or else the last prices.
type yearlingSale struct {
	About string
	Lots  []stockRow
	Turns []link
}

func (yearlingSale) name() string { return "yearling-sale" }

func (v *visit) yearlingSale() view {
	sale, from := get(v, v.user.YearlingSale), v.turnTo()
	s := yearlingSale{About: sale.About}
	s.Turns = v.turnsBy(farmPageSize, from, len(sale.Lots), "tab", farmTab, "sale", "1")
	for _, y := range partOf(sale.Lots, from, farmPageSize) {
		r := y.Record
		detail := fmt.Sprintf("%s %s %s", bloodstock.Sex(r), bloodstock.Stars(r.Looks), bloodstock.Likely(sale.Time, r))
		switch {
		case !sale.Open:
			detail = english.Capital(y.Outcome())
		case y.Seller == v.user.Tag():
			detail += "; yours"
		case y.Bid > 0:
			detail += "; you bid " + y.Bid.String()
		}
		s.Lots = append(s.Lots, stockRow{r.No, r.Name, detail, y.Guide.String()})
	}
	return s
}
