// Gathers input for the Rust `Page` and shows its frames. Nothing here knows of ships or edges.

const STEP_MS = 1000 / 60;
// After a pause, such as in a hidden tab, no more than this is caught up.
const LONGEST_GAP_MS = 250;
// Browsers refuse to rewrite the address many times a second.
const ADDRESS_MS = 400;
const MAX_FILE_MIB = 64;
const WHEEL_PIXELS_A_NOTCH = 100;
const PINCH_A_NOTCH = 1.35;

const canvas = document.querySelector("canvas");
const byId = (id) => document.getElementById(id);
const say = (text) => (byId("message").textContent = text);

async function start() {
  const packed = Uint8Array.from(atob(byId("module").textContent), (byte) => byte.charCodeAt(0));
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  await wasm_bindgen({ module_or_path: await new Response(unpacked).arrayBuffer() });
  const page = new wasm_bindgen.Page();
  fitCanvas();
  addEventListener("resize", fitCanvas);
  useKeys(page);
  useButtons(page);
  usePointers(page);
  useFiles(page);
  run(page, useAddress(page));
}

// `change` gives warnings or throws an error, and either is text to show.
function attempt(change) {
  try {
    return change();
  } catch (error) {
    return String(error);
  }
}

// Where there is room, each pixel of the frame gets a whole number of the screen's.
function fitCanvas() {
  const room = document.documentElement.clientWidth;
  const most = Math.floor((room * devicePixelRatio) / canvas.width);
  const scale = Math.max(1, Math.min(most, Math.round(devicePixelRatio)));
  canvas.style.width =
    room < canvas.width ? "100%" : `${(scale * canvas.width) / devicePixelRatio}px`;
}

// Steps follow the clock and not the screen, so the speed is the same at any refresh rate.
function run(page, updateAddress) {
  const context = canvas.getContext("2d");
  let last;
  let owed = 0;
  const tick = (now) => {
    owed += Math.min(now - (last ?? now), LONGEST_GAP_MS);
    last = now;
    // A millisecond's slack keeps a 60 Hz screen at one step a frame despite its timer's jitter.
    for (; owed > STEP_MS - 1; owed -= STEP_MS) page.step();
    const pixels = page.new_frame();
    if (pixels) {
      context.putImageData(new ImageData(new Uint8ClampedArray(pixels.buffer), canvas.width), 0, 0);
      const isInspecting = page.fragment().split("&").includes("inspect");
      for (const button of byId("inspector-buttons").children) button.disabled = !isInspecting;
      updateAddress();
    }
    if (page.take_screenshot_request()) {
      Object.assign(document.createElement("a"), {
        href: canvas.toDataURL(),
        download: "retroblit.png",
      }).click();
    }
    requestAnimationFrame(tick);
  };
  requestAnimationFrame(tick);
}

// Gives a function to call when the scene may have changed.
function useAddress(page) {
  let written;
  let timer;
  const read = () => {
    // This undoes percent signs, and leaves a stray one for the page to complain of.
    const parts = [...new URLSearchParams(location.hash.slice(1))];
    const fragment = parts.map(([name, value]) => (value ? `${name}=${value}` : name)).join("&");
    say(attempt(() => page.open(fragment)));
    // The address is left as it was typed until the scene changes, so a slip in it can be mended.
    written = page.fragment();
    byId("key").value = new URLSearchParams(written).get("key") ?? "000000";
  };
  const write = () => {
    timer = undefined;
    if (page.fragment() !== written) {
      written = page.fragment();
      history.replaceState(null, "", `#${written}`);
    }
  };
  read();
  addEventListener("hashchange", read);
  byId("key").addEventListener("change", ({ target }) => {
    const kept = page
      .fragment()
      .split("&")
      .filter((part) => !part.startsWith("pair="));
    say(attempt(() => page.open([...kept, `key=${target.value}`].join("&"))));
    target.blur();
  });
  return () => (timer ??= setTimeout(write, ADDRESS_MS));
}

// The name that scripts give a key. On a layout with no Latin letters it goes by its place.
function keyName({ key, code }) {
  if (/^Numpad\d$/.test(code)) return `kp${code.at(-1)}`;
  if (code.startsWith("Key") && !/^[\x20-\x7e]$/.test(key)) return code.at(-1).toLowerCase();
  return key.replace("Arrow", "").toLowerCase();
}

