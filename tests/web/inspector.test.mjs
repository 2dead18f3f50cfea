// The inspector's page, with real keys, clicks, touches and files. .ci/web runs this in each browser.

import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { LAPTOP, PHONE, isFirefox, pause, root, until } from "./browser.mjs";
import { file, html, png, visit } from "./inspector.mjs";

const shipPicture = readFileSync(join(root, "assets/circlecol2.bmp"));
const mine = file("mine.bmp", shipPicture);
const triangle = file("triangle.txt", "2\n0\n0\n90\n9\n30\n80\n");
const [CLEAR, RED, MAGENTA] = [
  [0, 0, 0, 0],
  [200, 0, 0, 255],
  [255, 0, 255, 255],
];
const disc = (side, inside, outside) =>
  png(side, (x, y) => (Math.hypot(x - side / 2, y - side / 2) < 0.45 * side ? inside : outside));
const ship = (side) => `[data-ship='${side}']`;

test("it is one file of under 1 MB", () => assert.ok(statSync(html).size < 1_000_000));

test("with the inspector closed, an address gives the program's frame", async (context) => {
  const visitor = await visit(context, "");
  await visitor.expectFrame("");
  for (const flags of [
    "--at1 530,380",
    "--at1 -30,470 --at2 20,430 --depth 32",
    "--at1 530,380 --method exact",
    "--at1 530,380 --key none",
  ]) {
    const address = flags.slice(2).replaceAll(" --", "&").replaceAll(" ", "=");
    await visitor.setAddress(address.replace(",", "%2C"));
    await visitor.expectFrame(flags);
  }
});

test("the scene and the main buttons are in view in any window", async (context) => {
  const sideways = { width: 740, height: 340 };
  const sizes = [
    LAPTOP,
    { width: 1366, height: 650 },
    PHONE,
    sideways,
    { width: 683, height: 700 },
  ];
  for (const viewport of sizes) {
    const visitor = await visit(context, "at1=598,405", viewport);
    const expectInView = (selector) => until(() => visitor.isInView(selector), Boolean, selector);
    await visitor.expectFrame("--at1 598,405");
    await expectInView("#scene canvas, #controls button");
    const { width } = await visitor.box("canvas");
    const rendering = await visitor.page.$eval(
      "canvas",
      (it) => getComputedStyle(it).imageRendering,
    );
    assert.ok(width >= 800 || rendering === "auto", "a shrunk canvas is smoothed");

    await visitor.click("#inspect");
    await expectInView("#scene canvas, #controls button, #tools button, #verdict h2");
    const smallest = await visitor.page.$$eval("#findings *", (all) =>
      Math.min(...all.map((element) => parseFloat(getComputedStyle(element).fontSize))),
    );
    assert.ok(smallest >= 14);
    assert.ok(
      await visitor.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth),
    );
    await visitor.scrollWith("End");
    await expectInView("main > p:last-child");
    await visitor.scrollWith("Home");
    assert.equal(await visitor.scrolled(), 0);
  }
});

