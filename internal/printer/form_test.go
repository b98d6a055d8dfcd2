package printer

import (
	"strings"
	"testing"
)

func TestFormsAsPeopleWriteThem(t *testing.T) {
	for lines, texts := range map[int][]string{
		21:  {"3.5"},
		22:  {"3 2/3", "3⅔", "3.67"},
		33:  {"5.5", "5 1/2", "5-1/2 in.", "5½", "5 ½″", "140mm"},
		36:  {"6", "6.0", "6-inch"},
		51:  {"8.5", "8,5", " 8.50  Inches "},
		66:  {"11", `11"`, "11''", "11”", "11in", "11 ins", "Letter", "US Letter", "279 mm", "28cm", "66 lines"},
		70:  {"A4", "a4", "DIN A4", "297mm", "29,7 cm", "11 2/3", "11.69", "11.7"},
		72:  {"12", "12 in", "305mm", "304.8 MM"},
		84:  {"14", "LEGAL"},
		126: {"21"},
	} {
		for _, text := range texts {
			if form, err := ParseForm(text); form.Lines() != lines || err != nil {
				t.Errorf("%q is %d lines, %v; want %d", text, form.Lines(), err, lines)
			}
		}
	}
}

func TestARefusedFormSaysWhy(t *testing.T) {
	for why, texts := range map[string][]string{
		"write it as":          {"", "long", "A3", "-11", "11 feet", "5 1/0", "51/2", "1e1", "NaN", "8.5 x 11"},
		"from 3.5 in to 21 in": {"0", "3", "22", "66", "297", "11 mm", "9999 in"},
		"nearest is 8 1/3 in":  {"8.25", "8¼", "210mm"},
	} {
		for _, text := range texts {
			if form, err := ParseForm(text); err == nil || !strings.Contains(err.Error(), why) {
				t.Errorf("%q gives %v, %v; want %q", text, form, err, why)
			}
		}
	}
}

func TestEveryFormIsReadAsItIsWritten(t *testing.T) {
	for form := ShortestForm; form <= LongestForm; form++ {
		if got, err := ParseForm(form.String()); got != form || err != nil {
			t.Errorf("%v came back as %v, %v", form, got, err)
		}
	}
}
