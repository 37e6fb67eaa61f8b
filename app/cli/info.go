package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"peel/app/export"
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
			words, failures := expand(command.Context(), args)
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
			names, guard := outputNames(inputs), export.Guard(words)
			infos, unread := each(p, len(inputs), func(i int) (infoJSON, error) {
				decoded, err := photo.Load(command.Context(), inputs[i].Ref, lesson.DefaultSize)
				if err != nil {
					return infoJSON{}, err
				}
				if out != "" {
					err = guard.Save(filepath.Join(out, names[i]+".npy"), export.Array(decoded.Linear.Matrix()))
				}
				return infoJSON{
					string(inputs[i].Ref),
					decoded.Format,
					decoded.Width,
					decoded.Height,
					append([]string{}, decoded.Notes...),
				}, err
			})
			return badInput(append(append(failures, unread...), p.printInfos(infos, asJSON))...)
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	command.Flags().StringVar(&out, "out", "", "write each photo's linear luminance at working size to `DIR`/NAME.npy")
	return command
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