for (const [name, viewport] of Object.entries({ laptop: LAPTOP, phone: PHONE })) {
  test(`${name}: the findings are text that can be selected and announced`, async (context) => {
    const visitor = await visit(context, "inspect", viewport);
    await visitor.expectText("#verdict", /Bring the ships together/);
    await visitor.click("[data-key=w]");
    await visitor.expectText("#verdict[aria-live]", /misses a hit.*depends on how VB6 rounded/s);
    await visitor.setAddress("at1=598,405&inspect");
    await visitor.expectText("#pair[aria-live]", /y = -1\.0892857 x \+ 1212\.5714/);
    await until(
      () => visitor.page.$("[aria-busy]"),
      (busy) => busy === null,
    );

    await visitor.page.$eval("#verdict h2", (heading) => getSelection().selectAllChildren(heading));
    await visitor.page.mouse.move(...(await visitor.fromMiddle(0, 0)));
    await visitor.expectText("#status", /Pixel/);
    assert.equal(
      await visitor.page.evaluate(() => String(getSelection()).trim()),
      "Classic misses a hit",
    );
  });

  test(`${name}: keys, clicks, drags and the wheel work, and the address follows`, async (context) => {
    const visitor = await visit(context, "at1=529,380", viewport);
    await visitor.press("Shift+ArrowRight", "i");
    await visitor.expectAddress(/^at1=530,380&inspect$/);
    await visitor.press("n", "n");
    await visitor.expectText("#pair h2", /A1 and B1/);
    await visitor.click("#grid [data-pair='0,3']");
    await visitor.expectAddress(/pair=0,3$/);

    // The blue dot is at 610.3, 419.7.
    await visitor.setAddress("at1=530,380&view=610,420,2&pair=0,0");
    await visitor.expectText("#pair h2", /A0 and B0/);
    await visitor.page.mouse.click(...(await visitor.fromMiddle(4, 0)));
    await visitor.expectText("#pair h2", /A0 and B4/);
    await visitor.drag(await visitor.fromMiddle(-60, 40), await visitor.fromMiddle(-40, 20));
    await visitor.expectAddress(/^at1=540,370&view=610,420,2&/);
    await visitor.drag(await visitor.fromMiddle(0, 0), await visitor.fromMiddle(20, 0), "middle");
    await visitor.expectAddress(/view=600,420,2&/);
    await visitor.page.mouse.wheel({ deltaY: -200 });
    await visitor.expectAddress(/view=[\d.,]+,[346]&/);

    await visitor.click("#method");
    await visitor.expectText("#method", /exact/);
    assert.doesNotMatch(await visitor.text("#pair"), /cast_ray/);
    await visitor.press("q");
    await visitor.expectText("#pair", /sweep by.*cast_ray/s);
    await visitor.press("Escape");
    await visitor.expectFrame("--at1 540,370 --method exact");
    await visitor.press("m");
    await visitor.expectText("#method", /classic/);
  });

  test(`${name}: a reloaded page has the same scene, which still follows the ships`, async (context) => {
    const visitor = await visit(context, "at1=490,380", viewport);
    await visitor.press("i", "b", "f", "b");
    await visitor.expectAddress(/^at1=490,380&inspect$/);
    const [pixels, findings] = [await visitor.pixels(), await visitor.text("#findings")];
    await visitor.reload();
    await until(visitor.pixels, (seen) => seen === pixels);
    assert.equal(await visitor.text("#findings"), findings);
    await visitor.press(...Array(40).fill("Shift+ArrowRight"));
    await visitor.expectText("#pair h2", /A0 and B4/);
    await visitor.expectAddress(/^at1=530,380&inspect$/);
  });

  test(`${name}: files work in either order, and a ship can be reset`, async (context) => {
    const visitor = await visit(context, "at1=540,390", viewport);
    await visitor.choose(0, triangle);
    await visitor.expectFrame("--at1 540,390 --outline1 triangle.txt");
    await visitor.choose(0, mine);
    await visitor.expectFrame("--at1 540,390 --outline1 triangle.txt --sprite1 mine.bmp");
    await visitor.expectText(ship(0), /mine\.bmp.*triangle\.txt, 3 points/s);
    await visitor.expectText("#message", /keeps its outline/);
    await visitor.click("#message button");
    await visitor.expectFrame("--at1 540,390 --sprite1 mine.bmp");

    const json = {
      version: 1,
      frames: {
        a: {
          size: [9, 9],
          rings: [
            [
              [0, 0],
              [70, 5],
              [9, 60],
            ],
          ],
        },
      },
    };
    await visitor.choose(1, file("one.json", JSON.stringify(json)));
    await visitor.expectFrame("--at1 540,390 --sprite1 mine.bmp --outline2 one.json");
    await visitor.click(`${ship(0)} .reset`);
    await visitor.expectFrame("--outline2 one.json");
    await visitor.expectAddress(/^link=2&outline2=0,0,70,5,9,60&end$/);
    await visitor.reload();
    await visitor.expectFrame("--outline2 one.json");

    await visitor.choose(
      0,
      triangle,
      file("photo.jpg", Buffer.from("ffd8ffe000104a464946", "hex")),
    );
    await visitor.expectText("#message", /Ship 1 was not changed: photo\.jpg/);
    assert.ok(await visitor.isInView("#message"));
    await visitor.expectFrame("--outline2 one.json");
  });
}

