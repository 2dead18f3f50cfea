// The game's window: the other end of the two device files that src/window/page.rs describes.
/* global Clock, byId */
/* exported Display */

// A whole zoom gives each of the game's pixels the same number of the screen's. A phone's pixels
// are too small to count, so there the zoom is whole only if that wastes little room.
function chooseZoom(fitting) {
  const whole = Math.floor(fitting + 0.001);
  const isWasteful = devicePixelRatio >= 2 && whole < 0.75 * fitting;
  return whole === 0 || isWasteful ? fitting : whole;
}

class Display {
  canvas = document.querySelector("canvas");
  #clock = new Clock();
  #wantsStep = false;
  #unread = new Uint8Array();
  #lines = [];

  devices = {
    "/dev/window": { write: (message) => this.#obey(message) },
    "/dev/events": { read: (buffer) => this.#readEvents(buffer) },
  };

  constructor() {
    new ResizeObserver(() => this.#fit()).observe(byId("room"));
    addEventListener("resize", () => this.#fit());
    const button = byId("full");
    button.hidden = !document.fullscreenEnabled;
    button.onclick = () => {
      // The game's Space and Enter must not press it again.
      button.blur();
      if (document.fullscreenElement) document.exitFullscreen();
      else document.documentElement.requestFullscreen();
    };
  }

  send(...words) {
    this.#lines.push(`${words.join(" ")}\n`);
  }

  async sleep(milliseconds) {
    if (!this.#wantsStep) return new Promise((wake) => setTimeout(wake, Math.ceil(milliseconds)));
    this.#wantsStep = false;
    this.send("behind", await this.#clock.nextStep());
  }

  #readEvents(buffer) {
    if (this.#unread.length === 0) {
      this.#unread = new TextEncoder().encode(this.#lines.splice(0).join(""));
    }
    const part = this.#unread.subarray(0, buffer.length);
    buffer.set(part);
    this.#unread = this.#unread.subarray(part.length);
    return part.length;
  }

  #obey(message) {
    const text = (bytes) => new TextDecoder().decode(bytes);
    const endOfLine = message.indexOf(10);
    const [kind, ...words] = text(message.subarray(0, endOfLine)).split(" ");
    const rest = message.subarray(endOfLine + 1);
    if (kind === "step") this.#wantsStep = true;
    if (kind === "title") document.title = text(rest);
    if (kind === "pointer") byId("room").style.cursor = words[0] === "true" ? "" : "none";
    if (kind === "size" || kind === "frame") this.#resize(...words.map(Number));
    if (kind === "frame") {
      const rgba = new Uint8ClampedArray(rest.buffer, rest.byteOffset, rest.length);
      this.canvas.getContext("2d").putImageData(new ImageData(rgba, this.canvas.width), 0, 0);
      this.#clock.noteDrawn();
    }
  }

  #resize(width, height) {
    if (width === this.canvas.width && height === this.canvas.height) return;
    Object.assign(this.canvas, { width, height });
    this.#fit();
  }

  #fit() {
    const { width, height, style } = this.canvas;
    const room = byId("room").getBoundingClientRect();
    const fitting = devicePixelRatio * Math.min(room.width / width, room.height / height);
    const zoom = chooseZoom(fitting);
    const scale = zoom / devicePixelRatio;
    const margin = (spare) => `${Math.floor((spare / 2) * devicePixelRatio) / devicePixelRatio}px`;
    style.imageRendering = zoom >= 1 ? "pixelated" : "auto";
    style.width = `${width * scale}px`;
    style.height = `${height * scale}px`;
    style.left = margin(Math.max(0, room.width - width * scale));
    style.top = margin(Math.max(0, room.height - height * scale));

    const button = byId("full");
    button.classList.remove("over-game");
    const [frame, corner] = [this.canvas, button].map((part) => part.getBoundingClientRect());
    button.classList.toggle("over-game", frame.right > corner.left && frame.top < corner.bottom);
  }
}
