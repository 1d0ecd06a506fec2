// Making each tap count exactly once.

const withinMillis = 300;
const withinPixels = 24;

/**
 * A double tap is one tap. Its second half would land on whatever the first half brought up. Only a key
 * marked data-repeats, such as a digit, counts twice.
 */
export function ignoreDoubleTaps() {
  let byTouch = false;
  /** @type {Element | undefined} */
  let repeating;
  let last = { at: -withinMillis, x: 0, y: 0 };
  addEventListener("pointerdown", (event) => (byTouch = event.pointerType !== "mouse"), true);
  addEventListener(
    "click",
    (event) => {
      const pressed = event.target instanceof Element && event.target.closest("button");
      // A key press, or a script's click, has no count.
      if (!pressed || event.detail === 0) {
        return;
      }
      const soon = event.timeStamp - last.at < withinMillis;
      const near = Math.hypot(event.clientX - last.x, event.clientY - last.y) < withinPixels;
      if (soon && pressed !== repeating && (byTouch ? near : event.detail > 1)) {
        event.preventDefault();
        event.stopPropagation();
        return;
      }
      repeating = pressed.hasAttribute("data-repeats") ? pressed : undefined;
      last = { at: event.timeStamp, x: event.clientX, y: event.clientY };
    },
    true,
  );
}

/** Redraws that are deferred until the pointer is released. @type {Set<() => void> | undefined} */
let held;

/**
 * Redraws now, or once the control that is being pressed has had its click. A control that is replaced or moved
 * between press and release is never clicked.
 * @param {() => void} redraw
 */
export function betweenTaps(redraw) {
  held ? held.add(redraw) : redraw();
}

function release() {
  const due = held ?? [];
  held = undefined;
  for (const redraw of due) {
    redraw();
  }
}

let releasing = 0;
addEventListener("pointerdown", ({ button, target }) => {
  clearTimeout(releasing);
  if (button === 0 && target instanceof Element && target.closest("a, button, summary")) {
    held ??= new Set();
  } else {
    release();
  }
});
// A click reaches the window last, so its handlers have run and their result can be drawn at once.
// Only the browser's own action comes later, and that action needs its form or summary still in the page.
addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("form, [form], summary")) {
    setTimeout(release);
  } else {
    release();
  }
});
// A form that a script has taken needs nothing more, and a timer would let one frame of the old state through.
addEventListener("submit", (event) => event.defaultPrevented && release());
for (const name of ["pointerup", "pointercancel"]) {
  addEventListener(name, () => (releasing = setTimeout(release, 100)));
}