test("a large picture comes into view, and its outline travels without it", async (context) => {
  const visitor = await visit(context, "inspect");
  const wavy = (x, y) =>
    Math.hypot(x - 256, y - 256) < 220 + 20 * Math.sin(16 * Math.atan2(y - 256, x - 256));
  await visitor.choose(
    1,
    file(
      "large.png",
      png(512, (x, y) => (wavy(x, y) ? RED : CLEAR)),
    ),
  );
  await visitor.expectAddress(/^link=2&at2=288,88&inspect&size2=512x512&outline2=/);
  await visitor.setAddress(`${await visitor.address()}&pair=0,97`);
  await visitor.expectText("#pair h2", /A0 and B97/);
  const pair = await visitor.text("#pair");
  assert.match(await visitor.text(ship(1)), /large\.png/);
  await visitor.reload();
  await until(
    () => visitor.text("#pair"),
    (seen) => seen === pair,
  );
  assert.match(await visitor.text(ship(1)), /not in the link/);
  assert.equal(await visitor.text("#message"), "");
});

test("a file dropped on a ship, or on its box, goes to that ship", async (context) => {
  const visitor = await visit(context, "");
  await visitor.expectFrame("");
  const drop = (selector, [clientX, clientY], name, bytes) =>
    visitor.page.$eval(
      selector,
      (target, place, name, bytes) => {
        const event = new DragEvent("drop", { bubbles: true, cancelable: true, ...place });
        const files = [new File([new Uint8Array(bytes)], name)];
        target.dispatchEvent(Object.defineProperty(event, "dataTransfer", { value: { files } }));
      },
      { clientX, clientY },
      name,
      [...bytes],
    );
  await drop("canvas", await visitor.fromMiddle(250, 150), "mine.bmp", shipPicture);
  await visitor.expectText(ship(1), /mine\.bmp/);
  await drop(ship(0), [0, 0], "triangle.txt", readFileSync(triangle));
  await visitor.expectText(ship(0), /triangle\.txt/);
  await visitor.expectFrame("--sprite2 mine.bmp --outline1 triangle.txt");
});

test("each picture's key is found, and can be changed or remembered", async (context) => {
  const visitor = await visit(context, "");
  const key = (side) => visitor.page.$eval(`${ship(side)} [name=key]`, (list) => list.value);
  await visitor.choose(0, file("magenta.png", disc(40, RED, MAGENTA)));
  await visitor.expectFrame("--sprite1 magenta.png --key FF00FF");
  await visitor.expectText(ship(0), /found the key FF00FF/);
  await visitor.choose(1, file("faint.png", disc(40, [0, 200, 0, 60], CLEAR)));
  await visitor.expectFrame("--sprite1 magenta.png --sprite2 faint.png --alpha 30");
  assert.equal(await visitor.text("#message"), "");
  await visitor.page.select(`${ship(0)} [name=key]`, "none");
  await visitor.expectFrame("--sprite1 magenta.png --sprite2 faint.png --key none");
  assert.deepEqual([await key(0), await key(1)], ["none", "auto"]);

  await visitor.choose(0, file("red.txt", '0,0\n9,0\n0,9\n# retroblit: {"key":"C80000"}'));
  await visitor.expectFrame("--sprite1 magenta.png --outline1 red.txt --sprite2 faint.png");
  assert.equal(await key(0), "C80000");
  await visitor.choose(1, file("blank.png", disc(40, CLEAR, CLEAR)));
  await visitor.expectText("#message", /not changed: blank\.png.*nothing is solid/s);
  assert.doesNotMatch(await visitor.text("body"), /--\w/);
});

test("a bad file or address gets a message, as text, and the scene stays", async (context) => {
  const visitor = await visit(context, "at1=530,380", { width: 740, height: 340 });
  for (const [name, bytes, cause] of [
    ["<img src=x onerror=alert(1)>.png", "hello", /<img src=x.*not a BMP or PNG/],
    ["cut.bmp", shipPicture.subarray(0, 500), /cut\.bmp.*cut off/],
    ["odd.png", readFileSync(join(root, "tests/vectors/odd-palette.png")), /odd\.png.*damaged/],
    ["words.txt", "no numbers", /words\.txt.*numbers/],
  ]) {
    await visitor.choose(1, file(name, bytes));
    await visitor.expectText("#message", cause);
    assert.equal(await visitor.page.$("#message img"), null);
  }
  for (const [address, cause] of [
    ["at1=abc", /`at1`: `abc` is not two whole numbers/],
    ["pair=9,9", /5 and 5 edges/],
    ["view=0,0,NaN", /zoom/],
    ["sprite1=ship.bmp", /`sprite1`: there is no such setting/],
    ["at1=%", /`%`/],
    [encodeURIComponent("<b>"), /<b>/],
    ["outline1=1,2,3", /`outline1`.*copy the whole link/],
    ["outline1=0,0,9,9&size1=99999x99999", /`size1`/],
    [`outline1=${Array(2002).fill(1)}`, /1,000 points/],
    ["a".repeat(40_000), /32,000/],
  ]) {
    await visitor.setAddress(address);
    await visitor.expectText("#message", cause);
    assert.doesNotMatch(await visitor.text("#message"), /--\w/);
    assert.ok(await visitor.isInView("#message"));
    await visitor.expectFrame("--at1 530,380");
  }
  await visitor.press("ArrowLeft");
  await visitor.expectText("#message", /^$/);
});

