package layers

import (
	"go/ast"
	"go/types"
	"io/fs"
	"path"
	"strings"
	"testing"

	"hhr/internal/dev/must"
	"hhr/internal/text/phrase"
)

// literals returns those of exprs that are quoted strings, without the quotes.
func literals(exprs ...ast.Expr) (found []string) {
	for _, e := range exprs {
		if lit, ok := e.(*ast.BasicLit); ok {
			found = append(found, strings.Trim(lit.Value, `"`))
		}
	}
	return found
}

// helpNamed returns the help files that a source opens, and the topics that it
// names: in a call of help, timedHelp, topic or phrase.Help's result, or in a field called topic.
func helpNamed(s source) (files, topics []string) {
	for node := range ast.Preorder(s.file) {
		switch n := node.(type) {
		case *ast.CallExpr:
			switch called := types.ExprString(n.Fun); {
			case called == "phrase.Help":
				files = append(files, literals(n.Args...)...)
			case called == "help", called == "timedHelp", called == "topic", strings.HasPrefix(called, "phrase.Help("):
				topics = append(topics, literals(n.Args...)...)
			}
		case *ast.KeyValueExpr:
			if types.ExprString(n.Key) == "topic" {
				topics = append(topics, literals(n.Value)...)
			}
		}
	}
	return files, topics
}

func TestHelpTopicsAreWrittenAndUsed(t *testing.T) {
	fileOf, topicsOf := map[string]string{}, map[string][]string{}
	for _, s := range sources(t, project) {
		files, topics := helpNamed(s)
		for _, file := range files {
			fileOf[s.pkg] = file
		}
		topicsOf[s.pkg] = append(topicsOf[s.pkg], topics...)
	}
	used := map[[2]string]bool{}
	for pkg, file := range fileOf {
		for _, topic := range topicsOf[pkg] {
			used[[2]string{file, topic}] = true
			if phrase.Help(file)(topic) == "" {
				t.Errorf("%s names [%s], which is not in %s.txt", pkg, topic, file)
			}
		}
	}
	for _, entry := range must.Get(fs.ReadDir(project, "data/phrases/help")) {
		file := strings.TrimSuffix(entry.Name(), ".txt")
		for topic := range phrase.Load[string](path.Join("help", file))() {
			isNote := file == "builder" && strings.Contains(topic, ": ") // the builder's own test matches these
			if !isNote && !used[[2]string{file, topic}] {
				t.Errorf("nothing names [%s] of %s.txt", topic, file)
			}
		}
	}
}
