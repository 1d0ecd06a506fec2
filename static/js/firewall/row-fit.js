// The size of the cards with which a row fills the room that it has.

const narrowestSlot = 48;
const widestSlot = 180;
/** A line is a card, the ground under it and the gap above it. These are a line's heights for a width of 1. */
const flattestLine = 1.3;
const tallestLine = 2.2;
const lowestLine = 52;
/** The first few cards all get one size. */
const fewestSlots = 4;

/**
 * Takes the fewest columns that fit. If no number of columns fits, slots keep their least size and the row scrolls.
 * @param {number} cards
 * @param {{width: number, height: number}} room in pixels
 * @returns {{across: number, slot: number, line: number}} the columns, a slot's width and a line's height
 */
export function fitRow(cards, { width, height }) {
  const slots = Math.max(cards + 1, fewestSlots); // The flag takes one slot.
  const lineFor = (/** @type {number} */ columns) => height / Math.ceil(slots / columns);
  const most = Math.max(1, Math.floor(width / narrowestSlot));
  let across = Math.max(1, Math.ceil(width / widestSlot));
  while (across < most && lineFor(across) < (flattestLine * width) / across) {
    across++;
  }
  const slot = width / across;
  return {
    across,
    slot,
    line: Math.floor(Math.max(lowestLine, Math.min(lineFor(across), tallestLine * slot))),
  };
}