test("the keys reach the scene, unless Tab led to a control that needs them", async (context) => {
  const visitor = await visit(context, "inspect");
  await visitor.press("Shift+ArrowRight", "Escape");
  await visitor.expectFrame("--at1 51,50");

  await visitor.click(`${ship(0)} summary`);
  await visitor.page.$eval(`${ship(0)} [name=key]`, (list) => list.focus());
  await visitor.page.select(`${ship(0)} [name=key]`, "none");
  await visitor.press("Shift+ArrowDown");
  await visitor.expectAddress(/^at1=51,51&key1=none$/);

  const tabbed = await visit(context, "");
  const focused = () => tabbed.page.evaluate(() => document.activeElement.tagName);
  await tabbed.press("Tab");
  assert.equal(await focused(), "CANVAS");
  await tabbed.press("Tab", "Enter");
  assert.equal(await focused(), "BUTTON");
  await tabbed.expectFrame("--at1 47,50");
  await tabbed.press("Shift+ArrowRight");
  await tabbed.expectFrame("--at1 48,50");
  await tabbed.press("F1");
  await tabbed.expectText("#keys", /download a picture.*zoom/s);
});

test("no control moves when it is used", async (context) => {
  const toggles = ["#method", "#moves", "#side-bar", "[data-key=t]", "[data-pair='0,3']", "#inspect"];
  for (const [width, height] of [
    [390, 844],
    [768, 1024],
    [1280, 720],
    [1920, 1080],
  ]) {
    const visitor = await visit(context, "at1=530,380&inspect", { width, height });
    await visitor.choose(0, mine);
    await visitor.expectAddress(/size1/);
    for (const selector of toggles) {
      await visitor.page.$eval(selector, (it) => it.scrollIntoView({ block: "nearest" }));
      const before = await visitor.box(selector);
      for (let time = 0; time < 2; time++) {
        await visitor.page.mouse.click(before.x + before.width / 2, before.y + before.height / 2);
        await pause(150);
        assert.deepEqual(await visitor.box(selector), before, `${selector} at ${width}`);
      }
    }
  }
});

test("a pasted link shows its own scene, and Back restores the user's ship", async (context) => {
  const visitor = await visit(context, "");
  await visitor.choose(0, mine);
  await visitor.expectFrame("--sprite1 mine.bmp");
  await visitor.setAddress("at1=598,405");
  await visitor.expectFrame("--at1 598,405");
  await visitor.page.evaluate(() => history.back());
  await visitor.expectFrame("--sprite1 mine.bmp");
});

test("the dots are counted and enlarged, and a click there inspects", async (context) => {
  const visitor = await visit(context, "at1=530,380", PHONE);
  await visitor.expectText("#sight", /Collision! The frame has 1 blue dot and/);
  const bluePixels = await visitor.page.$eval("#sight canvas", (lens) => {
    const { data } = lens.getContext("2d").getImageData(0, 0, lens.width, lens.height);
    return new Uint32Array(data.buffer).filter((pixel) => pixel === 0xffff0000).length;
  });
  assert.equal(bluePixels, 4);
  assert.ok(await visitor.isInView("#sight canvas"));
  await visitor.expectFrame("--at1 530,380");
  await visitor.click("#sight button");
  await visitor.expectAddress(/inspect/);
});

