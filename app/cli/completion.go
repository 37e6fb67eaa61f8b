package cli

import (
	"github.com/spf13/cobra"
)

func (p Program) completeLesson(_ *cobra.Command, args []string, _ string) (ids []string, _ cobra.ShellCompDirective) {
	if len(args) > 0 {
		return nil, cobra.ShellCompDirectiveDefault
	}
	for _, l := range p.Course.Lessons() {
		ids = append(ids, l.ID+"\t"+l.Title)
	}
	return ids, cobra.ShellCompDirectiveNoFileComp
}

func (p Program) completeSetting(
	_ *cobra.Command, args []string, _ string,
) (names []string, _ cobra.ShellCompDirective) {
	l, err := p.Course.Find(append(args, "")[0])
	if err == nil {
		for _, param := range l.Params {
			names = append(names, param.Name+"=\t"+param.Domain())
		}
	}
	return names, cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveNoSpace
}
