// Games that `retroblit page` has shipped, played with real keys. .ci/page builds them first.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { LAPTOP, PHONE, browser, canvasRows, isFirefox, pause, scratch, until } from "./browser.mjs";

const pages = process.env.PAGES;
const fromDisk = (name) => String(pathToFileURL(join(pages, name)));

// Runs the same game as a desktop program.
function onDesktop(x, y) {
  const folder = join(pages, "home/game");
  const output = execFileSync(process.env.DESKTOP_GAME, [x, y], { cwd: folder, encoding: "utf8" });
  const frame = readFileSync(join(folder, "frame.bmp")).subarray(-320 * 200 * 3);
  return { output: output.trim(), frame: frame.toString("base64") };
}

// Each visit has storage of its own, and must get by with no error and no other request.
async function visit(context, address, { viewport = LAPTOP, setUp } = {}) {
  const session = await browser.createBrowserContext();
  const page = await session.newPage();
  await page.setViewport(viewport);
  const [lines, troubles] = [[], []];
  page.on("console", (message) => lines.push(message.text()));
  page.on("pageerror", (error) => troubles.push(error.message));
  const isOwn = (url) => /^data:|\.html$|favicon/.test(url);
  page.on("request", (request) => isOwn(request.url()) || troubles.push(request.url()));
  context.after(async () => {
    await session.close();
    assert.deepEqual(troubles, []);
  });
  if (setUp) await page.evaluateOnNewDocument(setUp);
  // Waits for a line that the game prints, and forgets it and all that came before.
  const hear = async (pattern) => {
    await until(() => lines, (all) => all.some((line) => pattern.test(line)), pattern);
    return lines.splice(0, 1 + lines.findIndex((line) => pattern.test(line))).at(-1);
  };
  const text = () => page.evaluate(() => document.body.innerText);
  const see = (pattern) => until(text, (seen) => pattern.test(seen), pattern);
  const hasTitle = (title) => until(() => page.title(), (seen) => seen === title, title);
  const box = (selector) => page.$eval(selector, (it) => it.getBoundingClientRect().toJSON());
  await page.goto(address);
  return { page, session, hear, see, hasTitle, box };
}

async function play(context, options) {
  const game = await visit(context, fromDisk("game.html"), options);
  await game.hasTitle("<b>A & B</b>");
  return game;
}

// Serves the pages, and one that holds the game in a frame with no storage.
async function host(context) {
  const framed = `<iframe src="game.html" sandbox="allow-scripts" width="700" height="500"></iframe>
    <div style="height: 3000px"></div>`;
  const server = createServer(({ url }, response) => {
    response.setHeader("content-type", "text/html");
    if (url === "/framed.html") response.end(framed);
    else response.end(url.endsWith(".html") ? readFileSync(join(pages, url)) : "");
  });
  await new Promise((done) => server.listen(0, "127.0.0.1", done));
  context.after(() => server.close());
  return `http://127.0.0.1:${server.address().port}`;
}

test("its files, its clock and its frames are the desktop's", async (context) => {
  const { page, hear } = await play(context);
  const desktop = onDesktop("50", "30");
  assert.equal(await hear(/^files/), desktop.output);
  await hear(/^slept true/);
  for (const key of ["ArrowRight", "ArrowUp", "ArrowRight"]) await page.keyboard.press(key);
  await until(() => page.evaluate(canvasRows), (seen) => seen === desktop.frame, "the same frame");
});

test("the frame has the largest zoom that fits and is crisp", async (context) => {
  for (const [viewport, screenPixels] of [
    [{ width: 1280, height: 680 }, 3],
    [LAPTOP, 4],
    [PHONE, 2],
    [{ width: 300, height: 600, deviceScaleFactor: 2 }, 1.875],
    [{ width: 160, height: 400 }, 0.5],
  ]) {
    const { width } = await (await play(context, { viewport })).box("canvas");
    assert.equal(Math.round(width * (viewport.deviceScaleFactor ?? 1)), 320 * screenPixels);
  }
});

