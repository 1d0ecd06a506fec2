// Packs records into the bits of a runner's code. It knows no game's fields. docs/api.md describes the
// format, and internal/runnercode reads it.

/**
 * @typedef {object} Heading
 * @property {string} game
 * @property {string} station
 * @property {string} device
 * @property {string} epoch
 * @property {number} made
 * @property {number} part
 * @property {number} parts
 */

const forms = { before: 0, earlier: 1, difference: 2, id: 3, text: 4, json: 5, list: 6 };
const idPattern = /^([0-9a-z]{7})([0-9a-z]{7})(?:-(0|[1-9]\d{0,8}))?$/;
const idHalfBits = 37;
/** Below this, twice the difference of two integers is exact. */
const largestInteger = 2 ** 50;
/** Below this, the server reads the difference of two items of a list. */
const largestItem = 2 ** 13;

/** @param {number} difference */
const zigzag = (difference) => (difference < 0 ? -2 * difference - 1 : 2 * difference);

/** @param {unknown} item */
const fitsList = (item) => item === null || (Number.isInteger(item) && Math.abs(Number(item)) < largestItem);

/**
 * @param {Heading} heading
 * @param {object[]} records
 */
export function pack({ game, station, device, epoch, made, part, parts }, records) {
  const packer = new Packer();
  for (const text of [game, station, device, epoch]) {
    packer.value("", text);
  }
  packer.value("at", made);
  for (const number of [part, parts, records.length]) {
    packer.number(number);
  }
  for (const record of records) {
    packer.record(record);
  }
  return Uint8Array.from(packer.bytes);
}

class Packer {
  /** @type {number[]} */
  bytes = [];
  length = 0;
  /** The JSON of each value that was written out. @type {string[]} */
  earlier = [];
  /** The JSON of each field's last value. @type {Map<string, string>} */
  last = new Map();
  /** @type {Map<string, number>} */
  integers = new Map();
  /** The JSON of each list of field names. @type {string[]} */
  shapes = [];

  /** @param {object} record */
  record(record) {
    const fields = Object.entries(record)
      .filter(([, value]) => value !== undefined)
      .sort(([a], [b]) => (a < b ? -1 : 1));
    const shape = JSON.stringify(fields.map(([name]) => name));
    if (this.shapes.includes(shape)) {
      this.number(this.shapes.indexOf(shape));
    } else {
      this.number(this.shapes.push(shape) - 1);
      this.number(fields.length);
      for (const [name] of fields) {
        this.value("", name);
      }
    }
    for (const [name, value] of fields) {
      this.value(name, value);
    }
  }

  /**
   * @param {string} field
   * @param {unknown} value
   */
  value(field, value) {
    const json = JSON.stringify(value);
    if (this.last.get(field) === json) {
      this.bits(forms.before, 3);
    } else if (typeof value === "number" && Number.isInteger(value) && Math.abs(value) < largestInteger) {
      this.bits(forms.difference, 3);
      this.number(zigzag(value - (this.integers.get(field) ?? 0)));
      this.integers.set(field, value);
    } else if (this.earlier.includes(json)) {
      this.bits(forms.earlier, 3);
      this.number(this.earlier.indexOf(json));
    } else {
      this.literal(value);
      this.earlier.push(json);
    }
    this.last.set(field, json);
  }

  /** @param {unknown} value */
  literal(value) {
    if (Array.isArray(value) && value.every(fitsList)) {
      this.list(value);
      return;
    }
    const isText = typeof value === "string";
    const id = isText && idPattern.exec(value);
    if (id) {
      this.bits(forms.id, 3);
      this.bits(Number.parseInt(id[1], 36), idHalfBits);
      this.bits(Number.parseInt(id[2], 36), idHalfBits);
      this.number(id[3] ? Number(id[3]) + 1 : 0);
      return;
    }
    const bytes = new TextEncoder().encode(isText ? value : JSON.stringify(value));
    this.bits(isText ? forms.text : forms.json, 3);
    this.number(bytes.length);
    for (const byte of bytes) {
      this.bits(byte, 8);
    }
  }

  /** @param {(number | null)[]} items */
  list(items) {
    this.bits(forms.list, 3);
    this.number(items.length);
    let last = 0;
    for (const item of items) {
      this.number(item === null ? 0 : zigzag(item - last) + 1);
      last = item ?? last;
    }
  }

  /** @param {number} number */
  number(number) {
    let left = number;
    for (; left >= 8; left = Math.floor(left / 8)) {
      this.bits(8 + (left % 8), 4);
    }
    this.bits(left, 4);
  }

  /**
   * Shifts would cut a value to 32 bits.
   * @param {number} value
   * @param {number} count
   */
  bits(value, count) {
    for (let place = 2 ** (count - 1); place >= 1; place /= 2) {
      this.bytes[this.length >> 3] |= (Math.floor(value / place) % 2) << (7 - (this.length % 8));
      this.length++;
    }
  }
}
