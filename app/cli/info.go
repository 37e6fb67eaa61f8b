package cli

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"peel/app/export"
	"peel/app/input"
	"peel/app/input/photo"
	"peel/app/input/photo/format"
	"peel/app/lesson"
)

type infoJSON struct {
	File   string   `json:"file"`
	Format string   `json:"format"`
	Width  int      `json:"width"`
	Height int      `json:"height"`
	Notes  []string `json:"notes"`
}

type infoFlags struct {
	set  string
	out  string
	json bool
}

func (p Program) infoCommand() *cobra.Command {
	var f infoFlags
	command := &cobra.Command{
		Use:   "info PHOTO...",
		Short: "Say how Peel reads photos",
		Args:  cobra.MinimumNArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			return p.info(command.Context(), f, args)
		},
	}
	flags := command.Flags()
	flags.StringVar(&f.set, "set", "", "say what an array's numbers are, as `array_values=linear` or =display")
	flags.StringVar(&f.out, "out", "", "write each photo's linear luminance at working size to `DIR`/NAME.npy")
	flags.BoolVar(&f.json, "json", false, "print JSON")
	return command
}

func (f infoFlags) options() (photo.Options, error) {
	options := photo.Options{LongSide: lesson.DefaultSize}
	if f.set == "" {
		return options, nil
	}
	text, found := strings.CutPrefix(f.set, lesson.ArrayValues.Name+"=")
	if !found {
		return options, fmt.Errorf("info can set only %s, not %q", lesson.ArrayValues.Name, f.set)
	}
	value, err := lesson.ArrayValues.Parse(text)
	options.Units = format.Units(value.Text)
	return options, err
}

func (p Program) info(ctx context.Context, f infoFlags, args []string) error {
	options, err := f.options()
	if err != nil {
		return err
	}
	words, failures := expand(ctx, input.Photo, args)
	inputs, err := photosOnly(words)
	if err != nil {
		return err
	}
	if f.out != "" {
		if err := os.MkdirAll(f.out, 0o755); err != nil {
			return badInput(fmt.Errorf("cannot make the output folder: %w", err))
		}
	}
	names := outputNames(inputs)
	guard := export.NewGuard(words)
	infos, unread := each(ctx, p, len(inputs), func(i int) (infoJSON, error) {
		decoded, err := photo.Load(ctx, inputs[i].Ref, options)
		if err != nil {
			return infoJSON{}, err
		}
		if f.out != "" {
			err = guard.Save(filepath.Join(f.out, names[i]+".npy"), luminanceArray(decoded))
		}
		return describePhoto(inputs[i].Ref, decoded), err
	})
	unprinted := p.printInfos(infos, f.json)
	return badInput(slices.Concat(failures, unread, []error{unprinted})...)
}

func photosOnly(words []string) ([]lesson.Input, error) {
	inputs, err := lesson.ParseInputs(words)
	for _, in := range inputs {
		if in.Control != "" {
			return nil, fmt.Errorf("info takes photos, and %s is a control", in.Control)
		}
	}
	return inputs, err
}

// luminanceArray is marked, so that it comes back as it left.
func luminanceArray(decoded *photo.Photo) func(io.Writer) error {
	origin := input.Luminance
	if decoded.Signed {
		origin = input.SignedImage
	}
	return export.ArrayFrom(origin, decoded.Linear.Matrix())
}

func describePhoto(ref input.Ref, decoded *photo.Photo) infoJSON {
	return infoJSON{
		File:   string(ref),
		Format: decoded.Format,
		Width:  decoded.Width,
		Height: decoded.Height,
		Notes:  append([]string{}, decoded.Notes...),
	}
}

func (p Program) printInfos(infos []infoJSON, asJSON bool) error {
	if asJSON {
		return printJSON(p, infos)
	}
	var text strings.Builder
	for _, info := range infos {
		fmt.Fprintf(&text, "%s: %s, %d×%d\n", info.File, info.Format, info.Width, info.Height)
		for _, note := range info.Notes {
			p.notef("%s: %s", info.File, note)
		}
	}
	return p.print(text.String())
}
