// Starts the browser that BROWSER names, for the tests of both kinds of page.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const isFirefox = /firefox/.test(process.env.BROWSER);
export const LAPTOP = { width: 1280, height: 600, deviceScaleFactor: 1.5 };
export const PHONE = { width: 375, height: 667, deviceScaleFactor: 2 };

const puppeteer = createRequire(join(root, "target/web-test/"))("puppeteer-core");
export const scratch = mkdtempSync(join(tmpdir(), "retroblit-"));
// Chromium does not start as root with its sandbox on.
const asRoot = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
export const browser = await puppeteer.launch({
  browser: isFirefox ? "firefox" : "chrome",
  executablePath: process.env.BROWSER,
  args: isFirefox ? [] : ["--disable-component-update", ...asRoot],
});
after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

export const pause = (ms) => new Promise((wake) => setTimeout(wake, ms));

// Waits until `look` gives something that passes `isRight`.
export async function until(look, isRight, what = isRight) {
  let seen;
  for (let tries = 0; tries < 200; tries++) {
    seen = await look();
    if (isRight(seen)) return seen;
    await pause(50);
  }
  assert.fail(`wanted ${what}, and last saw ${String(seen).slice(0, 400)}`);
}

// In a page, this gives the first canvas as the rows of a 24-bit BMP.
export function canvasRows() {
  const canvas = document.querySelector("canvas");
  const { data, width, height } = canvas
    .getContext("2d")
    .getImageData(0, 0, canvas.width, canvas.height);
  const rows = [];
  for (let y = height - 1; y >= 0; y--) {
    const row = [];
    for (let at = 4 * width * y; at < 4 * width * (y + 1); at += 4) {
      row.push(data[at + 2], data[at + 1], data[at]);
    }
    rows.push(String.fromCharCode(...row));
  }
  return btoa(rows.join(""));
}