test("keys, text, the mouse and the wheel arrive", async (context) => {
  const { page, hear, box } = await play(context, { viewport: { width: 1280, height: 680 } });
  await page.keyboard.down("Shift");
  await page.keyboard.press("KeyZ");
  await page.keyboard.press("Digit1");
  await page.keyboard.up("Shift");
  for (const line of [/down Shift/, /down Char\('z'\)/, /text Z/, /down Char\('1'\)/, /up Shift/]) {
    await hear(line);
  }
  await page.keyboard.press("Tab");
  await hear(/down Tab/);
  const { x, y } = await box("canvas");
  await page.mouse.click(x + 31, y + 61, { button: "right" });
  await hear(/down MouseRight Some\(\(10, 20\)\)/);
  await page.mouse.wheel({ deltaY: -100 });
  await hear(/wheel 1/);
  await page.keyboard.press("h");
  const cursor = () => page.$eval("canvas", (canvas) => getComputedStyle(canvas).cursor);
  await until(cursor, (seen) => seen === "none");
});

test("the browser keeps its shortcuts, and no key sticks", async (context) => {
  const { page, hear } = await play(context);
  const isKept = (init) =>
    page.evaluate((init) => {
      const event = new KeyboardEvent("keydown", { ...init, cancelable: true, bubbles: true });
      return document.body.dispatchEvent(event);
    }, init);
  assert.ok(await isKept({ key: "r", code: "KeyR", ctrlKey: true }));
  assert.ok(await isKept({ key: "F5", code: "F5" }));
  assert.ok(await isKept({ key: "ArrowRight", code: "ArrowRight", altKey: true }));
  await page.keyboard.down("ArrowLeft");
  await hear(/down Left/);
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await hear(/up Left/);
});

// The page's refreshes come at `window.rate` a second, or not at all if that is 0.
function pretendScreen() {
  window.rate = 60;
  window.requestAnimationFrame = function ask(then) {
    const period = 1000 / (window.rate || 60);
    const due = (Math.floor(performance.now() / period) + 1) * period;
    setTimeout(() => (window.rate ? then(due) : ask(then)), Math.ceil(due - performance.now()));
  };
}

test("it takes 60 steps a second at any rate, and does not catch up", async (context) => {
  const { page, hear } = await play(context, { setUp: pretendScreen });
  const count = async () => {
    await page.keyboard.type("?");
    return (await hear(/^steps/)).split(" ").slice(1).map(Number);
  };
  const setRate = (rate) => page.evaluate((rate) => void (window.rate = rate), rate);
  for (const rate of [30, 144]) {
    await setRate(rate);
    const [steps, time] = await count();
    await pause(2000);
    const [later, laterTime] = await count();
    // A busy machine may lose steps, but nothing may gain them.
    const speed = (1000 * (later - steps)) / (laterTime - time);
    assert.ok(speed > 45 && speed < 63, `${speed} steps a second at ${rate}`);
  }
  const [steps, time] = await count();
  await setRate(0);
  await pause(2000);
  await setRate(60);
  await pause(200);
  const [later, laterTime] = await count();
  assert.ok(later - steps < (60 * (laterTime - time - 1500)) / 1000);
});

test("a save outlasts a reload and a new build, and is one game's own", async (context) => {
  const site = await host(context);
  const { page, hear, hasTitle } = await visit(context, `${site}/game.html`);
  await hear(/^score 0, first level/);
  await hasTitle("<b>A & B</b>");
  await page.keyboard.type("+");
  await hasTitle("score 1");
  await page.reload();
  await hear(/^score 1/);
  await page.goto(`${site}/rebuilt.html`);
  await hear(/^score 1, second level/);
  await page.goto(`${site}/namesake.html`);
  await hear(/^score 0/);
});

