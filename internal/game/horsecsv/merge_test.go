package horsecsv

import (
	"fmt"
	"strings"
	"testing"

	"hhr/engine"
	"hhr/internal/game/starter"
)

func famous() (horses engine.Register) {
	for i, name := range []string{"Dr. Fager", "Man o' War", "Señor", "Sea-Bird"} {
		horses = append(horses, engine.Horse{
			ID: engine.ID(i + 1), Name: name, Sex: engine.Gelding, Class: 900, Owner: engine.Track,
			Ratings: engine.NewRatings(starter.Typical(900)),
		})
	}
	return horses
}

// outcome lists the horses that a file adds or changes, as they then are, or gives the error.
func outcome(t *testing.T, horses engine.Register, text string, o Options) string {
	t.Helper()
	p, err := plan(t, horses, text, o)
	if err != nil {
		return err.Error()
	}
	var changed []string
	for _, c := range p.Changes {
		changed = append(changed, fmt.Sprintf("#%d %s %s %d", c.After.ID, c.After.Name, c.After.Sex, c.After.Class))
	}
	return strings.Join(changed, "; ")
}

func TestAnotherSystemsIDsNeverOverwrite(t *testing.T) {
	for _, text := range []string{
		"horse_id,horse_name,gender,class\n1,Tin Tack,colt,5000\n",
		"id,horse,gender,class\n1,Tin Tack,colt,5000\n",
		"id,name\n1,Tin Tack\n",
		"id,name,sex,class\n1,Tin Tack,male,5000\n",
		"id,name,sex,class\n1,Tin Tack,C,\n",
	} {
		got := outcome(t, famous(), text, usual)
		const clash = `line 2: "Tin Tack" has the id 1, but here that is Dr. Fager`
		for _, want := range []string{clash, "--ignore id", "--by-id"} {
			if !strings.Contains(got, want) {
				t.Errorf("%q: no %q in %s", text, want, got)
			}
		}
		byID := Options{Sex: engine.Colt, Class: 5000, ByID: true}
		if got := outcome(t, famous(), text, byID); !strings.HasPrefix(got, "#1 Tin Tack ") {
			t.Errorf("%q by id: got %s", text, got)
		}
	}
}

func TestIDsThatDoNoHarm(t *testing.T) {
	for text, want := range map[string]string{
		"id,name,sex,class\n1,Tin Tack,F,300\n2,MAN O' WAR,G,900\n": "#1 Tin Tack F 300; #2 MAN O' WAR G 900",
		"Horse ID,Horse,Gender,Class\n1,Tin Tack,G,900\n":           "#1 Tin Tack G 900",
		"horse_id,name,class\n1,DR FAGER,300\n":                     "#1 Dr. Fager G 300",
		"horse_id,name\n70,Man o' War\n71,Tin Tack\n72,Tin Tack\n":  "#71 Tin Tack C 5000",
		"horse_id,name\n70,Tin Tack\n70,Hare\n":                     "#70 Tin Tack C 5000; #71 Hare C 5000",
		"id,name\n1,Tin Tack\nHK_2019_D4,Hare\n":                    "#5 Tin Tack C 5000; #6 Hare C 5000",
		"id,name\n0,Tin Tack\n1,Hare\n":                             "#5 Tin Tack C 5000; #6 Hare C 5000",
	} {
		if got := outcome(t, famous(), text, usual); got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func TestNamesAloneLeaveKnownHorsesAsTheyAre(t *testing.T) {
	o := Options{Sex: engine.Mare, Class: 777}
	for _, text := range []string{
		"Man o' War\nTin Tack\n",
		"date,winner,price\n1920-05-18,Man o' War,0.8\n1921-05-16,Tin Tack,4.5\n",
		"Date,Horse,Class,Price,St\n1920-05-18,Man o' War,,4.5,11\n1921-05-16,Tin Tack\n",
		"1. Man o' War (1920)\n2) Tin Tack[12]\n- No race\n• Tin Tack † (2)\nEND OF FILE\n",
		"name,sex,class\nTin Tack\nTotal,,18400\n",
		"name,sex,class\nMan o' War,,NA\nTin Tack,unknown,\n",
	} {
		if got := outcome(t, famous(), text, o); got != "#5 Tin Tack M 777" {
			t.Errorf("%q: got %s", text, got)
		}
	}
}

func TestAListInDoubtIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		"Name,Horse\nJo Bloggs,Tin Tack\n": `could be under "Name" or "Horse"`,
		"name,gender\nMan o' War,M\n":      `line 2: sex "M" would make a mare of Man o' War`,
	} {
		if got := outcome(t, famous(), text, usual); !strings.Contains(got, want) {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func TestSpellingMakesNoNewHorse(t *testing.T) {
	for name, want := range map[string]string{
		"Dr Fager": "#1 Dr. Fager", "DR.FAGER (USA)": "#1 Dr. Fager", "Man O’War": "#2 Man o' War",
		"Senor [IRE]": "#3 Señor", "Sea Bird(Fr)": "#4 Sea-Bird", "Seabird (GB)": "#4 Sea-Bird",
		"Sea-Bird (II)": "#5 Sea-Bird (II)", "Sea-Bird II": "#5 Sea-Bird II", "Señor (Two)": "#5 Señor (Two)",
	} {
		if got := outcome(t, famous(), "name,sex,class\n"+name+",G,300", usual); got != want+" G 300" {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}

func TestTwinsInTheRegisterCanStillBeToldApart(t *testing.T) {
	twins := famous()
	twins[1].Name = "Dr Fager"
	for name, want := range map[string]string{
		"dr fager":       "#2 Dr Fager G 300",
		"Dr Fager (USA)": `H.CSV, line 2: name "Dr Fager (USA)" fits both #1 and #2; give the id`,
	} {
		if got := outcome(t, twins, "name,class\n"+name+",300", usual); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}

func TestRowsAreCounted(t *testing.T) {
	const text = "year,winner,sex\n1,Hare,F\n2,Señor\n3,HARE (GB),filly\n4,,\n5,Senor\n6,Tin Tack\n"
	p, err := plan(t, famous(), text, usual)
	if len(p.Changes) != 2 || p.Unchanged != 1 || p.Repeats != 2 || p.Empty != 1 || p.NoSex != 1 || p.NoClass != 2 {
		t.Errorf("got %+v, %v", p, err)
	}
}

func TestSexes(t *testing.T) {
	for text, want := range map[string]engine.Sex{
		"Ridgling": "C", "rig": "C", "male": "C", "FEMALE": "F", "gelded": "G", "Stallion": "H", "M.": "M",
		"b g": "G", "ch f": "F", "b.c.": "C", "Dk B/Br m": "M", "4yo gr h": "H", "Bay Gelding": "G", "ch r": "C",
		"X": "", "b": "", "br": "", "c f": "", "not gelded": "",
	} {
		if got, ok := readSex(text, ""); got != want || ok != (want != "") {
			t.Errorf("%s: got %q, %v; want %q", text, got, ok, want)
		}
	}
	for _, c := range []struct {
		text          string
		present, want engine.Sex
	}{{"male", "G", "G"}, {"male", "M", "C"}, {"female", "M", "M"}, {"rig", "H", "H"}, {"rig", "G", "C"}} {
		if got, _ := readSex(c.text, c.present); got != c.want {
			t.Errorf("%s, of a %s: got %s, want %s", c.text, c.present, got, c.want)
		}
	}
}
