package track

import (
	"context"
	"errors"
	"io"
	"strings"

	"hhr/internal/printer"
	"hhr/internal/printer/port"
)

// askWhatNext asks what to do about a job that has stopped, and returns the job to go on with.
func (r *jobRunner) askWhatNext(ctx context.Context, j *printer.Job, fault error) (*printer.Job, error) {
	question, exists := "Retry, Save to a file, or Cancel? (r/s/c) ", port.Is(fault, port.Exists)
	switch {
	case exists:
		question = "Overwrite it, Save under another name, or Cancel? (o/s/c) "
	case port.Refused(fault):
		question = "Save to a file, or Cancel? (s/c) "
	}
	writeLine(r.stderr, "%v", fault)
	for {
		answer, err := r.ask(ctx, question)
		answer = strings.ToLower(answer)
		to, ifExists := j.Settings, port.Refuse
		switch {
		case err != nil:
			return nil, err
		case strings.HasPrefix(answer, "c"):
			return nil, errors.New("cancelled")
		case strings.HasPrefix(answer, "r") && !port.Refused(fault):
			j.Retry()
			return j, nil
		case strings.HasPrefix(answer, "o") && exists:
			ifExists = port.Replace
		case strings.HasPrefix(answer, "s"):
			file, err := r.askDest(ctx, "File (.pdf, .txt, or any other for Epson codes)? ")
			if err != nil {
				return nil, err
			}
			to, r.typed = to.To(file), "" // a file was asked for, so it needs no hint
		default:
			continue
		}
		if err := r.abort(j, nil); err != nil {
			writeLine(r.stderr, "%v", err)
		}
		return r.spool.Submit(j.Doc, to, ifExists), nil
	}
}

func (r *jobRunner) askDest(ctx context.Context, question string) (port.Dest, error) {
	for {
		answer, err := r.ask(ctx, question)
		if err != nil {
			return port.Dest{}, err
		}
		to, err := port.Parse(answer)
		if err == nil {
			r.typed = answer
			return to, nil
		}
		writeLine(r.stderr, "%v", err)
	}
}

// ask reads a line, unless Ctrl-C comes first.
func (r *jobRunner) ask(ctx context.Context, question string) (string, error) {
	if _, err := io.WriteString(r.stderr, question); err != nil {
		return "", err
	}
	lines := make(chan string, 1)
	go func() {
		defer close(lines)
		if line, err := r.in.ReadString('\n'); err == nil {
			lines <- strings.TrimSpace(line)
		}
	}()
	select {
	case line, ok := <-lines:
		if ok {
			return line, nil
		}
	case <-ctx.Done():
	}
	return "", errors.New("cancelled")
}
