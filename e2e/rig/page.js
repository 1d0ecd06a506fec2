// What the rig asks of a page. A function that throws is tried again, and its message explains a timeout.

/** A page that is loading may show half of its text, and buttons that its scripts do not listen to yet. */
function requireScripts() {
  const [navigation] = performance.getEntriesByType("navigation");
  if (document.readyState !== "complete" && !navigation?.domContentLoadedEventEnd) {
    throw new Error("the page is loading");
  }
}

const nextFrame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

/** @param {Element} element */
function requireEnabled(element) {
  if (element.closest(":disabled:not(fieldset), [aria-disabled=true]")) {
    throw new Error("it is disabled");
  }
}

/** @param {string} selector */
function visibleMatches(selector) {
  requireScripts();
  return [...document.querySelectorAll(selector)].filter(
    (element) => element.checkVisibility({ visibilityProperty: true }) && element.getClientRects().length > 0,
  );
}

/** @param {Element} element */
function textOf(element) {
  // biome-ignore lint/performance/useDomNodeTextContent: a test reads what a person sees.
  const text = element.matches("input, textarea, select") ? element.value : element.innerText;
  // The marks that isolate a right-to-left name draw nothing.
  return (text ?? element.textContent)
    .replace(/[\u2068\u2069]/g, "")
    .replace(/\s+/g, " ")
    .trim();
}

/**
 * The first visible match. Given a text, the one that says exactly that, or else the first that contains it.
 * @param {string} selector
 * @param {string} [text]
 */
function find(selector, text = "") {
  const matches = visibleMatches(selector).filter((element) => textOf(element).includes(text));
  if (matches.length === 0) {
    throw new Error("no match is visible");
  }
  return matches.find((element) => text !== "" && textOf(element) === text) ?? matches[0];
}

/** @param {Element} element */
function centreOf(element) {
  const box = element.getClientRects()[0];
  return { x: box.left + box.width / 2, y: box.top + box.height / 2 };
}

/**
 * What a finger on the middle of the element would touch in its place, if anything.
 * @param {Element} element
 */
function obstacleTo(element) {
  const { x, y } = centreOf(element);
  const touched = document.elementFromPoint(x, y);
  if (element.contains(touched) || touched?.closest("label")?.control === element) {
    return null;
  }
  return touched?.cloneNode().outerHTML ?? "the edge of the screen";
}

/** @param {string} selector */
export function texts(selector) {
  return visibleMatches(selector).map(textOf);
}

/** Throws unless the page has loaded and has painted a frame with all of its typefaces. */
export async function drawn() {
  if (document.readyState !== "complete") {
    throw new Error("the page is loading");
  }
  await nextFrame();
  if (document.fonts.status !== "loaded") {
    await document.fonts.ready;
    await nextFrame();
  }
  return true;
}

/**
 * Scrolls to an element, and returns where on the screen to touch it once it is enabled, still and uncovered.
 * @param {string} selector
 * @param {string} text
 */
export async function aim(selector, text) {
  const first = find(selector, text);
  if (obstacleTo(first)) {
    first.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
  }
  const before = centreOf(first);
  await nextFrame();

  const element = find(selector, text);
  const { x, y } = centreOf(element);
  requireEnabled(element);
  if (x !== before.x || y !== before.y) {
    throw new Error("it is moving");
  }
  const obstacle = obstacleTo(element);
  if (obstacle) {
    throw new Error(`it is covered by ${obstacle}`);
  }
  return { x: x - visualViewport.offsetLeft, y: y - visualViewport.offsetTop };
}

/**
 * Throws unless the mouse went down on the element. A live page can move or disable it after it was aimed at.
 * @param {string} selector
 * @param {string} text
 */
export function confirmPress(selector, text) {
  const element = find(selector, text);
  if (!element.matches(":active")) {
    throw new Error("it moved from under the press");
  }
  requireEnabled(element);
  return true;
}

/**
 * Picks an option by value or label. The list that a select opens is outside the page, where no event reaches.
 * @param {string} selector
 * @param {string} wanted
 */
export function choose(selector, wanted) {
  const select = find(selector);
  const option = [...select.options].find(({ value, label }) => value === wanted || label === wanted);
  if (!option) {
    throw new Error("there is no such option");
  }
  option.selected = true;
  for (const type of ["input", "change"]) {
    select.dispatchEvent(new Event(type, { bubbles: true }));
  }
}

/**
 * Where an element lies on the whole page.
 * @param {string} selector
 */
export function area(selector) {
  const { left, top, width, height } = find(selector).getBoundingClientRect();
  return { x: left + scrollX, y: top + scrollY, width, height, scale: 1 };
}
