// Starts the Rust `Page`, keeps its clock and the address, and shows its frames.
/* global ShipBoxes, byId, canvas, isInspecting, make, paint, say, showFindings, unpack, useButtons,
   useGrid, useKeys, usePointers, useSight, useWheel, wasm_bindgen */

const STEP_MS = 1000 / 60;
// After a longer pause, as in a hidden tab or while the page starts, nothing is caught up.
const LONGEST_GAP_MS = 100;
// Browsers refuse to rewrite the address many times a second. So after a few quick writes, each
// waits this long.
const ADDRESS_MS = 400;
const QUICK_WRITES = 8;
// In a larger room than this, each of the inspector's pixels takes two or more of the page's.
const LARGEST_CANVAS = 1600;

async function start() {
  await wasm_bindgen({ module_or_path: await unpack(byId("module")) });
  const page = new wasm_bindgen.Page();
  const fitCanvas = useRoom(page);
  const noticeChange = useAddress(page);
  const clock = run(page, () => {
    const frame = page.new_frame();
    if (!frame) return;
    paint(canvas, frame.width, frame.rgba);
    frame.free();
    noticeChange();
    showFindings(JSON.parse(page.view()));
    fitCanvas();
  });
  useKeys(page, clock);
  useButtons(page, clock);
  usePointers(page);
  useWheel(page);
  useGrid(page);
  useSight(page);
}

// Steps follow the clock and not the screen, so the speed is the same at any refresh rate.
function run(page, show) {
  let last;
  let owed = 0;
  const tick = (now) => {
    const gap = now - (last ?? now);
    owed += gap > LONGEST_GAP_MS ? STEP_MS : gap;
    last = now;
    // A millisecond's slack keeps a 60 Hz screen at one step a frame despite its timer's jitter.
    for (; owed > STEP_MS - 1; owed -= STEP_MS) page.step();
    show();
    // Opening the inspector changes the canvas's room, and so calls for another frame at once.
    show();
    if (page.take_screenshot_request()) {
      make("a", { href: canvas.toDataURL(), download: "retroblit.png" }).click();
    }
    requestAnimationFrame(tick);
  };
  requestAnimationFrame(tick);
  return {
    notePress(name) {
      // The time before an arrow was pressed must not move the ship.
      if (/^(left|right|up|down|kp\d)$/.test(name)) {
        last = undefined;
        return;
      }
      // Any other key acts at once, so that the address has its change before a reload can come.
      page.step();
      show();
    },
  };
}

// Gives a function that fits the canvas to its room. The demo's 800x600 frame is scaled to fit. The
// inspector is drawn at the room's own size, so its dots and names are as large on any screen.
function useRoom(page) {
  let drawnFor;
  const fit = () => {
    const [width, height] = [byId("scene").clientWidth, byId("scene").clientHeight];
    let scale = Math.ceil(Math.max(width, height, 1) / LARGEST_CANVAS);
    const size = [width, height].map((side) => Math.max(100, Math.floor(side / scale)));
    if (String(size) !== drawnFor) page.resize(...size);
    drawnFor = String(size);
    if (!isInspecting()) {
      scale = Math.min(width / canvas.width, height / canvas.height);
      // A whole number of the screen's pixels is sharper, so it is worth a little room.
      const sharp = Math.floor(scale * devicePixelRatio) / devicePixelRatio;
      if (sharp >= Math.min(1, 0.8 * scale)) scale = sharp;
    }
    const screenPixels = scale * devicePixelRatio;
    const isSharp = Math.abs(screenPixels / Math.round(screenPixels) - 1) < 0.001 && scale >= 1;
    canvas.style.imageRendering = isSharp ? "pixelated" : "auto";
    canvas.style.width = `${scale * canvas.width}px`;
  };
  new ResizeObserver(fit).observe(byId("scene"));
  addEventListener("resize", fit);
  return fit;
}

// Gives a function to call when the scene may have changed.
function useAddress(page) {
  let known;
  let timer;
  // Each entry of the history has a number, under which the page keeps that entry's files.
  let entry;
  const write = () => {
    timer = clearTimeout(timer);
    history.replaceState(entry, "", `#${known}`);
  };
  // One quick write is earned back in each `ADDRESS_MS`.
  let rested = 0;
  const writeSoon = () => {
    const now = performance.now();
    if (rested > now + QUICK_WRITES * ADDRESS_MS) {
      timer ??= setTimeout(write, ADDRESS_MS);
      return;
    }
    rested = Math.max(rested, now) + ADDRESS_MS;
    write();
  };
  // While the ship flies or is dragged, the timer does the writing.
  let changedAt = -Infinity;
  for (const end of ["keyup", "pointerup"]) addEventListener(end, () => timer && writeSoon());
  const noticeChange = () => {
    const address = page.address();
    if (address === known) return;
    const outlines = (text) => `${text.match(/outline\d=[^&]*/g)}${text.match(/max-points=\d+/)}`;
    if (outlines(address) !== outlines(known)) boxes.show();
    known = address;
    page.keep(entry);
    // A message was about the scene as it was.
    say();
    if (performance.now() - changedAt > 3 * STEP_MS) writeSoon();
    else timer ??= setTimeout(write, ADDRESS_MS);
    changedAt = performance.now();
  };
  const boxes = new ShipBoxes(page, () => {
    noticeChange();
    page.keep(entry);
    write();
    boxes.show();
  });
  const read = () => {
    // This undoes percent signs, and leaves a stray one for the page to complain of.
    const parts = [...new URLSearchParams(location.hash.slice(1))];
    timer = clearTimeout(timer);
    entry = history.state ?? crypto.getRandomValues(new Uint32Array(1))[0];
    try {
      const settings = parts.map(([name, value]) => (value ? `${name}=${value}` : name));
      page.open(settings.join("&"), entry);
      page.keep(entry);
      history.replaceState(entry, "");
      known = page.address();
      if (known !== location.hash.slice(1)) timer = setTimeout(write, ADDRESS_MS);
      say(...boxes.notes([0, 1]));
    } catch (error) {
      // The address stays as it was typed until the scene changes, so a slip in it can be mended.
      known = page.address();
      say(`${error}.`);
    }
    boxes.show();
  };
  read();
  addEventListener("hashchange", read);
  return noticeChange;
}

start().catch((error) => say(`The page could not start (${error}); try a newer browser.`));
