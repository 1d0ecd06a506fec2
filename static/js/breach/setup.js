// Puts a chosen pack into the form as hidden text, where the pack outlives a refusal. A file that cannot be read
// sets a flag instead, for which the server refuses the form.

import { find } from "../dom.js";

const input = /** @type {HTMLInputElement} */ (find("#pack-file"));
const text = /** @type {HTMLTextAreaElement} */ (find("[name=pack]"));
const unread = /** @type {HTMLInputElement} */ (find("[name=unreadPack]"));
const largestPack = 1024 * 1024;

input.addEventListener("change", loadChosenFile);
loadChosenFile();

find("#drop-pack").addEventListener("click", () => {
  input.value = "";
  usePack("", false);
  input.focus();
});

async function loadChosenFile() {
  const file = input.files?.[0];
  if (file) {
    unread.value = "true";
    const pack = file.size <= largestPack ? await readText(file).catch(() => "") : "";
    usePack(pack, pack === "");
  }
}

/**
 * @param {string} pack "" for the built-in pack
 * @param {boolean} failed
 */
function usePack(pack, failed) {
  text.value = pack;
  unread.value = failed ? "true" : "";
  find("#pack-unread").hidden = !failed;
  find("#pack-loaded").hidden = pack === "";
  find("#drop-pack").hidden = pack === "" && !failed;
}

/** Notepad's "Unicode" is UTF-16. @param {File} file */
async function readText(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const pack = new TextDecoder(bytes[0] === 0xff ? "utf-16le" : "utf-8", { fatal: true }).decode(bytes);
  return pack.trim() === "" ? "" : pack;
}
