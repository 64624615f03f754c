package assist

import (
	"fmt"

	"github.com/hexarena/hexarena/interp/check"
	"github.com/hexarena/hexarena/interp/syntax"
)

// Refusal is a sentence that says why a name cannot be changed.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// Rename gives the edits that change the name at the cursor wherever it means the same thing.
// It refuses a name that would change what the program does.
func (c *Cursor) Rename(name string) ([]syntax.Edit, error) {
	if len(c.errors) > 0 {
		return nil, Refusal(fmt.Sprintf("Mend the error on line %d before renaming.", c.errors[0].Line))
	}
	if d := c.Describe(); d == nil || d.Definition == nil {
		return nil, Refusal("Only your own variables and functions can be renamed.")
	}
	if !syntax.IsName(name) {
		return nil, Refusal(syntax.Code(name) + " cannot be a name. Use letters, digits and `_`, with no digit first, and no reserved word.")
	}
	i := c.word()
	old, find := c.text(c.tokens[i]), c.variablePlaces
	if c.namesFunction(i) {
		find = c.functionPlaces
	}
	places, taken := find(old, name)
	if taken && name != old {
		return nil, Refusal(syntax.Code(name) + " is already in use.")
	}
	if len(c.File.Source)+len(places)*(len(name)-len(old)) > syntax.MaxSource {
		return nil, Refusal("With that name, the program would be larger than the limit of 1 MiB.")
	}
	return c.report.Edits(places, name), nil
}

func (c *Cursor) functionPlaces(old, name string) (places []syntax.Span, taken bool) {
	taken = c.builtins.Signature(name) != nil
	for i, token := range c.tokens {
		if token.Kind == syntax.Word && c.namesFunction(i) {
			if c.text(token) == old {
				places = append(places, token.Span())
			}
			taken = taken || c.text(token) == name
		}
	}
	return places, taken
}

func (c *Cursor) variablePlaces(old, name string) (places []syntax.Span, taken bool) {
	owner := c.Owner(c.scope, old)
	taken = c.Top.Find(name) != nil && !owner.Find(old).Parameter
	for _, scope := range c.Scopes {
		if c.Owner(scope, old) != owner {
			taken = taken || owner == c.Top && assigns(scope, name)
			continue
		}
		mentionsOld, mentionsNew := false, false
		scope.Mentions(func(mention syntax.Name) {
			if mention.Text == old {
				places = append(places, mention.Span)
			}
			mentionsOld, mentionsNew = mentionsOld || mention.Text == old, mentionsNew || mention.Text == name
		})
		taken = taken || mentionsOld && mentionsNew || assigns(scope, name)
	}
	return places, taken
}

// assigns reports whether a scope has a local that a global of the same name would capture.
func assigns(scope *check.Scope, name string) bool {
	variable := scope.Find(name)
	return variable != nil && !variable.Parameter
}
