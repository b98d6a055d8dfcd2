package printing

import (
	"errors"

	"hhr/crt"
	"hhr/internal/printer"
	"hhr/internal/printer/port"
	"hhr/internal/text/english"
)

// serialQuestion asks for a serial port as a system names them.
func serialQuestion(system string) question {
	example := "/dev/ttyS0, or /dev/ttyUSB0 for a USB lead"
	switch system {
	case "windows":
		example = "COM1"
	case "darwin":
		example = "/dev/cu.usbserial-110"
	}
	return question{
		title: "SERIAL PORT",
		text:  "The port's name, such as " + example + ".",
		check: func(d port.Dest) error {
			if !d.IsSerial() {
				return errors.New("that is not a serial port")
			}
			return nil
		},
	}
}

// askSerialLine returns the settings with the speed, flow control and bits that the user gives.
func askSerialLine(c *crt.Console, set printer.Settings) (printer.Settings, error) {
	defer c.Save()()
	const text = "These must agree with the printer's own switches. Enter keeps the answer that is shown."
	form := openForm(c, "SERIAL LINE", text, len(printer.SerialFields))
	form.LabelWidth = 14
	for _, f := range printer.SerialFields {
		prompt := fieldPrompt(f, &set)
		prompt.Hint = func(string) (note, completion string) { return english.Either(f.Choices), "" }
		form.Ask(prompt)
	}
	return set, form.Err()
}