test("a save follows a game that was built elsewhere to the same address", async (context) => {
  const path = join(scratch, "index.html");
  copyFileSync(join(pages, "game.html"), path);
  const { page, hear, hasTitle } = await visit(context, String(pathToFileURL(path)));
  await hasTitle("<b>A & B</b>");
  await page.keyboard.type("+");
  await hasTitle("score 1");
  copyFileSync(join(pages, "namesake.html"), path);
  await page.reload();
  await hear(/^score 1/);
});

test("a file that finds no room is named, and costs no other save", async (context) => {
  const setUp = () => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, value) {
      if (key.endsWith(" saves")) throw new DOMException("full", "QuotaExceededError");
      setItem.call(this, key, value);
    };
  };
  const { page, hear, see } = await play(context, { setUp });
  await page.keyboard.type("+");
  await see(/no room to store saves,/);
  await page.reload();
  await hear(/^score 1/);
});

test("a save in the first format is read", async (context) => {
  const setUp = () => {
    // Firefox runs this on its own blank pages too, and they have no storage.
    if (location.protocol !== "file:") return;
    localStorage.setItem('retroblit 1 "other" saves', "/");
    localStorage.setItem('retroblit 1 "other" saves/score', "NDI=");
  };
  await (await visit(context, fromDisk("namesake.html"), { setUp })).hear(/^score 42/);
});

test("in a sandboxed frame it runs, scrolls nothing and says that saves are lost", async (context) => {
  const { page, hear } = await visit(context, `${await host(context)}/framed.html`);
  await hear(/^slept/);
  const text = () => page.frames()[1].evaluate(() => document.body.innerText);
  assert.match(await text(), /Click here/);
  await page.mouse.click(300, 300);
  await hear(/down MouseLeft/);
  assert.doesNotMatch(await text(), /Click here/);
  for (const key of [" ", "ArrowDown", "+"]) await page.keyboard.press(key);
  await until(text, (seen) => /will not be kept/.test(seen));
  await page.keyboard.press("k");
  await hear(/keyboard true/);
  assert.equal(await page.evaluate(() => scrollY), 0);
});

test("a panic, an error, the end and an old browser are each shown as text", async (context) => {
  for (const [key, words] of [
    ["p", /src\/main.rs[^]*<i>the ship has sunk<\/i>/],
    ["e", /assets\/missing.png: there is no such file/],
    ["q", /has ended/],
  ]) {
    const { page, see } = await play(context);
    await page.keyboard.press(key);
    await see(words);
  }
  const setUp = () => delete WebAssembly.Suspending;
  await (await visit(context, fromDisk("game.html"), { setUp })).see(/too old.*Firefox 153/);
});

test("fingers hold several keys, and a tap is a click", { skip: isFirefox }, async (context) => {
  const viewport = { ...PHONE, hasTouch: true, isMobile: true };
  const { page, hear, box } = await play(context, { viewport });
  const touch = async (selector) => {
    const { x, y, width, height } = await box(selector);
    return page.touchscreen.touchStart(x + width / 2, y + height / 2);
  };
  const fingers = [await touch("[data-key=left]"), await touch("[data-key=z]")];
  await hear(/down Left/);
  await hear(/down Char\('z'\)/);
  await fingers[1].end();
  await hear(/up Char\('z'\)/);
  await (await touch("canvas")).end();
  await hear(/down MouseLeft Some\(\(160, 100\)\)/);
  await fingers[0].end();
  await hear(/up Left/);
  await page.tap("#type");
  // A phone's keyboard sends text, and no key.
  await page.keyboard.sendCharacter("é");
  await hear(/text é/);
});

for (const name of ["hello", "retro", "rocks", "platformer"]) {
  test(`the ${name} example runs and moves`, async (context) => {
    const { page } = await visit(context, fromDisk(`${name}.html`));
    await until(() => page.title(), (title) => title.startsWith(`retroblit ${name}`));
    await page.keyboard.down("ArrowRight");
    const first = await page.evaluate(canvasRows);
    const second = await until(() => page.evaluate(canvasRows), (seen) => seen !== first);
    await until(() => page.evaluate(canvasRows), (seen) => seen !== second);
  });
}
