// Keeps the screen on. The wake lock needs HTTPS; without HTTPS a playing video has the same effect.

/** @type {WakeLockSentinel | undefined} */
let lock;
/** @type {HTMLVideoElement | undefined} */
let video;
let wanted = false;

/** Keeps the screen on while the page is in view, or lets it sleep again. */
export function keepAwake(on = true) {
  if (on !== wanted) {
    wanted = on;
    apply();
  }
}

async function apply() {
  if (!wanted) {
    video?.pause();
    lock?.release();
  } else if (document.visibilityState !== "visible") {
    return;
  } else if (!navigator.wakeLock) {
    video ??= addVideo();
    video?.play().catch(() => {});
  } else if (!lock || lock.released) {
    lock = await navigator.wakeLock.request("screen").catch(() => undefined);
  }
}

/**
 * A muted video file keeps the screen on only if it fills much of the screen. A stream works at any size, and has
 * nothing to load.
 */
function addVideo() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
  const context = "captureStream" in canvas && canvas.getContext("2d");
  if (!context) {
    return undefined;
  }
  const element = Object.assign(document.createElement("video"), {
    id: "keep-awake",
    muted: true,
    playsInline: true,
  });
  element.srcObject = canvas.captureStream();
  element.setAttribute("aria-hidden", "true");
  element.style.cssText = "position:fixed;top:0;left:0;width:1px;height:1px;pointer-events:none";
  // A stream plays only once it has a frame, and a canvas gives a frame only when it is drawn on.
  element.onplay = () => context.fillRect(0, 0, 2, 2);
  document.body.append(element);
  return element;
}

// WebKit allows the lock and the video only after a tap, and every browser ends both when the page is hidden.
addEventListener("click", apply);
document.addEventListener("visibilitychange", apply);
