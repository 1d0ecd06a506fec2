// A projected page shows its controls only while the mouse moves, or while Tab moves through the controls.

const lingerMillis = 3000;

export function showControlsOnDemand() {
  const { classList } = document.body;
  let timer = 0;
  for (const name of ["pointermove", "pointerdown"]) {
    addEventListener(name, () => {
      classList.add("pointing");
      classList.remove("tabbing");
      clearTimeout(timer);
      timer = window.setTimeout(() => classList.remove("pointing"), lingerMillis);
    });
  }
  addEventListener("keydown", ({ key }) => {
    if (key === "Tab") {
      classList.add("tabbing");
    }
  });
}
