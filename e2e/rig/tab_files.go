package rig

import (
	"errors"
	"os"
	"path/filepath"
	"strings"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// Screenshot saves the whole page, also what is scrolled out of sight, as a PNG file.
func (tab *Tab) Screenshot(path string) {
	tab.t.Helper()
	const lossless = 100
	picture := perform(tab, chromedp.FullScreenshot(lossless))
	must(tab.t, os.MkdirAll(filepath.Dir(path), 0o755))
	must(tab.t, os.WriteFile(path, picture, 0o644))
}

// ViewportPicture returns a PNG of what is on the tab's screen.
func (tab *Tab) ViewportPicture() []byte {
	tab.t.Helper()
	picture, err := tab.driver.screenshot()
	tab.must(err)
	return picture
}

// FinishAnimations waits for the next frame, then moves each animation to its end and stops those that have none.
func (tab *Tab) FinishAnimations() {
	tab.t.Helper()
	tab.Eval(`new Promise(requestAnimationFrame).then(() => document.getAnimations().forEach((animation) =>
		animation.effect.getComputedTiming().endTime === Infinity ? animation.cancel() : animation.finish()))`, nil)
}

// Picture returns a PNG of the first visible match.
func (tab *Tab) Picture(selector string) []byte {
	tab.t.Helper()
	return tab.picture(selector, 1)
}

// PrintedPicture is Picture at about a printer's 300 dots an inch, where a screen has 96.
func (tab *Tab) PrintedPicture(selector string) []byte {
	tab.t.Helper()
	return tab.picture(selector, 3)
}

func (tab *Tab) picture(selector string, scale float64) []byte {
	tab.t.Helper()
	var area page.Viewport
	tab.WaitVisible(selector)
	tab.WaitDrawn()
	tab.wait("photograph "+selector, func() error { return tab.ask(&area, "area", selector) })
	area.Scale = scale
	return Call(tab, page.CaptureScreenshot, page.CaptureScreenshotParams{Clip: &area, CaptureBeyondViewport: new(true)}).Data
}

// PDF prints the page as a browser does by default: without backgrounds, on the paper that its CSS asks for or on A4.
func (tab *Tab) PDF() []byte {
	tab.t.Helper()
	return perform(tab, chromedp.PrintToPDF(chromedp.PDFPaper(chromedp.PaperA4), chromedp.PDFPreferCSSPageSize()))
}

// Upload picks a file in a file input.
func (tab *Tab) Upload(selector, path string) {
	tab.t.Helper()
	absolute, err := filepath.Abs(path)
	must(tab.t, err)
	perform(tab, chromedp.SetUploadFiles(chromedp.CSS(selector), []string{absolute}))
}

// Download taps something that saves a file, waits until the file is whole, and returns its path.
func (tab *Tab) Download(selector string) string {
	tab.t.Helper()
	tab.Tap(selector)
	var saved string
	tab.wait("download from "+selector, func() error {
		files, err := os.ReadDir(tab.device.downloads)
		if err != nil {
			return err
		}
		// Chromium writes under a hidden name, then under one that ends in .crdownload.
		if len(files) != 1 || strings.HasPrefix(files[0].Name(), ".") || strings.HasSuffix(files[0].Name(), ".crdownload") {
			return errors.New("no file is saved")
		}
		saved = filepath.Join(tab.t.TempDir(), files[0].Name())
		return os.Rename(filepath.Join(tab.device.downloads, files[0].Name()), saved)
	})
	return saved
}