test("the enlargement opens its own dot, and a second click does nothing more", async (context) => {
  for (const [address, keys] of [
    ["at1=503,380", []],
    ["at1=506,477", []],
    ["at1=698,380&view=100,100,16&pair=0,0", ["Escape"]],
  ]) {
    const visitor = await visit(context, address);
    await visitor.press(...keys);
    await visitor.expectText("#caption", /dot.* at \d+,\d+/);
    const [pixel] = (await visitor.text("#caption")).match(/\d+,\d+/);
    const { x, y } = await visitor.box("#sight button");
    await visitor.page.mouse.click(x + 60, y + 20, { count: 2, delay: 60 });
    await visitor.expectText("#pair", new RegExp(`a dot on pixel ${pixel}`));
    await visitor.expectAddress(/^at1=\d+,\d+(&view=[\d,.]+)?&inspect&pair=\d,\d$/);
    assert.doesNotMatch(await visitor.address(), /view=100/);
    assert.equal(await visitor.page.evaluate(() => String(getSelection())), "");
  }
});

test("the verdict and the checklist are in view with no scrolling", async (context) => {
  for (const [width, height] of [
    [1280, 680],
    [1440, 760],
    [1920, 1080],
    [390, 844],
  ]) {
    for (const place of ["503,380", "530,380", "598,405"]) {
      const visitor = await visit(context, `at1=${place}&inspect`, { width, height });
      const all = "#verdict > *, #pair > *:not(:last-child)";
      await visitor.expectText("#pair", /boxes overlap/);
      await until(() => visitor.isInView(all), Boolean, `${place} at ${width}`);
    }
  }
});

test("a change outlasts a reload that comes at once, and Esc closes the keys first", async (context) => {
  const visitor = await visit(context, "inspect");
  await visitor.press("m");
  await visitor.reload();
  await visitor.expectText("#method", /exact/);
  await visitor.press("F1", "Escape");
  assert.equal(await visitor.page.$eval("#keys", (list) => list.open), false);
  await pause(100);
  assert.match(await visitor.address(), /inspect/);
});

test("a slow first frame does not make a tap of an arrow leap", async (context) => {
  const takeOverClock = () => (window.requestAnimationFrame = (tick) => (window.tick = tick));
  const visitor = await visit(context, "", LAPTOP, takeOverClock);
  const tick = (...times) => visitor.page.evaluate((all) => all.map((time) => window.tick(time)), times);
  await tick(0);
  await visitor.page.keyboard.down("ArrowRight");
  await tick(90, 340);
  await visitor.page.keyboard.up("ArrowRight");
  await tick(357, 374);
  await visitor.expectFrame("--at1 53,50");
});

test("a picture shows that it is loading", async (context) => {
  const visitor = await visit(context, "");
  await visitor.page.$eval("#message", (message) => {
    const note = () => (window.said ||= message.textContent);
    new MutationObserver(note).observe(message, { childList: true });
  });
  await visitor.choose(0, mine);
  await visitor.expectText(ship(0), /mine\.bmp/);
  assert.match(await visitor.page.evaluate(() => window.said), /Loading mine\.bmp/);
});

test("a drag ends with its own button, while another is down", async (context) => {
  const visitor = await visit(context, "view=100,100,1");
  const { mouse } = visitor.page;
  await visitor.expectText("#status", /Zoom 1/);
  await mouse.move(...(await visitor.fromMiddle(0, 0)));
  await mouse.down();
  await mouse.move(...(await visitor.fromMiddle(20, 0)));
  await visitor.expectAddress(/^at1=70,50&/);
  await mouse.down({ button: "right" });
  await mouse.up();
  await pause(100);
  await mouse.move(...(await visitor.fromMiddle(60, 0)));
  await mouse.up({ button: "right" });
  await visitor.press("Escape");
  await visitor.expectFrame("--at1 70,50");
});

