// The mouse, the wheel and fingers on the canvas.

const PINCH_A_NOTCH = 1.35;
// What one notch of a wheel scrolls in each `deltaMode`: pixels, lines and pages.
const NOTCH = [100, 3, 1];
// Wheels differ, so one event of at least this share of that is a whole notch.
const LEAST_NOTCH = 0.33;
// A Mac reports a notch as a multiple of this many pixels, which grows with the wheel's speed.
const MAC_NOTCH = 4.000244;

// The canvas's pixel under a pointer.
function canvasPoint({ clientX, clientY }) {
  const { left, top, width } = canvas.getBoundingClientRect();
  const scale = canvas.width / width;
  return [Math.floor((clientX - left) * scale), Math.floor((clientY - top) * scale)];
}

// How far a wheel event turns the wheel, in notches. It is often a fraction.
function notchesOf(event) {
  // Firefox reports lines only if `deltaMode` is read before `deltaY`.
  const { deltaMode, deltaY, ctrlKey } = event;
  const multiple = Math.abs(deltaY) / MAC_NOTCH;
  const isMacNotch =
    deltaMode === WheelEvent.DOM_DELTA_PIXEL &&
    !Number.isInteger(deltaY) &&
    Math.abs(multiple / Math.round(multiple) - 1) < 1e-6;
  if (isMacNotch) return -Math.sign(deltaY);
  // A pinch on a touchpad comes with Ctrl, in much smaller amounts.
  const notches = (-deltaY / NOTCH[deltaMode]) * (ctrlKey ? 4 : 1);
  const isWholeNotch = !ctrlKey && Math.abs(notches) >= LEAST_NOTCH;
  return isWholeNotch ? Math.sign(notches) : Math.max(-1, Math.min(1, notches));
}

function useWheel(page) {
  let turned = 0;
  const turn = (event) => {
    // With the inspector closed there is nothing to zoom, and the wheel scrolls the page.
    if (!isInspecting()) return;
    event.preventDefault();
    turned += notchesOf(event);
    // The slack lets fractions that add up to a notch count as one.
    const whole = Math.trunc(turned * 1.001);
    turned -= whole;
    page.point(...canvasPoint(event));
    page.wheel(whole);
  };
  canvas.addEventListener("wheel", turn, { passive: false });
}

function usePointers(page) {
  const fingers = new Map();
  let pinchedSpread;
  const point = (event) => page.point(...canvasPoint(event));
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
