package cli

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"peel/app/export"
	"peel/app/input"
	"peel/app/input/photo"
	"peel/app/lesson"
)

type infoJSON struct {
	File   string   `json:"file"`
	Format string   `json:"format"`
	Width  int      `json:"width"`
	Height int      `json:"height"`
	Notes  []string `json:"notes"`
}

func (p Program) infoCommand() *cobra.Command {
	var asJSON bool
	var out string
	command := &cobra.Command{
		Use:   "info PHOTO...",
		Short: "Say how Peel reads photos",
		Args:  cobra.MinimumNArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			return p.info(command.Context(), args, out, asJSON)
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	command.Flags().StringVar(&out, "out", "", "write each photo's linear luminance at working size to `DIR`/NAME.npy")
	return command
}

func (p Program) info(ctx context.Context, args []string, out string, asJSON bool) error {
	words, failures := expand(ctx, input.Photo, args)
	inputs, err := lesson.ParseInputs(words)
	if err != nil {
		return err
	}
	for _, in := range inputs {
		if in.Control != "" {
			return fmt.Errorf("info takes photos, and %s is a control", in.Control)
		}
	}
	if out != "" {
		if err := os.MkdirAll(out, 0o755); err != nil {
			return badInput(fmt.Errorf("cannot make the output folder: %w", err))
		}
	}
	names := outputNames(inputs)
	guard := export.Guard(words)
	infos, unread := each(p, len(inputs), func(i int) (infoJSON, error) {
		decoded, err := photo.Load(ctx, inputs[i].Ref, lesson.DefaultSize)
		if err != nil {
			return infoJSON{}, err
		}
		if out != "" {
			path := filepath.Join(out, names[i]+".npy")
			err = guard.Save(path, export.Array(decoded.Linear.Matrix()))
		}
		return infoJSON{
			File:   string(inputs[i].Ref),
			Format: decoded.Format,
			Width:  decoded.Width,
			Height: decoded.Height,
			Notes:  append([]string{}, decoded.Notes...),
		}, err
	})
	unprinted := p.printInfos(infos, asJSON)
	return badInput(slices.Concat(failures, unread, []error{unprinted})...)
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
