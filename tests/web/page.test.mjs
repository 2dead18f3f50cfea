// The page in headless Chromium, with real keys, clicks and touches, against the program's frames.
// .ci/web builds both and runs this.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";

const root = fileURLToPath(new URL("../..", import.meta.url));
const { chromium } = createRequire(join(root, "target/web-test/"))("playwright-core");
const html = join(root, "target/retroblit.html");
const scratch = mkdtempSync(join(tmpdir(), "retroblit-"));
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: ["--disable-background-networking", "--disable-component-update"],
});
after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

// The program's frame, as the rows of a 24-bit BMP.
function programFrame(flags) {
  const file = join(scratch, "frame.bmp");
  execFileSync(
    join(root, "target/debug/retroblit"),
    [...flags.split(" ").filter(Boolean), "--screenshot", file],
    { cwd: scratch, stdio: "pipe" },
  );
  return readFileSync(file)
    .subarray(-800 * 600 * 3)
    .toString("base64");
}

function pageFrame() {
  const { data } = document.querySelector("canvas").getContext("2d").getImageData(0, 0, 800, 600);
  const rows = [];
  for (let y = 599; y >= 0; y--) {
    const row = [];
    for (let at = 3200 * y; at < 3200 * (y + 1); at += 4)
      row.push(data[at + 2], data[at + 1], data[at]);
    rows.push(String.fromCharCode(...row));
  }
  return btoa(rows.join(""));
}

async function until(what, isTrue) {
  for (let tries = 0; tries < 200; tries++) {
    if (await isTrue()) return;
    await new Promise((wake) => setTimeout(wake, 50));
  }
  assert.fail(`never saw ${what}`);
}

async function expectFrame(page, flags) {
  const expected = programFrame(flags);
  await until(`the frame of "${flags}"`, async () => (await page.evaluate(pageFrame)) === expected);
}

const message = (page) => page.locator("#message").textContent();
const expectMessage = (page, text) => until(text, async () => (await message(page)).includes(text));
const expectAddress = (page, text) =>
  until(text, async () => (await page.evaluate(() => location.hash)).includes(text));

// Each page must get by with no error and no request but for itself.
async function open(context, fragment, options = {}, setUp = undefined) {
  const page = await browser.newPage({ viewport: { width: 1000, height: 1000 }, ...options });
  const troubles = [];
  page.on("pageerror", (error) => troubles.push(error.message));
  page.on(
    "request",
    (request) => request.url().startsWith(pathToFileURL(html)) || troubles.push(request.url()),
  );
  context.after(async () => {
    await page.close();
    assert.deepEqual(troubles, []);
  });
  if (setUp) await page.addInitScript(setUp);
  await page.goto(`${pathToFileURL(html)}#${fragment}`);
  return page;
}

// Where a pixel of the frame is on the page.
async function placeOf(page, x, y) {
  const box = await page.locator("canvas").boundingBox();
  return { x: box.x + ((x + 0.5) * box.width) / 800, y: box.y + ((y + 0.5) * box.width) / 800 };
}

test("it is one small file", () => assert.ok(statSync(html).size < 1_500_000));

test("an address gives the frame that the same flags do", async (context) => {
  const page = await open(context, "");
  await expectFrame(page, "");
  for (const flags of [
    "--at1 530,380",
    "--at1 598,405 --inspect",
    "--at1 -30,470 --at2 20,430 --pair 1,2 --depth 32",
    "--at1 470,430 --method exact --move 90,-5 --ray 720,380,600,480 --view 600.5,450,2",
  ]) {
    const fragment = flags.slice(2).replaceAll(" --", "&").replaceAll(" ", "=");
    await page.evaluate((fragment) => (location.hash = fragment.replace(",", "%2C")), fragment);
    await expectFrame(page, flags);
  }
});

test("keys, clicks, drags and the wheel work, and the address follows", async (context) => {
  const page = await open(context, "at1=529,380");
  await expectFrame(page, "--at1 529,380");
  for (const key of ["Shift+ArrowRight", "i", "n", "n"]) await page.keyboard.press(key);
  await expectFrame(page, "--at1 530,380 --pair 1,1");

  const moveTo = async (x, y) => page.mouse.move(...Object.values(await placeOf(page, x, y)));
  await moveTo(410, 516);
  await page.mouse.down();
  await page.mouse.up();
  await expectAddress(page, "pair=0,3");
  await moveTo(150, 320);
  await page.mouse.down();
  await moveTo(170, 300);
  await page.mouse.up();
  await moveTo(350, 300);
  await page.mouse.wheel(0, -200);
  await expectAddress(page, "view=646,439,4");
  await page.getByText("Method (M)").click();
  const flags = "--at1 540,370 --method exact --view 646,439,4 --pair 0,3";
  await expectFrame(page, flags);
  await expectAddress(page, "method=exact");
  await expectFrame(await open(context, new URL(page.url()).hash.slice(1)), flags);

  const download = page.waitForEvent("download");
  await page.keyboard.press("s");
  assert.equal((await download).suggestedFilename(), "retroblit.png");
  for (const key of ["Escape", "Escape", "m"]) await page.keyboard.press(key);
  await expectFrame(page, "--at1 540,370");
});

