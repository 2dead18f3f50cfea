// The mouse, fingers on the game, and the keys that a touch screen shows.
/* global byId, countNotches, pixelUnder */
/* exported useMouse, useTouchKeys */

// The bit of `buttons` for the left, the middle and the right button.
const BUTTON_BITS = [1, 4, 2];

// The first finger on the game is the mouse, with its left button down.
function useMouse(display, keyboard) {
  const { canvas } = display;
  const room = byId("room");
  let finger;
  let lastPixel = "away";
  let lastButtons = 0;
  const moveTo = (pixel) => {
    if (pixel !== lastPixel) display.send("mouse", pixel);
    lastPixel = pixel;
  };
  const follow = (event) => {
    if (event.type === "pointerdown") finger ??= event.pointerId;
    if (finger !== undefined && event.pointerId !== finger) return;
    const [x, y] = pixelUnder(canvas, event);
    const isInside = x >= 0 && y >= 0 && x < canvas.width && y < canvas.height;
    if (event.type !== "pointercancel") moveTo(isInside ? `${x} ${y}` : "away");
    // While one button is down, a change of another comes only as a move.
    BUTTON_BITS.forEach((bit, button) => {
      if (event.buttons & ~lastButtons & bit) keyboard.press(`button${button}`, `button${button}`);
      if (lastButtons & ~event.buttons & bit) keyboard.release(`button${button}`);
    });
    lastButtons = event.buttons;
    if (event.buttons === 0) finger = undefined;
  };
  for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"]) {
    room.addEventListener(type, follow);
  }
  room.addEventListener("pointerdown", ({ pointerId }) => {
    room.setPointerCapture(pointerId);
    window.focus();
  });
  // A finger that is lifted leaves the mouse where it was.
  room.addEventListener("pointerleave", (event) => event.pointerType === "touch" || moveTo("away"));
  // The middle button would start the browser's own scrolling.
  room.addEventListener("mousedown", (event) => event.button === 1 && event.preventDefault());
  room.addEventListener("contextmenu", (event) => event.preventDefault());
  const turn = (event) => {
    // Ctrl and the wheel zoom the browser.
    if (event.ctrlKey) return;
    event.preventDefault();
    const notches = countNotches(event);
    if (notches !== 0) display.send("wheel", notches);
  };
  room.addEventListener("wheel", turn, { passive: false });
}

// The arrows that a finger holds. In a corner of the cross, it holds two.
function arrowsUnder({ clientX, clientY }) {
  const { left, top, width, height } = byId("arrows").getBoundingClientRect();
  const third = (share, before, after) => (share < 0.36 ? [before] : share > 0.64 ? [after] : []);
  const across = third((clientX - left) / width, "left", "right");
  return [...across, ...third((clientY - top) / height, "up", "down")];
}

function keysUnder({ clientX, clientY }) {
  const name = document.elementFromPoint(clientX, clientY)?.closest("#keys button")?.dataset.key;
  return name ? [name] : [];
}

// Each finger holds its own keys, and can slide from one key to another.
function useTouchKeys(keyboard, names) {
  for (const name of names) {
    const button = Object.assign(document.createElement("button"), { textContent: name });
    button.dataset.key = name;
    byId("keys").append(button);
  }
  const show = () => document.body.classList.add("touch");
  if (matchMedia("(pointer: coarse)").matches) show();
  addEventListener("pointerup", ({ pointerType }) => pointerType === "touch" && show());

  const fingers = new Map();
  const hold = (finger, wanted) => {
    const held = fingers.get(finger) ?? [];
    for (const name of held) if (!wanted.includes(name)) keyboard.release(`${finger} ${name}`);
    for (const name of wanted.filter((name) => !held.includes(name))) {
      const text = name === "space" ? " " : name;
      keyboard.press(`${finger} ${name}`, name, text.length === 1 ? text : undefined);
    }
    fingers.set(finger, wanted);
    const all = [...fingers.values()].flat();
    for (const button of document.querySelectorAll(".pad button")) {
      button.classList.toggle("held", all.includes(button.dataset.key));
    }
  };
  for (const [pad, under] of [
    [byId("arrows"), arrowsUnder],
    [byId("keys"), keysUnder],
  ]) {
    pad.addEventListener("pointerdown", (event) => {
      pad.setPointerCapture(event.pointerId);
      hold(event.pointerId, under(event));
    });
    pad.addEventListener("pointermove", (event) => {
      if (fingers.has(event.pointerId)) hold(event.pointerId, under(event));
    });
    for (const type of ["pointerup", "pointercancel"]) {
      pad.addEventListener(type, ({ pointerId }) => {
        hold(pointerId, []);
        fingers.delete(pointerId);
      });
    }
    pad.addEventListener("contextmenu", (event) => event.preventDefault());
  }
}
