// A double tap is one tap. Its second half would land on whatever the first half brought up.

const withinMillis = 300;
const withinPixels = 24;

export function ignoreDoubleTaps() {
  let byTouch = false;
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
      if (soon && (byTouch ? near : event.detail > 1)) {
        event.preventDefault();
        event.stopPropagation();
        return;
      }
      last = { at: event.timeStamp, x: event.clientX, y: event.clientY };
    },
    true,
  );
}
