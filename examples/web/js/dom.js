// What the other scripts share. The packer joins them all into one module, after the
// common.js that a game's page has too.
/* global byId */
/* exported canvas, fill, isInspecting, setText, paint, focusScene, say */

const canvas = document.querySelector("#scene canvas");
const isInspecting = () => document.body.classList.contains("inspecting");

// A child that is a string becomes text, and never markup.
function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

const shownData = new WeakMap();

// Rebuilds an element only if its data has changed, so that selected text stays selected.
function fill(element, data, build) {
  const json = JSON.stringify(data);
  if (shownData.get(element) === json) return false;
  shownData.set(element, json);
  element.replaceChildren(...build(data));
  return true;
}

function setText(element, text) {
  fill(element, text, () => [text]);
}

function paint(target, width, rgba) {
  const picture = new ImageData(new Uint8ClampedArray(rgba.buffer), width);
  if (target.width !== picture.width || target.height !== picture.height) {
    Object.assign(target, { width: picture.width, height: picture.height });
  }
  target.getContext("2d").putImageData(picture, 0, 0);
}

// After a click on a control, the keys should still fly the ship.
const focusScene = () => canvas.focus({ preventScroll: true });

// Shows a message where it is always in view. With no parts, it hides the last one.
function say(...parts) {
  byId("toast").hidden = parts.length === 0;
  byId("message").replaceChildren(...parts.map((part) => make("p", {}, part)));
}
