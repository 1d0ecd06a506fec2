// Package pages holds the page objects: what a person can do and see on each of campref's pages.
// It reaches the program only through the browser.
package pages
