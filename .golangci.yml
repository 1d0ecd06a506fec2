version: "2"

run:
  allow-parallel-runners: true

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

formatters:
  enable:
    - gofumpt
  settings:
    gofumpt:
      module-path: campref # Without a dot in it, it would pass for part of the standard library.

linters:
  default: standard
  enable:
    - bidichk
    - bodyclose
    - copyloopvar
    - depguard
    - durationcheck
    - errname
    - errorlint
    - forbidigo
    - gocritic
    - intrange
    - misspell
    - modernize
    - nilerr
    - nolintlint
    - revive
    - rowserrcheck
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
    - wastedassign

  settings:
    # Imports point one way: cmd → handlers → app → referee/* → referee → store → migrations, and handlers → views → static.
    # Any of them may use rules and internal. Each rule lists all that its folder may import from this module.
    depguard:
      rules:
        rules:
          files: ["${base-path}/rules/**", "!$test"]
          list-mode: lax
          allow: [campref/rules]
          deny:
            - { pkg: campref/, desc: rules depends on nothing else in campref }
            - { pkg: os, desc: rules does no I/O }
            - { pkg: net, desc: rules does no I/O }
            - { pkg: database, desc: rules does no I/O }
            - { pkg: log, desc: rules does no I/O }
            - { pkg: syscall, desc: rules does no I/O }
            - { pkg: crypto/rand, desc: rules gets its randomness from a seed }
        store:
          files: ["${base-path}/store/**", "!$test"]
          list-mode: lax
          allow: [campref/rules$, campref/migrations, campref/internal]
          deny:
            - { pkg: campref/, desc: store knows no game and nothing above it }
        contract:
          files: ["${base-path}/rules/*.go", "${base-path}/rules/gamelog/**", "!$test"]
          list-mode: lax
          allow: [campref/rules$]
          deny:
            - { pkg: campref/, desc: "what all games share knows no game, no camp and no evening" }
        referee:
          files: ["${base-path}/referee/*.go", "!$test"]
          list-mode: lax
          allow: [campref/rules$, campref/store, campref/internal]
          deny:
            - { pkg: campref/, desc: "the referee knows no game, no camp, no evening and nothing above it" }
        above-the-referee:
          files: ["${base-path}/referee/*/**", "!$test"]
          list-mode: lax
          allow: [campref/rules, campref/store, campref/internal, campref/referee$]
          deny:
            - { pkg: campref/, desc: the packages above the referee meet only in app }
        evenings:
          files: ["${base-path}/referee/evenings/**", "!$test"]
          list-mode: lax
          allow: [campref/rules/breach]
          deny:
            - { pkg: campref/rules/, desc: an evening knows no game but Breach }
        app:
          files: ["${base-path}/app/**", "!$test"]
          list-mode: lax
          allow: [campref/rules$, campref/rules/camp, campref/rules/breach/evening, campref/store, campref/referee]
          deny:
            - { pkg: campref/, desc: "app knows camps and evenings, but no other game and no page" }
        no-web:
          files: ["${base-path}/referee/**", "${base-path}/app/**", "!$test"]
          list-mode: lax
          deny:
            - { pkg: net/http, desc: only handlers know of the web }
            - { pkg: github.com/labstack/echo, desc: only handlers know of the web }
        handlers:
          files: ["${base-path}/handlers/**", "!$test"]
          list-mode: lax
          allow: [campref/rules, campref/app, campref/referee, campref/views, campref/static, campref/internal, campref/handlers]
          deny:
            - { pkg: campref/, desc: handlers reach the data only through app and its parts }
        views:
          files: ["${base-path}/views/**", "!$test"]
          list-mode: lax
          allow: [campref/rules, campref/referee$, campref/static, campref/docs, campref/internal, campref/views]
          deny:
            - { pkg: campref/, desc: views format the snapshot that they are given }
        shared:
          files: [$all, "!**/firewall/**", "!**/breach/**", "!${base-path}/referee/evenings/**", "!${base-path}/app/**", "!${base-path}/cmd/**", "!${base-path}/e2e/**", "!$test"]
          list-mode: lax
          deny:
            - { pkg: campref/rules/firewall, desc: only a game's own packages know it }
            - { pkg: campref/views/firewall, desc: only a game's own packages know it }
            - { pkg: campref/rules/breach, desc: only a game's own packages know it }
            - { pkg: campref/views/breach, desc: only a game's own packages know it }
        leaves:
          files: ["${base-path}/internal/**", "${base-path}/static/**", "${base-path}/migrations/**", "!$test"]
          list-mode: lax
          allow: [campref/rules, campref/internal]
          deny:
            - { pkg: campref/, desc: a leaf imports none of the layers that use it }

    forbidigo:
      analyze-types: true
      forbid:
        - pattern: ^time\.(Now|Since|Until|Sleep|After|AfterFunc|Tick|NewTimer|NewTicker)$
          msg: rules reads no clock
        - pattern: ^rand\.(N|Int\w*|Uint\w*|Float\w*|NormFloat64|ExpFloat64|Perm|Shuffle)$
          msg: rules gets its randomness from a seed
        - pattern: ^(fmt\.Print(f|ln)?|print(ln)?)$
          msg: rules does no I/O

    errcheck:
      exclude-functions:
        - (*database/sql.Tx).Rollback

    misspell:
      locale: UK
      mode: restricted # Comments only: HTTP, CSS and SQL spell their own words the American way.
      ignore-rules: [dialog, dialogs, localize] # The HTML element, and a method of go-i18n.

    nolintlint:
      require-explanation: true
      require-specific: true

    revive:
      rules:
        - name: blank-imports
        - name: context-as-argument
          arguments: [{ allow-types-before: "*testing.T,testing.TB" }]
        - name: context-keys-type
        - name: dot-imports
        - name: early-return
        - name: error-return
        - name: error-strings
        - name: errorf
        - name: increment-decrement
        - name: indent-error-flow
        - name: package-comments
        - name: range
        - name: receiver-naming
        - name: redefines-builtin-id
        - name: superfluous-else
        - name: unexported-return
        - name: unreachable-code
        - name: unused-parameter
        - name: var-declaration
        - name: var-naming

  exclusions:
    presets:
      - std-error-handling
    rules:
      - linters: [forbidigo]
        path-except: ^rules/
      - linters: [forbidigo]
        path: _test\.go$
