// Applies the patches that package internal/patch makes and describes.

/**
 * @param {Uint8Array} old
 * @param {Uint8Array} patch
 */
export function applyPatch(old, patch) {
  let at = 0;
  /** @returns {number} */
  const number = () => {
    const byte = patch[at++];
    return byte < 128 ? byte : byte - 128 + 128 * number();
  };
  const parts = [];
  while (at < patch.length) {
    const fresh = number();
    parts.push(patch.subarray(at, at + fresh));
    at += fresh;
    const from = number();
    parts.push(old.subarray(from, from + number()));
  }
  const present = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  at = 0;
  for (const part of parts) {
    present.set(part, at);
    at += part.length;
  }
  return present;
}
