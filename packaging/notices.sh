#!/bin/sh
# Writes to a file the licences of all that is compiled into campref. Most of them must go with every copy.
set -eu

modules=$(
  for system in linux darwin windows; do
    GOOS=$system go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}' ./cmd/campref || exit
  done
)

mkdir -p "$(dirname "$1")"
printf 'Go %s\n%s\n' "$(go env GOROOT)" "$modules" | sort -u | while read -r name folder; do
  printf '==== %s ====\n\n' "$name"
  find "$folder/" -maxdepth 1 -type f | grep -iE '/[^/]*(licen[cs]e|copying|notice)[^/]*$' | sort | while read -r file; do
    cat "$file"
    echo
  done | grep '' || {
    echo "$name has no licence in $folder" >&2
    exit 1
  }
done >"$1"

cat static/dist/NOTICES.txt >>"$1"
printf '==== Tektur ====\n\n' | cat - static/fonts/OFL.txt >>"$1"
