// What a game's page shares with the inspector's page, which is in examples/web.
/* exported byId, fromBase64, unpack, keyName, pixelUnder, countNotches */

const byId = (id) => document.getElementById(id);

function fromBase64(text) {
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let place = 0; place < bytes.length; place++) bytes[place] = letters.charCodeAt(place);
  return bytes;
}

// The bytes that an element holds, as gzip in base64.
async function unpack(element) {
  const packed = new Blob([fromBase64(element.textContent)]).stream();
  const unpacked = new Response(packed.pipeThrough(new DecompressionStream("gzip")));
  return new Uint8Array(await unpacked.arrayBuffer());
}

// The places whose names in src/key_names.rs are not just their own in lower case.
const PLACE_NAMES = {
  Quote: "apostrophe",
  Equal: "equals",
  BracketLeft: "leftbracket",
  BracketRight: "rightbracket",
  NumpadDecimal: "kpperiod",
  NumpadDivide: "kpslash",
  NumpadMultiply: "kpstar",
  NumpadSubtract: "kpminus",
  NumpadAdd: "kpplus",
  NumpadEnter: "enter",
};

// The name that src/key_names.rs gives the key of an event. A key goes by what the layout calls
// it. If that is no Latin letter, digit or plain sign, it goes by its place on a US keyboard.
function keyName({ key, code, shiftKey }) {
  const place = PLACE_NAMES[code] ?? code.replace(/^(Key|Digit)/, "").replace("Numpad", "kp");
  const isPlain = /^[a-z]$/i.test(key) || (!shiftKey && /^[\d,./\\;'`=[\]-]$/.test(key));
  const isNamed = key.length > 1 && key !== "Dead" && key !== "Process";
  const name = !code.startsWith("Numpad") && (isPlain || isNamed) ? key : place;
  return name.replace("Arrow", "").replace("Control", "ctrl").toLowerCase();
}

// The canvas's pixel under a pointer.
function pixelUnder(canvas, { clientX, clientY }) {
  const { left, top, width } = canvas.getBoundingClientRect();
  const scale = canvas.width / width;
  return [Math.floor((clientX - left) * scale), Math.floor((clientY - top) * scale)];
}

// What one notch of a wheel scrolls in each `deltaMode`: pixels, lines and pages.
const NOTCH = [100, 3, 1];
// Wheels differ, so one event of at least this share of that is a whole notch.
const LEAST_NOTCH = 0.33;
// A Mac reports a notch as a multiple of this many pixels, which grows with the wheel's speed.
const MAC_NOTCH = 4.000244;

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

let partOfNotch = 0;

// The whole notches that a wheel event completes.
function countNotches(event) {
  partOfNotch += notchesOf(event);
  // The slack lets fractions that add up to a notch count as one.
  const whole = Math.trunc(partOfNotch * 1.001);
  partOfNotch -= whole;
  return whole;
}
