package handlers

import (
	"bytes"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"net/http"
	"path"
	"regexp"
	"strconv"
	"strings"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"campref/rules"
	"campref/static"
	"campref/views/i18n"
	"campref/views/phone"
)

// cachedAsset is a response that browsers may cache for ever. Over plain HTTP there is no service worker, so
// the browser's cache is what opens a station's page while the server is out of reach.
type cachedAsset struct {
	contentType string
	content     []byte
	zipped      []byte
	hash        string
	inline      inlineSources // of a page
}

// Go's own table of types asks the operating system, and some Windows machines call scripts text.
var contentTypes = map[string]string{
	".html":        echo.MIMETextHTMLCharsetUTF8,
	".css":         "text/css; charset=utf-8",
	".js":          "text/javascript; charset=utf-8",
	".svg":         "image/svg+xml",
	".webmanifest": "application/manifest+json",
	".png":         "image/png",
	".woff2":       "font/woff2",
}

// cacheAsset makes the named file the first time that it is asked for.
func (s *server) cacheAsset(name string, build func(*cachedAsset) error) (*cachedAsset, error) {
	if file, found := s.assets.Load(name); found {
		return file.(*cachedAsset), nil
	}
	file := &cachedAsset{contentType: contentTypes[path.Ext(name)]}
	if err := build(file); err != nil {
		return nil, err
	}
	// The version counts, so that a phone takes up a new release even if only the server changed.
	sum := sha256.Sum256(append([]byte(s.Version), file.content...))
	file.hash = hex.EncodeToString(sum[:5])

	file.zipped = zip(file.content)
	s.assets.Store(name, file)
	return file, nil
}

var sectionEnd = regexp.MustCompile(`</style>|</script>|<script id`)

// zip gives a page's style, script, markup and messages a block each. They use different characters, so that packs
// tighter.
func zip(content []byte) []byte {
	// The level is valid and a buffer takes all, so nothing here fails.
	var zipped bytes.Buffer
	zipper, _ := gzip.NewWriterLevel(&zipped, gzip.BestCompression)
	written := 0
	for _, match := range sectionEnd.FindAllIndex(content, -1) {
		_, _ = zipper.Write(content[written:match[1]])
		_ = zipper.Flush()
		written = match[1]
	}
	_, _ = zipper.Write(content[written:])
	_ = zipper.Close()
	return zipped.Bytes()
}

func (f *cachedAsset) render(ctx context.Context, page templ.Component) error {
	var buffer bytes.Buffer
	err := page.Render(ctx, &buffer)
	f.content = buffer.Bytes()
	f.inline = inlineSourcesOf(f.content)
	return err
}

func (f *cachedAsset) send(c echo.Context) error {
	header := c.Response().Header()
	header.Set(echo.HeaderCacheControl, "max-age=31536000, immutable")
	// A Pi's clock may be months behind, and its Date header would make the response stale at once.
	header["Date"] = nil
	content := f.content
	if strings.Contains(c.Request().Header.Get(echo.HeaderAcceptEncoding), "gzip") {
		header.Set(echo.HeaderContentEncoding, "gzip")
		content = f.zipped
	}
	header.Set(echo.HeaderContentLength, strconv.Itoa(len(content)))
	return c.Blob(http.StatusOK, f.contentType, content)
}

func (s *server) asset(c echo.Context) error {
	if c.Param("build") != static.Build() {
		return errNoPage
	}
	return s.sendStatic(c, c.Param("*"))
}

// font has an address without the build's hash, because the style sheets that name it are part of that hash.
func (s *server) font(c echo.Context) error { return s.sendStatic(c, "fonts/"+c.Param("name")) }

func (s *server) sendStatic(c echo.Context, name string) error {
	file, err := s.cacheAsset("static/"+name, func(file *cachedAsset) (err error) {
		file.content, err = static.Read(name)
		return err
	})
	if err != nil {
		return errNoPage
	}
	return file.send(c)
}

func (s *server) joinPage(c echo.Context) error {
	file, err := s.cacheAsset("/join.html", func(file *cachedAsset) error {
		return file.render(context.Background(), phone.Join())
	})
	if err != nil {
		return err
	}
	setPolicy(c, strictPolicy+"; connect-src 'self'; style-src"+file.inline.style+"; script-src"+file.inline.script)
	return file.send(c)
}

// shellOf returns a station's page and its address, which carries its hash and its language.
func (s *server) shellOf(language *i18n.Language, kind string, role rules.Role) (*cachedAsset, string, error) {
	name := "/" + language.Code + "/" + kind + "/" + string(role)
	file, err := s.cacheAsset(name+".html", func(file *cachedAsset) error {
		pages, err := s.pagesOf(kind)
		if err != nil {
			return err
		}
		shell, exists := pages.Shells[role]
		if !exists {
			return errNoPage
		}
		return file.render(i18n.With(context.Background(), language), shell)
	})
	if err != nil {
		return nil, "", err
	}
	return file, "/s/" + file.hash + name, nil
}

func (s *server) shell(c echo.Context) error {
	language, _ := i18n.ByCode(c.Param("lang"))
	file, address, err := s.shellOf(language, c.Param("kind"), rules.Role(c.Param("role")))
	if err != nil {
		return err
	}
	if c.Request().URL.Path != address {
		return seeOther(c, address)
	}
	setPolicy(c, s.pagePolicy(c, file.inline))
	return file.send(c)
}
