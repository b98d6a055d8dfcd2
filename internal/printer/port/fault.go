package port

import (
	"errors"
	"fmt"
	"io/fs"
	"runtime"
	"strings"

	"hhr/internal/disk"
)

// Trouble is what is wrong with a destination.
type Trouble uint8

// The troubles that are told apart.
const (
	Failed    Trouble = iota // anything else
	PaperOut                 // the printer says that it has no paper
	Offline                  // the printer says that it is off line
	Stalled                  // nothing is being taken, and no reason is given
	Busy                     // somebody else has the printer
	Unplugged                // there is no printer there
	Broken                   // the printer went away during the job
	Denied                   // this user may not write there
	Exists                   // the file is already there
	Unfit                    // this job can never go there, so there is no use in trying again
)

// A Fault is a failure to print, worded for the person at the printer.
type Fault struct {
	Trouble Trouble
	Dest    Dest
	Err     error // what the system said, if anything
}

// Resumable reports whether err left the job intact, so that it can go on
// from the very byte where it stopped.
func Resumable(err error) bool { return Is(err, PaperOut) || Is(err, Offline) || Is(err, Stalled) }

// Refused reports whether err turned the job away before any of it was sent, and would do so again.
func Refused(err error) bool { return Is(err, Exists) || Is(err, Unfit) }

// Is reports whether err is a Fault with the given trouble.
func Is(err error, t Trouble) bool {
	f, ok := errors.AsType[*Fault](err)
	return ok && f.Trouble == t
}

func (f *Fault) Unwrap() error { return f.Err }

// Error says what is wrong, and what to do about it.
func (f *Fault) Error() string { return f.message(runtime.GOOS) }

// message is Error on the given system.
func (f *Fault) message(goos string) string {
	d := f.Dest
	if refusal, ok := errors.AsType[*disk.Refusal](f.Err); ok {
		return fmt.Sprintf("Cannot print to %s: %v.", refusal.Path, refusal.Reason)
	}
	switch f.Trouble {
	case PaperOut:
		return fmt.Sprintf("The printer on %s is out of paper. Load more, and press its ON LINE button.", d)
	case Offline:
		return fmt.Sprintf("The printer on %s is off line. Switch it on, and press its ON LINE button.", d)
	case Stalled:
		if d.IsSerial() {
			return fmt.Sprintf("The printer on %s has stopped taking data. "+
				"See that it has paper and is on line, and that its flow control is as set here.", d)
		}
		return fmt.Sprintf("The printer on %s has stopped taking data. See that it has paper and is on line.", d)
	case Busy:
		if d.Kind == TCP {
			return fmt.Sprintf("The print server at %s refused the job. "+
				"It may be busy with another, or use another port.", d.Name)
		}
		return fmt.Sprintf("The printer on %s is busy: another program is using it.", d)
	case Unplugged:
		if d.Kind == TCP {
			return fmt.Sprintf("The print server at %s does not answer (%v). "+
				"Check its name, power and cable.", d.Name, cause(f.Err))
		}
		return fmt.Sprintf("There is no printer on %s. %s.", d, absenceAdvice(d, goos))
	case Broken:
		if errors.Is(f.Err, errLateReset) {
			return fmt.Sprintf("The print server at %s was sent the whole job, and then broke the connection. "+
				"See whether it has printed before you send it again.", d.Name)
		}
		if d.Kind == TCP {
			return fmt.Sprintf("The print server at %s broke the connection before it had the whole job.", d.Name)
		}
		return fmt.Sprintf("The printer on %s was unplugged or switched off in the middle of the job.", d)
	case Denied:
		if d.Kind == Device && goos != "windows" {
			return fmt.Sprintf("You have no permission to use %s. %s.", d, f.accessAdvice(goos))
		}
		return fmt.Sprintf("You have no permission to write to %s.", d)
	case Exists:
		return fmt.Sprintf("The file %s already exists.", d)
	}
	return fmt.Sprintf("Cannot print to %s: %s.", d, strings.TrimSuffix(fmt.Sprint(cause(f.Err)), "."))
}

// absenceAdvice says how to reach a printer that is not on the given port.
func absenceAdvice(d Dest, goos string) string {
	switch {
	case goos == "darwin" && d.IsSerial():
		return "Give the adapter's path, as `ls /dev/cu.*` lists it"
	case goos == "darwin":
		return macQueueAdvice
	case goos == "windows" && !d.IsSerial():
		return "A USB printer has no LPT port: give the name that Windows has for it"
	}
	return "See that it is plugged in and switched on"
}

// An accessError is a refusal to open a device.
type accessError struct {
	group string // whose members may write to it, or "" if only its owner may
	error
}

func (e *accessError) Unwrap() error { return e.error }

// accessAdvice says how to get permission to use a device.
func (f *Fault) accessAdvice(goos string) string {
	group := "lp"
	if access, ok := errors.AsType[*accessError](f.Err); ok {
		group = access.group
	}
	switch {
	case group == "":
		return "It has no group for its users, so ask the administrator to give it one"
	case goos == "linux":
		return fmt.Sprintf("Join the %[1]s group (sudo usermod -aG %[1]s $USER), and log in again", group)
	}
	return fmt.Sprintf("Join the %s group, and log in again", group)
}

// cause strips the operation and path that the system wraps an error in.
func cause(err error) error {
	for inner := errors.Unwrap(err); inner != nil; inner = errors.Unwrap(err) {
		err = inner
	}
	return err
}

// fileFault explains a failure to write a file.
func fileFault(d Dest, err error) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, fs.ErrExist):
		return &Fault{Exists, d, err}
	case errors.Is(err, fs.ErrPermission):
		return &Fault{Denied, d, err}
	case errors.Is(err, fs.ErrNotExist):
		return &Fault{Failed, d, errors.New("its folder does not exist")}
	}
	return &Fault{Failed, d, err}
}
