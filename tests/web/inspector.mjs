// Drives the inspector's page, and compares its frames with the program's.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { deflateSync, gzipSync } from "node:zlib";
import { LAPTOP, browser, canvasRows, root, scratch, until } from "./browser.mjs";

export const html = join(root, "target/retroblit.html");

// Writes a file that both the page and the program can be given.
export function file(name, contents) {
  writeFileSync(join(scratch, name), contents);
  return join(scratch, name);
}

// A square PNG. `colorAt(x, y)` gives red, green, blue and alpha.
export function png(side, colorAt) {
  const number = (value) => Buffer.from(new Uint32Array([value]).buffer).reverse();
  // A gzip file ends with the same checksum that PNG uses, and then with the length.
  const crc32 = (bytes) => gzipSync(bytes).subarray(-8).readUInt32LE();
  const chunk = (type, data) => {
    const body = Buffer.concat([Buffer.from(type), data]);
    return Buffer.concat([number(data.length), body, number(crc32(body))]);
  };
  const line = [...Array(side).keys()];
  const rows = line.flatMap((y) => [0, ...line.flatMap((x) => colorAt(x, y))]);
  return Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    chunk("IHDR", Buffer.concat([number(side), number(side), Buffer.from([8, 6, 0, 0, 0])])),
    chunk("IDAT", deflateSync(Buffer.from(rows))),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}

// The program's frame, as the rows of a 24-bit BMP.
function programFrame(flags) {
  const words = [...flags.split(" ").filter(Boolean), "--screenshot", "frame.bmp"];
  execFileSync(join(root, "target/debug/retroblit"), words, { cwd: scratch, stdio: "pipe" });
  return readFileSync(join(scratch, "frame.bmp"))
    .subarray(-800 * 600 * 3)
    .toString("base64");
}

class Visitor {
  constructor(page) {
    this.page = page;
  }

  text = (selector) => this.page.$eval(selector, (element) => element.innerText);
  address = () => this.page.evaluate(() => location.hash.slice(1));
  pixels = () => this.page.evaluate(canvasRows);
  scrolled = () => this.page.evaluate(() => scrollY);
  setAddress = (text) => this.page.evaluate((text) => void (location.hash = text), text);
  expectText = (selector, pattern) => this.#expect(() => this.text(selector), pattern);
  expectAddress = (pattern) => this.#expect(this.address, pattern);
  #expect = (look, pattern) => until(look, (seen) => pattern.test(seen), pattern);

  async expectFrame(flags) {
    const expected = programFrame(flags);
    await until(this.pixels, (seen) => seen === expected, `the frame of "${flags}"`);
  }

  async press(...chords) {
    for (const keys of chords.map((chord) => (chord === "+" ? [chord] : chord.split("+")))) {
      for (const key of keys) await this.page.keyboard.down(key);
      for (const key of keys.reverse()) await this.page.keyboard.up(key);
    }
  }

  // A browser can ignore a scrolling key while it is still scrolling for the last one.
  async scrollWith(key) {
    await this.page.evaluate(() => {
      window.hasScrolled = false;
      addEventListener("scrollend", () => (window.hasScrolled = true), { once: true });
    });
    await this.press(key);
    await until(() => this.page.evaluate(() => window.hasScrolled), Boolean, `${key} to scroll`);
  }

  box = (selector) =>
    this.page.$eval(selector, (element) => element.getBoundingClientRect().toJSON());

  // Whether an element is wholly in the window, with nothing over its middle.
  isInView = (selector) =>
    this.page.$$eval(
      selector,
      (elements) =>
        elements.length > 0 &&
        elements.every((element) => {
          const { left, top, right, bottom } = element.getBoundingClientRect();
          const onTop = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
          const isInside =
            left > -1 && top > -1 && right < innerWidth + 1 && bottom < innerHeight + 1;
          return isInside && element.contains(onTop);
        }),
    );

  // Scrolls to an element as a user would, and clicks it.
  async click(selector) {
    await this.page.$eval(selector, (element) => element.scrollIntoView({ block: "nearest" }));
    const { x, y, width, height } = await this.box(selector);
    await this.page.mouse.click(x + width / 2, y + height / 2);
  }

  // The place in the window that is this far from the middle of the canvas.
  async fromMiddle(dx, dy) {
    const { x, y, width, height } = await this.box("canvas");
    return [Math.round(x + width / 2 + dx), Math.round(y + height / 2 + dy)];
  }

  async drag(from, to, button = "left") {
    await this.page.mouse.move(...from);
    await this.page.mouse.down({ button });
    await this.page.mouse.move(...to);
    await this.page.mouse.up({ button });
  }

  async choose(side, ...paths) {
    await (await this.page.$$("input[type=file]"))[side].uploadFile(...paths);
  }

  async reload() {
    await this.page.reload();
    await this.page.waitForSelector("[data-ship]");
  }
}

// Each page must get by with no error, and with no request but for itself.
export async function visit(context, address, viewport = LAPTOP, setUp = undefined) {
  const page = await browser.newPage();
  await page.setViewport(viewport);
  const troubles = [];
  const isOwn = (url) => url.startsWith(pathToFileURL(html)) || /^(data|blob):/.test(url);
  page.on("pageerror", (error) => troubles.push(error.message));
  page.on("request", (request) => isOwn(request.url()) || troubles.push(request.url()));
  context.after(async () => {
    await page.close();
    assert.deepEqual(troubles, []);
  });
  if (setUp) await page.evaluateOnNewDocument(setUp);
  await page.goto(`${pathToFileURL(html)}#${address}`);
  await page.waitForFunction(() => document.querySelector("[data-ship]"), { polling: 20 });
  return new Visitor(page);
}