test("it fits a phone, and works by touch", async (context) => {
  const phone = {
    viewport: { width: 360, height: 900 },
    deviceScaleFactor: 3,
    hasTouch: true,
    isMobile: true,
  };
  const page = await open(context, "at1=529,380", phone);
  await expectFrame(page, "--at1 529,380");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  for (const name of ["One pixel (Shift)", "Right", "Inspect (I)"])
    await page.getByRole("button", { name, exact: true }).tap();
  await expectFrame(page, "--at1 530,380 --inspect");

  const screen = await page.context().newCDPSession(page);
  const touch = async (type, ...points) => {
    const touchPoints = await Promise.all(points.map(([x, y]) => placeOf(page, x, y)));
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  };
  await touch("touchStart", [150, 320]);
  await touch("touchMove", [110, 320]);
  await touch("touchEnd");
  await expectAddress(page, "at1=510,380");
  await touch("touchStart", [200, 100], [300, 100]);
  await touch("touchMove", [180, 100], [325, 100]);
  await touch("touchEnd");
  await expectAddress(page, ",3&inspect");
});

test("a second is 60 steps at any refresh rate", async (context) => {
  for (const hertz of [30, 60, 144]) {
    const page = await open(
      context,
      "",
      {},
      () => (window.requestAnimationFrame = (tick) => (window.tick = tick)),
    );
    await page.waitForFunction(() => window.tick, null, { polling: 20 });
    await page.keyboard.down("ArrowRight");
    await page.evaluate((hertz) => {
      for (let frame = 0; frame <= hertz; frame++) window.tick((1000 * frame) / hertz);
    }, hertz);
    await expectFrame(page, "--at1 230,50");
  }
});

test("chosen and dropped files replace the ships", async (context) => {
  const page = await open(context, "at1=540,390&inspect");
  await expectFrame(page, "--at1 540,390 --inspect");
  writeFileSync(join(scratch, "mine.bmp"), readFileSync(join(root, "assets/circlecol2.bmp")));
  await page.locator("[data-ship='0'] input").setInputFiles(join(scratch, "mine.bmp"));
  await expectFrame(page, "--at1 540,390 --inspect --sprite1 mine.bmp");

  const triangle = "2\n0\n0\n90\n9\n30\n80\n";
  writeFileSync(join(scratch, "triangle.txt"), triangle);
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "triangle.txt"));
    return transfer;
  }, triangle);
  await page.dispatchEvent("[data-ship='1']", "drop", { dataTransfer });
  const flags = "--at1 540,390 --inspect --sprite1 mine.bmp --outline2 triangle.txt";
  await expectFrame(page, flags);
  const json = { version: 1, frames: { a: { size: [9, 9], rings: [[[0, 0], [70, 5], [9, 60]]] } } };
  writeFileSync(join(scratch, "one.json"), JSON.stringify(json));
  await page.locator("[data-ship='1'] input").setInputFiles(join(scratch, "one.json"));
  await expectFrame(page, flags.replace("triangle.txt", "one.json"));
  await page.locator("[data-ship='1'] input").setInputFiles(join(scratch, "triangle.txt"));
  await page.selectOption("#key", "none");
  await expectFrame(page, `${flags} --key none`);
});

test("a bad file or address gets a message, as text, and the scene stays", async (context) => {
  const page = await open(context, "at1=530,380&inspect");
  const markup = "<img src=x onerror=alert(1)>";
  for (const [name, bytes, cause] of [
    [`${markup}.png`, "hello", "not a BMP or PNG"],
    ["cut.bmp", readFileSync(join(root, "assets/circlecol1.bmp")).subarray(0, 500), "cut off"],
    ["odd.png", readFileSync(join(root, "tests/vectors/odd-palette.png")), "damaged"],
    ["words.txt", "no numbers", "numbers"],
  ]) {
    await expectFrame(page, "--at1 530,380 --inspect");
    await page
      .locator("[data-ship='1'] input")
      .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(bytes) });
    await expectMessage(page, name);
    assert.match(await message(page), new RegExp(cause));
  }
  for (const [fragment, cause] of [
    ["at1=5", "at1"],
    ["pair=9,9", "5 and 5 edges"],
    ["view=0,0,NaN", "zoom"],
    ["sprite1=ship.bmp", "no flag `sprite1`"],
    ["at1=%", "'%'"],
    [encodeURIComponent("<b>"), "<b>"],
    ["a".repeat(3000), "2,000"],
  ]) {
    await page.evaluate((fragment) => (location.hash = fragment), fragment);
    await expectMessage(page, cause);
    await expectFrame(page, "--at1 530,380 --inspect");
  }
  assert.equal(await page.locator("#message *").count(), 0);
});
