// The page behind a runner's code. It delivers each code that is opened in it, and says what became of the code.

import { cloneTemplate, find, findAll, setText } from "../dom.js";
import { hasMessage, t } from "../messages.js";
import { pause, request } from "../server.js";

const retryAfter = 2000;

async function deliver() {
  const code = location.hash.slice(1);
  const line =
    findAll("#deliveries li").find((known) => known.dataset.code === code) ?? cloneTemplate("delivery");
  line.dataset.code = code;
  find("#deliveries").prepend(line);
  if (line.dataset.state === "sending") {
    return;
  }
  show(line, "sending", t("say.delivery.sending"), "");
  for (;;) {
    const { status, body } = await request("/api/runner", { body: { code } });
    if (status === 200) {
      const count = body.records ? t("say.delivery.count", { Count: body.records }) : t("say.delivery.none");
      show(line, "arrived", body.name, count);
      return;
    }
    const cause = body?.error?.code;
    if (cause && !["unavailable", "time_held"].includes(cause)) {
      show(line, "refused", t("say.delivery.refused"), explain(cause));
      return;
    }
    show(line, "sending", t("say.delivery.notYet"), explain(cause ?? "unreachable"));
    await pause(retryAfter);
  }
}

/** @param {string} cause */
function explain(cause) {
  const id = `say.delivery.cause.${cause}`;
  return t(hasMessage(id) ? id : "say.delivery.other");
}

/**
 * @param {HTMLElement} line
 * @param {"sending" | "arrived" | "refused"} state
 * @param {string} title
 * @param {string} text
 */
function show(line, state, title, text) {
  line.dataset.state = state;
  setText(find("strong", line), title);
  setText(find("span", line), text);
}

addEventListener("hashchange", deliver);
deliver();