function useKeys(page) {
  // A key is released under the name with which it was pressed, whatever Shift did meanwhile.
  const held = new Map();
  addEventListener("keydown", (event) => {
    const name = keyName(event);
    const isForControl =
      event.target.matches("select") || (name === "enter" && event.target !== document.body);
    const isForBrowser =
      event.ctrlKey || event.metaKey || event.altKey || /^(tab|f([2-9]|1\d))$/.test(name);
    if (isForControl || isForBrowser) return;
    if (page.key(name, true)) {
      held.set(event.code, name);
      event.preventDefault();
    }
    if (event.key.length === 1) page.text(event.key);
  });
  addEventListener("keyup", ({ code }) => {
    if (held.has(code)) page.key(held.get(code), false);
    held.delete(code);
  });
  addEventListener("blur", () => page.lose_focus());
}

function useButtons(page) {
  let isFine = false;
  byId("fine").addEventListener("click", ({ target }) => {
    isFine = !isFine;
    target.setAttribute("aria-pressed", isFine);
  });
  for (const button of document.querySelectorAll("[data-key]")) {
    let held = [];
    const press = () => {
      const isArrow = /^(left|right|up|down)$/.test(button.dataset.key);
      held = [...(isFine && isArrow ? ["shift"] : []), ...button.dataset.key.split("+")];
      for (const name of held) page.key(name, true);
    };
    const release = () => {
      for (const name of held.splice(0)) page.key(name, false);
    };
    button.addEventListener("pointerdown", (event) => {
      button.setPointerCapture(event.pointerId);
      press();
    });
    button.addEventListener("lostpointercapture", release);
    button.addEventListener("contextmenu", (event) => event.preventDefault());
    // A click with no pointer comes from the keyboard or a screen reader.
    button.addEventListener("click", ({ detail }) => {
      if (detail === 0) {
        press();
        release();
      }
    });
  }
}

function usePointers(page) {
  const fingers = new Map();
  let pinchedSpread;
  let wheelPixels = 0;
  const point = ({ clientX, clientY }) => {
    const { left, top, width } = canvas.getBoundingClientRect();
    const scale = canvas.width / width;
    page.point(Math.floor((clientX - left) * scale), Math.floor((clientY - top) * scale));
  };
  const releaseButtons = () => {
    for (const button of [0, 1, 2]) page.button(button, false);
  };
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
  canvas.addEventListener("pointermove", (event) => {
    if (fingers.has(event.pointerId)) fingers.set(event.pointerId, event);
    if (fingers.size > 1) pinch();
    else point(event);
  });
  for (const type of ["pointerup", "pointercancel"]) {
    canvas.addEventListener(type, ({ pointerId }) => {
      fingers.delete(pointerId);
      pinchedSpread = undefined;
      releaseButtons();
    });
  }
  canvas.addEventListener("pointerleave", () => page.point_away());
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener(
    "wheel",
    (event) => {
      // With the inspector closed there is nothing to zoom, and the wheel scrolls the page.
      if (byId("inspector-buttons").children[0].disabled) return;
      event.preventDefault();
      const isInPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
      wheelPixels -= isInPixels ? event.deltaY : Math.sign(event.deltaY) * WHEEL_PIXELS_A_NOTCH;
      const notches = Math.trunc(wheelPixels / WHEEL_PIXELS_A_NOTCH);
      wheelPixels -= notches * WHEEL_PIXELS_A_NOTCH;
      point(event);
      page.wheel(notches);
    },
    { passive: false },
  );
}

function useFiles(page) {
  // A picture replaces its ship's outline, so an outline that comes with one goes last.
  const isOutline = (file) => /\.(txt|json)$/i.test(file.name);
  const load = async (ship, files) => {
    const messages = [];
    for (const file of [...files].sort((a, b) => isOutline(a) - isOutline(b))) {
      messages.push(await loadFile(page, ship, file));
    }
    say(messages.filter(Boolean).join("\n"));
  };
  for (const input of document.querySelectorAll("input[type=file]")) {
    input.addEventListener("change", async () => {
      await load(Number(input.closest("[data-ship]").dataset.ship), input.files);
      // So that the same file can be chosen again once it is mended, and the keys fly the ship.
      input.value = "";
      input.blur();
    });
  }
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    load(Number(event.target.closest("[data-ship]")?.dataset.ship ?? 0), event.dataTransfer.files);
  });
}

async function loadFile(page, ship, file) {
  if (file.size > MAX_FILE_MIB << 20) {
    return `${file.name}: the page takes files of up to ${MAX_FILE_MIB} MiB; use a smaller one`;
  }
  let bytes;
  try {
    bytes = new Uint8Array(await file.arrayBuffer());
  } catch {
    return `${file.name}: it cannot be read; choose an ordinary file, not a folder`;
  }
  return attempt(() => page.load(ship, file.name, bytes));
}

start().catch((error) => say(`The page could not start (${error}); try a newer browser.`));
