// Whether a result stands out so far from its round that it is probably a slip.

const oddFactor = 5;
const oddAmong = 4;

/**
 * As `IsOdd` in rules/camp.
 * @param {{scoring: string, unit: string}} activity
 * @param {number} value
 * @param {number[]} others the round's other results, the smallest first
 */
export function isOdd({ scoring, unit }, value, others) {
  const timed = scoring === "lowest" && unit === "seconds";
  const [size, smallest, largest] = [value, others[0], others[others.length - 1]].map((v) =>
    Math.round(v * 100),
  );
  const farOut = (largest > 0 && size > oddFactor * largest) || (timed && oddFactor * size < smallest);
  return (timed && size <= 0) || (others.length + 1 >= oddAmong && farOut);
}
