// A reload without the server loses the page, and iOS ignores the style that turns pull-to-refresh off.

/** A thumb moves this far in a tap, which cancelling the move would lose. */
const tapPixels = 6;

/** Cancels a downward drag that would reach the document, because nothing under the finger can scroll up. */
export function preventPullToRefresh() {
  let from = 0;
  let scrolls = false;
  addEventListener("touchstart", (event) => {
    from = event.touches[0].clientY;
    scrolls = event.composedPath().some((part) => part instanceof Element && part.scrollTop > 0);
  });
  addEventListener(
    "touchmove",
    (event) => {
      const zooms = event.touches.length > 1 || (window.visualViewport?.scale ?? 1) > 1;
      if (!scrolls && !zooms && event.cancelable && event.touches[0].clientY - from > tapPixels) {
        event.preventDefault();
      }
    },
    { passive: false },
  );
}
