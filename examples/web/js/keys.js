// The keyboard, and the buttons that stand in for it.
/* global byId, focusScene, keyName, make, say, wasm_bindgen */
/* exported useKeys, useButtons */

// Every other key is left to the browser, so that Home, End, Space and the like scroll the page.
// The inspector's keys are passed on even while it is closed, since an I may be about to open it.
const SCENE_KEYS = /^(left|right|up|down|kp[2468]|shift|enter|escape|[imsnpdhwqtfb])$/;
const ZOOM_KEYS = { "+": "pageup", "=": "pageup", "-": "pagedown" };
// A finger must rest on an arrow for this long to hold it down. A swipe has left by then.
const HOLD_MS = 200;

// Whether the focus was last moved by Tab, and not by a click or by the address.
let isReachedByTab = false;

// The keys belong to the scene, unless the user went by keyboard to a control that needs this one.
function controlNeeds({ target, key }) {
  if (!isReachedByTab) return false;
  if (target.matches("select")) return key !== "Shift";
  if (target.matches("#grid button") && key.startsWith("Arrow")) return true;
  return key === "Enter" && target.matches("button, input, summary");
}

function useKeys(page, clock) {
  addEventListener("pointerdown", () => (isReachedByTab = false));
  // A key is released under the name with which it was pressed, whatever Shift did meanwhile.
  const held = new Map();
  addEventListener("keydown", (event) => {
    if (event.key === "Tab") isReachedByTab = true;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "F1" || (event.key === "Escape" && byId("keys").open)) {
      event.preventDefault();
      byId("keys").open = !byId("keys").open;
      return (byId("keys").open ? byId("keys") : document.body).scrollIntoView();
    }
    if (controlNeeds(event)) return;
    const zoom = ZOOM_KEYS[event.key];
    const name = zoom ?? keyName(event);
    if (zoom || SCENE_KEYS.test(name)) {
      event.preventDefault();
      page.key(name, true);
      if (!event.repeat) clock.notePress(name);
      held.set(event.code, name);
    }
  });
  addEventListener("keyup", ({ code }) => {
    if (held.has(code)) page.key(held.get(code), false);
    held.delete(code);
  });
  addEventListener("blur", () => page.lose_focus());

  for (const [keys, action] of JSON.parse(wasm_bindgen.Page.inspector_keys())) {
    byId("inspector-keys").append(make("dt", {}, keys), make("dd", {}, action));
  }
}

function useButtons(page, clock) {
  const fine = byId("fine");
  const isFine = () => fine.getAttribute("aria-pressed") === "true";
  fine.onclick = () => fine.setAttribute("aria-pressed", !isFine());
  byId("dismiss").onclick = () => say();
  // A click with no `detail` comes from the keyboard, whose user wants the focus to stay.
  addEventListener("click", ({ target, detail }) => {
    if (detail > 0 && target.closest("button, summary")) focusScene();
  });

  for (const button of document.querySelectorAll("[data-key]")) {
    const isArrow = button.classList.contains("arrow");
    let held = [];
    let wasHeld = false;
    let timer;
    const press = () => {
      held = [...(isArrow && isFine() ? ["shift"] : []), ...button.dataset.key.split("+")];
      for (const name of held) page.key(name, true);
      clock.notePress(held.at(-1));
    };
    const release = () => {
      clearTimeout(timer);
      for (const name of held.splice(0)) page.key(name, false);
    };
    button.addEventListener("click", ({ detail }) => {
      if (wasHeld && detail > 0) return;
      press();
      release();
    });
    if (!isArrow) continue;

    button.addEventListener("pointerdown", ({ pointerId, pointerType, button: which }) => {
      if (which !== 0) return;
      wasHeld = false;
      button.setPointerCapture(pointerId);
      const hold = () => {
        wasHeld = true;
        press();
      };
      if (pointerType === "touch") timer = setTimeout(hold, HOLD_MS);
      else hold();
    });
    button.addEventListener("lostpointercapture", release);
    button.addEventListener("contextmenu", (event) => event.preventDefault());
  }
}
