package simulation_test

import (
	"encoding/json"
	"os"
	"os/exec"
	"testing"

	"campref/e2e/rig"
)

// node runs the phones' pages in Node.js, on a DOM without layout, and the desk's forms through httptest.
type node struct {
	t        *testing.T
	commands *json.Encoder
	answers  *json.Decoder
	phones   int
}

func startNode(t *testing.T) *node {
	if _, err := os.Stat(rig.RepoPath(t, "node_modules/happy-dom")); err != nil {
		rig.SkipUnlessInCI(t, "the simulation needs Node.js and `npm ci`")
	}
	for _, script := range []string{"node.js", "page.js"} {
		_, err := os.ReadFile(script) // so that Go's test cache knows of it
		must(t, err)
	}
	command := exec.Command("node", "--max-semi-space-size=64", "node.js")
	command.Stderr = os.Stderr
	input, err := command.StdinPipe()
	must(t, err)
	output, err := command.StdoutPipe()
	must(t, err)
	must(t, command.Start())
	t.Cleanup(func() { _, _ = command.Process.Kill(), command.Wait() })
	return &node{t: t, commands: json.NewEncoder(input), answers: json.NewDecoder(output)}
}

func (n *node) startLaptop(now moment) *laptop { return startLaptop(n.t, addresses[0], now) }

func (n *node) newDeskBrowser(l *laptop) deskBrowser { return &plainBrowser{laptop: l} }

func (n *node) newTab() tab {
	n.phones++
	return nodeTab{n, n.phones}
}

type nodeTab struct {
	*node
	id int
}

func (n nodeTab) call(command string, values map[string]any) (result stepResult) {
	values["command"], values["id"] = command, n.id
	must(n.t, n.commands.Encode(values))
	must(n.t, n.answers.Decode(&result))
	return result
}

func (n nodeTab) open(url, html string, now moment) stepResult {
	return n.call("open", map[string]any{"url": url, "html": html, "now": now})
}

func (n nodeTab) step(values map[string]any) stepResult { return n.call("step", values) }

func (n nodeTab) close() { n.call("close", map[string]any{}) }
