// The mouse, the wheel and fingers on the canvas.
/* global canvas, countNotches, isInspecting, pixelUnder */
/* exported useWheel, usePointers */

const PINCH_A_NOTCH = 1.35;

function useWheel(page) {
  const turn = (event) => {
    // With the inspector closed there is nothing to zoom, and the wheel scrolls the page.
    if (!isInspecting()) return;
    event.preventDefault();
    page.point(...pixelUnder(canvas, event));
    page.wheel(countNotches(event));
  };
  canvas.addEventListener("wheel", turn, { passive: false });
}

function usePointers(page) {
  const fingers = new Map();
  let pinchedSpread;
  const point = (event) => page.point(...pixelUnder(canvas, event));
  const pinch = () => {
    const [a, b] = fingers.values();
    const spread = Math.max(1, Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY));
    pinchedSpread ??= spread;
    const notches = Math.trunc(Math.log(spread / pinchedSpread) / Math.log(PINCH_A_NOTCH));
    if (notches === 0) return;
    point({ clientX: (a.clientX + b.clientX) / 2, clientY: (a.clientY + b.clientY) / 2 });
    page.wheel(notches);
    pinchedSpread = spread;
  };

  canvas.addEventListener("pointerdown", (event) => {
    // The middle button would otherwise start the browser's own scrolling.
    if (event.button === 1) event.preventDefault();
    if (!isInspecting()) return;
    canvas.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, event);
    if (fingers.size > 1) {
      // The second finger starts a pinch, which ends the first one's drag.
      page.lose_focus();
      return pinch();
    }
    point(event);
    page.button(event.button, true);
  });
  canvas.addEventListener("mousedown", (event) => event.button === 1 && event.preventDefault());
  canvas.addEventListener("pointermove", (event) => {
    if (fingers.has(event.pointerId)) fingers.set(event.pointerId, event);
    if (fingers.size > 1) pinch();
    else if (isInspecting()) point(event);
    // While one button is down, the release of another comes only as a move.
    [1, 4, 2].forEach((bit, button) => {
      if (event.button === button && !(event.buttons & bit)) page.button(button, false);
    });
  });
  for (const type of ["pointerup", "pointercancel"]) {
    canvas.addEventListener(type, ({ pointerId }) => {
      fingers.delete(pointerId);
      pinchedSpread = undefined;
      for (const button of [0, 1, 2]) page.button(button, false);
    });
  }
  canvas.addEventListener("pointerleave", () => page.point_away());
  canvas.addEventListener("contextmenu", (event) => isInspecting() && event.preventDefault());
}