test("the wheel takes a step a notch, however the notch is reported", async (context) => {
  const visitor = await visit(context, "view=600,400,2");
  const send = (count, type, details) =>
    visitor.page.$eval(
      "canvas",
      (canvas, count, type, details) => {
        const Kind = type === "wheel" ? WheelEvent : PointerEvent;
        const make = () =>
          new Kind(type, { cancelable: true, clientX: 99, clientY: 99, ...details });
        return Array.from({ length: count }, make).map((event) => !canvas.dispatchEvent(event));
      },
      count,
      type,
      details,
    );
  await visitor.expectText("#status", /Zoom 2/);
  await send(15, "wheel", { deltaY: -0.2, deltaMode: 1 });
  await visitor.expectAddress(/,3&inspect/);
  await send(2, "wheel", { deltaY: -4.000244140625 });
  await visitor.expectAddress(/,6&inspect/);
  await send(25, "wheel", { deltaY: 4 });
  await visitor.expectAddress(/,4&inspect/);
  await send(5, "wheel", { deltaY: -120 });
  await visitor.expectAddress(/,24&inspect/);
  await send(1, "wheel", { deltaY: 80 });
  await visitor.expectAddress(/,16&inspect/);

  await visitor.page.$eval("canvas", (canvas) =>
    canvas.addEventListener(
      "pointerdown",
      (event) => (window.wasCancelled = event.defaultPrevented),
    ),
  );
  await visitor.page.mouse.click(99, 99, { button: "middle" });
  assert.equal(await visitor.page.evaluate(() => window.wasCancelled), true);
});

test("S downloads the picture", async (context) => {
  const noteDownloads = () =>
    (HTMLAnchorElement.prototype.click = function () {
      window.saved = `${this.download} ${this.href.slice(0, 14)}`;
    });
  const visitor = await visit(context, "", LAPTOP, noteDownloads);
  await visitor.press("s");
  await until(
    () => visitor.page.evaluate(() => window.saved),
    (it) => it === "retroblit.png data:image/png",
  );
});

test(
  "it works by touch",
  { skip: isFirefox && "only Chromium emulates a phone" },
  async (context) => {
    const visitor = await visit(context, "at1=529,380", {
      ...PHONE,
      hasTouch: true,
      isMobile: true,
    });
    const screen = await visitor.page.createCDPSession();
    // Each step lists the places of the fingers.
    const touch = async (...steps) => {
      for (const [index, points] of [...steps, []].entries()) {
        const type = index === 0 ? "touchStart" : points.length > 0 ? "touchMove" : "touchEnd";
        const touchPoints = points.map(([x, y]) => ({ x, y }));
        await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
      }
    };
    const middleOf = async (selector) => {
      const { x, y, width, height } = await visitor.box(selector);
      return [x + width / 2, y + height / 2];
    };
    for (const button of ["#fine", "[data-key=right]", "#inspect"])
      await touch([await middleOf(button)]);
    await visitor.expectAddress(/^at1=530,380&inspect$/);
    const heights = await visitor.page.$$eval("button", (all) => all.map((it) => it.offsetHeight));
    assert.ok(heights.every((height) => height === 0 || height >= 44));

    await visitor.setAddress("at1=530,380&view=610,420,2&pair=0,0");
    await visitor.expectText("#pair h2", /A0 and B0/);
    await touch([await visitor.fromMiddle(-6, 0)], [await visitor.fromMiddle(-8, 2)]);
    await visitor.expectAddress(/^at1=530,380&view=610,420,2&inspect&pair=0,4$/);
    await touch([await visitor.fromMiddle(-60, 40)], [await visitor.fromMiddle(-100, 40)]);
    await visitor.expectAddress(/^at1=510,380&/);
    await touch(
      [
        [100, 40],
        [200, 40],
      ],
      [
        [80, 40],
        [225, 40],
      ],
    );
    await visitor.expectAddress(/,3&inspect/);

    const before = await visitor.address();
    for (const button of ["[data-key=left]", "[data-key=n]"]) {
      await visitor.page.evaluate(() => scrollTo(0, 0));
      const [x, y] = await middleOf(button);
      await touch([[x, y]], [[x, y - 30]], [[x, y - 60]]);
      await until(visitor.scrolled, (y) => y > 0);
      await pause(800);
    }
    assert.equal(await visitor.address(), before, "a swipe presses no button");
  },
);

test("a second is 60 steps at any refresh rate", async (context) => {
  const takeOverClock = () => (window.requestAnimationFrame = (tick) => (window.tick = tick));
  for (const hertz of [30, 60, 144]) {
    const visitor = await visit(context, "", LAPTOP, takeOverClock);
    await visitor.page.keyboard.down("ArrowRight");
    await visitor.page.evaluate((hertz) => {
      for (let frame = 0; frame <= hertz; frame++) window.tick((1000 * frame) / hertz);
    }, hertz);
    await visitor.expectFrame("--at1 230,50");
    await visitor.page.keyboard.up("ArrowRight");
  }
});
