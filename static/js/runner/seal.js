// Seals the packed records of a runner's code, as docs/api.md describes.

import { chacha20poly1305 } from "@noble/ciphers/chacha.js";

/** @typedef {{id: string, secret: string, plain?: boolean}} RunnerKey as the server gives it at a join */

const version = 2;
const headerSize = 9;
const nonceSize = 12;
const tagSize = 16;

/**
 * How many characters a code of so many packed bytes has.
 * @param {number} size
 */
export const sealedLength = (size) => Math.ceil(((headerSize + nonceSize + size + tagSize) * 4) / 3);

/**
 * @param {RunnerKey} key
 * @param {Uint8Array} packed
 */
export function seal(key, packed) {
  const length = sealedLength(packed.length);
  const fields = [version, length >> 8, length & 255, ...fromBase64(key.id)];
  const header = Uint8Array.of(
    ...fields,
    fields.reduce((check, byte) => check ^ byte),
  );
  const nonce = crypto.getRandomValues(new Uint8Array(nonceSize));
  const box = chacha20poly1305(fromBase64(key.secret), nonce, header).encrypt(packed);
  const base64 = btoa(String.fromCharCode(...header, ...nonce, ...box));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} text */
const fromBase64 = (text) => Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
