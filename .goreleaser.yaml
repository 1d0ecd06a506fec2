# goreleaser release --snapshot --clean    builds everything into dist/ from any clone
# goreleaser release --clean               does the same for a tagged commit, under the tag's version
version: 2
project_name: campref

before:
  hooks:
    - packaging/notices.sh packaging/NOTICES.txt

builds:
  - main: ./cmd/campref
    env: [CGO_ENABLED=0]
    flags: [-trimpath]
    ldflags: ["-s -w -X main.version={{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"
    targets:
      - linux_amd64_v1
      - linux_arm64_v8.0
      - linux_arm_6 # Every Raspberry Pi runs this one, down to the Zero.
      - darwin_amd64_v1
      - darwin_arm64_v8.0
      - windows_amd64_v1

archives:
  - name_template: >-
      campref_{{ .Version }}_{{ replace .Os "darwin" "macos" }}_{{ .Arch }}{{ with .Arm }}v{{ . }}{{ end }}
    wrap_in_directory: true
    format_overrides:
      - { goos: windows, formats: [zip] }
    files:
      - LICENSE
      - README.md
      - CHANGELOG.md
      - docs/*.md
      - docs/*/*
      - { src: packaging/NOTICES.txt, strip_parent: true }

nfpms:
  - formats: [deb]
    file_name_template: "campref_{{ .Version }}_{{ if .Arm }}armhf{{ else }}{{ .Arch }}{{ end }}"
    maintainer: The campref authors <campref@example.invalid>
    section: misc
    description: |-
      referees' companion for camp games
      campref referees the games Firewall and Breach on a network with no internet.
      Phones join by QR code, and the organiser projects a live scoreboard.
      This package runs it as a service on port 8080.
    dependencies: [adduser, "init-system-helpers (>= 1.54~)"]
    contents:
      - { src: packaging/debian/campref.service, dst: /lib/systemd/system/campref.service, file_info: { mode: 0644 } }
      # It may hold the organiser's key.
      - { src: packaging/debian/campref.default, dst: /etc/default/campref, type: config, file_info: { mode: 0600 } }
      - { src: LICENSE, dst: /usr/share/doc/campref/copyright, file_info: { mode: 0644 } }
      - { src: packaging/NOTICES.txt, dst: /usr/share/doc/campref/NOTICES.txt, file_info: { mode: 0644 } }
      - { src: docs/*.md, dst: /usr/share/doc/campref/, file_info: { mode: 0644 } }
      - { src: docs/cs/*, dst: /usr/share/doc/campref/cs/, file_info: { mode: 0644 } }
      - { src: docs/ru/*, dst: /usr/share/doc/campref/ru/, file_info: { mode: 0644 } }
      - { src: docs/pictures/*, dst: /usr/share/doc/campref/pictures/, file_info: { mode: 0644 } }
    scripts:
      postinstall: packaging/debian/postinst
      preremove: packaging/debian/prerm
      postremove: packaging/debian/postrm
    deb:
      lintian_overrides:
        - statically-linked-binary
        - non-standard-file-perm 0600 != 0644 [etc/default/campref]

checksum:
  name_template: checksums.txt

snapshot:
  # The time comes first so that apt takes a later snapshot for an upgrade.
  version_template: '{{ incpatch .Version }}-dev.{{ .Now.Format "20060102150405" }}'

changelog:
  disable: true

release:
  disable: true
