// Finding and filling the markup that the server wrote. Text only ever goes in as text.

/**
 * @param {string} selector
 * @param {ParentNode} [root]
 * @returns {HTMLElement}
 */
export function find(selector, root = document) {
  const element = root.querySelector(selector);
  if (!element) {
    throw new Error(`the page has no ${selector}`);
  }
  return /** @type {HTMLElement} */ (element);
}

/**
 * @param {string} selector
 * @param {ParentNode} [root]
 */
export function findAll(selector, root = document) {
  return /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);
}

/**
 * Copies a template, and fills each element whose data-slot is named.
 * @param {string} name
 * @param {Record<string, string | number>} [slots]
 */
export function cloneTemplate(name, slots = {}) {
  const template = /** @type {HTMLTemplateElement} */ (find(`#${name}-template`));
  const element = /** @type {HTMLElement} */ (find("*", template.content).cloneNode(true));
  for (const [slot, text] of Object.entries(slots)) {
    const selector = `[data-slot="${slot}"]`;
    setText(element.matches(selector) ? element : find(selector, element), text);
  }
  return element;
}

/**
 * Leaves an unchanged text alone, so that a screen reader does not repeat it.
 * @param {HTMLElement} element
 * @param {string | number} text
 */
export function setText(element, text) {
  if (element.textContent !== String(text)) {
    element.textContent = String(text);
  }
}

/**
 * Setting `hidden` to the value that it has would make the browser style the element again.
 * @param {string} selector
 * @param {unknown} shown
 */
export function showIf(selector, shown) {
  const element = find(selector);
  element.toggleAttribute("hidden", !shown);
  return element;
}

/**
 * Fades an answer in, so that an answer that repeats the last is still seen to arrive.
 * @param {HTMLElement} element
 */
export function fadeIn(element) {
  element.animate({ opacity: [0.2, 1] }, 200);
}

/** Waits for the next frame to be on the screen. A page that is out of view has no frames, and waits a moment. */
export function painted() {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, 200);
  });
}

/** @type {WeakMap<HTMLElement, string>} */
const drawn = new WeakMap();

/**
 * Redraws a list only if it would look different: replacing a button under a thumb loses the tap.
 * @template T
 * @param {HTMLElement} list
 * @param {T[]} items
 * @param {(item: T, index: number, old?: HTMLElement) => HTMLElement} draw may change the old element and return it
 */
export function drawList(list, items, draw) {
  const looks = items.map((item) => JSON.stringify(item));
  const children = /** @type {HTMLElement[]} */ ([...list.children]);
  items.forEach((item, index) => {
    const old = children[index];
    if (old && drawn.get(old) === looks[index]) {
      return;
    }
    const element = draw(item, index, old);
    drawn.set(element, looks[index]);
    if (element === old) {
      return;
    }
    const focused = old === document.activeElement;
    old ? old.replaceWith(element) : list.append(element);
    if (focused) {
      element.focus();
    }
  });
  for (const surplus of children.slice(items.length)) {
    surplus.remove();
  }
}

/**
 * Handles clicks on the elements that match, also on elements that are drawn later.
 * @param {string} selector
 * @param {(data: DOMStringMap) => void} action gets the data attributes of the element
 */
export function onTap(selector, action) {
  document.addEventListener("click", ({ target }) => {
    const element = target instanceof Element ? target.closest(selector) : null;
    if (element instanceof HTMLElement) {
      action(element.dataset);
    }
  });
}
