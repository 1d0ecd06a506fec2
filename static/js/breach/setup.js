// Puts a chosen pack into the form as hidden text, where it outlives a refusal.

import { find } from "../dom.js";

const input = /** @type {HTMLInputElement} */ (find("#pack-file"));
const text = /** @type {HTMLTextAreaElement} */ (find("[name=pack]"));
const largestPack = 1024 * 1024;

input.addEventListener("change", async () => {
  const file = input.files?.[0];
  const pack =
    file && file.size <= largestPack ? decode(new Uint8Array(await file.arrayBuffer())) : undefined;
  find("#pack-unreadable").hidden = pack !== undefined;
  usePack(pack ?? text.value);
});

find("#drop-pack").addEventListener("click", () => {
  input.value = "";
  usePack("");
  input.focus();
});

/** @param {string} pack "" for the built-in one */
function usePack(pack) {
  text.value = pack;
  find("#pack-loaded").hidden = pack === "";
}

/** Notepad's "Unicode" is UTF-16. @param {Uint8Array} bytes */
function decode(bytes) {
  try {
    return new TextDecoder(bytes[0] === 0xff ? "utf-16le" : "utf-8", { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}
