// Runs phones' pages without a browser. Each line of standard input is a command, and gets a line of JSON.

import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { GlobalWindow, Storage } from "happy-dom";

const harness = readFileSync(new URL("page.js", import.meta.url), "utf8");

/** A phone has its open page, the state of that page's history entry, and a storage for each origin. */
const phones = new Map();
let current;
process.on("unhandledRejection", (error) => current?.window.simulation.errors.push(`${error?.stack}`));

const compiled = new Map();

function run(source, window) {
  if (!compiled.has(source)) {
    const module = source.replace(/export\s*\{\};?/, "");
    compiled.set(source, new Function("window", `with (window) (() => {"use strict";${module}\n})()`));
  }
  compiled.get(source)(window);
}

function addressBar(phone, window) {
  const leave = (address) => {
    window.simulation.leavesFor = new URL(address, phone.url).href;
  };
  const location = { replace: leave, assign: leave, reload: () => (window.simulation.leavesFor = "reload") };
  for (const part of ["href", "origin", "host", "hostname", "protocol", "pathname", "search", "hash"]) {
    Object.defineProperty(location, part, { get: () => phone.url[part] });
  }
  const history = {
    get state() {
      return phone.state;
    },
    replaceState(state, _, address) {
      phone.state = structuredClone(state);
      phone.url = new URL(address ?? phone.url, phone.url);
    },
    pushState() {},
    back() {
      if (phone.url.hash === "" && phone.state === null) {
        window.simulation.leavesFor = "back";
      }
    },
  };
  return { location, history };
}

/** happy-dom searches the whole document for an id, which would take half of the simulation's time. */
function findByIdQuickly(document) {
  for (const method of ["querySelector", "querySelectorAll"]) {
    const search = document[method].bind(document);
    document[method] = (selector) => {
      const [, id, within] = selector.match(/^#([\w-]+)(?: ([^,>]+))?$/) ?? [];
      const root = id && document.getElementById(id);
      if (!root) {
        return search(selector);
      }
      return within ? root[method](within) : method === "querySelector" ? root : [root];
    };
  }
}

const commands = {
  open({ phone, url, html, now }) {
    phone.window?.happyDOM.close();
    if (url !== "reload") {
      Object.assign(phone, { url: new URL(url), state: null });
    }
    const { origin } = phone.url;
    phone.storages[origin] ??= new Storage();
    const window = new GlobalWindow({ url: origin, settings: { disableCSSFileLoading: true } });
    const scripts = [];
    const markup = html
      .replace(/<style.*?<\/style>/gs, "")
      .replace(/<script type="module">(.*?)<\/script>/gs, (_, source) => scripts.push(source) && "");
    window.document.write(markup);
    findByIdQuickly(window.document);
    window.addEventListener("error", ({ error }) => window.simulation.errors.push(`${error?.stack}`));
    window.Element.prototype.animate ??= () => {};
    const given = {
      ...addressBar(phone, window),
      localStorage: phone.storages[origin],
      crypto,
      setImmediate,
    };
    for (const [name, value] of Object.entries({ ...given, simulatedNow: now, withoutLayout: true })) {
      Object.defineProperty(window, name, { value, writable: true, configurable: true });
    }
    phone.window = window;
    for (const source of [harness, ...scripts]) {
      run(source, window);
    }
    return {};
  },
  step: ({ phone, ...step }) => phone.window.simulation.step(step),
  async close({ phone, id }) {
    phones.delete(id);
    await phone.window?.happyDOM.close();
    return {};
  },
};

for await (const line of createInterface({ input: process.stdin })) {
  const { command, ...values } = JSON.parse(line);
  current = phones.get(values.id) ?? { storages: {} };
  phones.set(values.id, current);
  let answer;
  try {
    answer = await commands[command]({ ...values, phone: current });
  } catch (error) {
    answer = { errors: [`${error.stack}`] };
  }
  process.stdout.write(`${JSON.stringify(answer)}\n`);
}
