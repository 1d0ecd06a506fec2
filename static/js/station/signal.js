// Beeps and vibration. Browsers allow neither until the page has been tapped, and iOS has no vibration.

/** The milliseconds of each beep and of the silence between, as navigator.vibrate takes them. */
const patterns = {
  start: [700],
  warning: [200, 150, 200],
  end: [600, 200, 600, 200, 1200],
};
const pitchHertz = 1760;

let tapped = false;
/** @type {AudioContext | undefined} */
let audio;

/** Call this in a tap. iOS suspends the sound again whenever the phone is locked. */
export function allowSignals() {
  tapped = true;
  if (window.AudioContext && audio?.state !== "running") {
    audio ??= new AudioContext();
    audio.resume().catch(() => {});
  }
}

/** @param {keyof typeof patterns} name */
export function signal(name) {
  if (tapped) {
    navigator.vibrate?.(patterns[name]);
  }
  // A suspended context would keep the beeps, and play them at the next tap.
  if (audio?.state !== "running") {
    return;
  }
  let at = audio.currentTime;
  for (const [index, millis] of patterns[name].entries()) {
    if (index % 2 === 0) {
      const beep = audio.createOscillator();
      beep.frequency.value = pitchHertz;
      beep.connect(audio.destination);
      beep.start(at);
      beep.stop(at + millis / 1000);
    }
    at += millis / 1000;
  }
}
