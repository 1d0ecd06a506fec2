// Runs in a phone's page before the page's own script, in Chromium and in Node alike. It replaces the clock, the
// timers and the network, so that nothing happens in the page but during a call of simulation.step.

(() => {
  const errors = [];

  /** Lets the page's promises settle. A browser has no setImmediate, and its timeouts take milliseconds. */
  const channel = window.setImmediate ? undefined : new MessageChannel();
  const drain = () =>
    new Promise((resolve) => {
      if (channel) {
        channel.port1.onmessage = resolve;
        channel.port2.postMessage(0);
      } else {
        window.setImmediate(resolve);
      }
    });

  let opened;
  const now = () => window.simulatedNow;
  window.Date = class extends Date {
    constructor(...values) {
      super(...(values.length ? values : [now()]));
    }
    static now = now;
  };
  const sinceOpening = () => {
    opened ??= now();
    return now() - opened;
  };
  const getEntriesByType = () => [{ type: "navigate" }];
  Object.defineProperty(window, "performance", { value: { now: sinceOpening, getEntriesByType } });

  // After a leap of the clock each timer fires once, as in a phone that was asleep.
  const timers = new Map();
  let lastTimer = 0;
  const addTimer = (run, delay, every) => {
    timers.set(++lastTimer, { run, due: now() + (delay ?? 0), every });
    return lastTimer;
  };
  window.setTimeout = (run, delay) => addTimer(run, delay);
  window.setInterval = (run, every) => addTimer(run, every, every);
  window.requestAnimationFrame = (run) => addTimer(run, 0);
  window.clearTimeout = (id) => timers.delete(id);
  window.clearInterval = window.clearTimeout;

  async function runTimers() {
    for (;;) {
      await drain();
      const due = [...timers].filter(([, timer]) => timer.due <= now()).sort((a, b) => a[1].due - b[1].due);
      if (due.length === 0) {
        return;
      }
      for (const [id, timer] of due.filter(([id]) => timers.has(id))) {
        timer.every ? Object.assign(timer, { due: now() + timer.every }) : timers.delete(id);
        timer.run();
      }
    }
  }

  // No WebSocket gets through, so a page posts its heartbeats.
  window.WebSocket = class {
    static OPEN = 1;
    constructor() {
      addTimer(() => this.onclose?.(), 0);
    }
    close() {}
  };
  Object.defineProperty(window, "indexedDB", { value: undefined });

  const requests = [];
  const awaited = [];
  window.fetch = (address, { method = "GET", headers = {}, body = "" } = {}) =>
    new Promise((resolve, reject) => {
      requests.push({ url: new URL(address, location.href).href, method, headers, body });
      awaited.push(({ status, headers, content = "" }) => {
        const bytes = window.Buffer?.from(content, "base64") ?? Uint8Array.fromBase64(content);
        const response = {
          status,
          ok: status < 300,
          headers: { get: (name) => headers?.[name]?.[0] ?? null },
          text: async () => new TextDecoder().decode(bytes),
          json: async () => JSON.parse(await response.text()),
          arrayBuffer: async () => bytes,
        };
        status ? resolve(response) : reject(new TypeError("out of range"));
      });
    });

  const shown = (element) =>
    !element.closest("[hidden]") && (window.withoutLayout || element.checkVisibility());
  const inSight = (selector) => [...document.querySelectorAll(selector)].filter(shown);
  const read = (elements) =>
    elements.map((element) => ({
      text: element.textContent.trim(),
      class: element.getAttribute("class") ?? "",
      disabled: element.hasAttribute("disabled"),
      data: {
        ...element.dataset,
        min: element.getAttribute("min") ?? "",
        max: element.getAttribute("max") ?? "",
      },
    }));

  function tap({ selector, index }) {
    const element = inSight(selector)[index];
    const covered = !document.querySelector("#sheet").hidden && element?.closest(".station");
    if (!element || element.hasAttribute("disabled") || covered) {
      throw new Error(`${selector} cannot be tapped`);
    }
    for (const name of ["pointerdown", "pointerup"]) {
      element.dispatchEvent(new window.MouseEvent(name, { bubbles: true }));
    }
    element.click();
  }

  const actions = {
    read: ({ selector }) => read(inSight(selector)),
    tap,
    type({ selector, text }) {
      const [input] = inSight(selector);
      input.value = text;
      input.dispatchEvent(new window.Event("input", { bubbles: true }));
    },
    // A leader remembers the row while the history covers it.
    peek({ selector }) {
      const button = document.querySelector("#peek");
      button.dispatchEvent(new window.Event("pointerdown"));
      const row = read([...document.querySelectorAll(selector)]);
      button.dispatchEvent(new window.Event("pointerup"));
      return row;
    },
  };

  window.simulation = {
    /** Where the page wants to go, or "reload". The simulation takes it there. */
    leavesFor: "",
    errors,

    async step({ now, answers, action }) {
      window.simulatedNow = now;
      let elements;
      try {
        for (const answer of answers ?? []) {
          awaited.shift()(answer);
        }
        elements = action && actions[action.name](action);
        await runTimers();
      } catch (error) {
        errors.push(`${error.stack}`);
      }
      const outbox =
        action?.name === "tap" ? Object.keys(localStorage).filter((key) => key.includes(":slip:")) : [];
      return {
        elements,
        outbox,
        requests: requests.splice(0),
        errors: errors.splice(0),
        leavesFor: this.leavesFor,
      };
    },
  };

  window.navigation?.addEventListener("navigate", (event) => {
    if (event.hashChange || !event.destination.sameDocument) {
      event.preventDefault();
      window.simulation.leavesFor = event.navigationType === "reload" ? "reload" : event.destination.url;
    }
  });
})();
