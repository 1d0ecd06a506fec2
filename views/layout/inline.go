package layout

import (
	"errors"

	"github.com/a-h/templ"

	"campref/static"
)

// InlineBundles writes a style sheet and a script into the page.
func InlineBundles(style, script string) templ.Component {
	css, cssErr := static.Read("css/" + style)
	js, jsErr := static.Read("js/" + script)
	return templ.Raw("<style>"+string(css)+`</style><script type="module">`+string(js)+"</script>", errors.Join(cssErr, jsErr))
}
