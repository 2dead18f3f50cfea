// Unpacks the game, and runs it until it ends.
/* global Display, Entry, Files, Keys, Saves, byId, hideNotice, runProgram, showNotice, unpack,
   useMouse, useTouchKeys */

// html.rs says what the package holds.
async function openPackage() {
  const bytes = await unpack(byId("package"));
  byId("package").remove();
  let start = bytes.indexOf(10) + 1;
  const [settings, assets] = JSON.parse(new TextDecoder().decode(bytes.subarray(0, start)));
  const files = new Files();
  for (const [path, length] of assets) {
    files.load(path, new Entry(bytes.subarray(start, start + length)));
    start += length;
  }
  return { settings, files, program: bytes.subarray(start) };
}

async function play() {
  if (!globalThis.WebAssembly?.Suspending) {
    const browsers = "Chrome or Edge 137, Firefox 153, Safari 27, or a later one";
    return showNotice(`This browser is too old to run the game. It needs ${browsers}.`);
  }
  const { settings, files, program } = await openPackage();
  document.title = settings.name;
  const saves = new Saves(files, settings);
  const display = new Display();
  const keyboard = new Keys(display);
  useMouse(display, keyboard);
  if (settings.keys) useTouchKeys(keyboard, settings.keys);
  hideNotice();

  // The player can leave only while the game sleeps, so nothing that it has written can be missed.
  const sleep = (milliseconds) => {
    saves.keep();
    return display.sleep(milliseconds);
  };
  const { name } = settings;
  const details = await runProgram(program, { name, files, devices: display.devices, sleep });
  saves.keep();
  const words = details ? "The game has stopped with an error." : "The game has ended.";
  showNotice(words, { details, canRestart: true });
}

play().catch((error) => showNotice("The game could not start.", { details: String(error) }));
