// Each ship's box: what it has, its files, and its transparency.
/* global byId, canvas, focusScene, make, paint, pixelUnder, say, setText */
/* exported ShipBoxes */

const MAX_FILE_MIB = 64;
const TOO_LARGE_FOR_LINK = "It is too large for a link, which will show the built-in ship instead.";

class ShipBoxes {
  // `changed` is called after the ships have changed, and before anything is said about that.
  constructor(page, changed) {
    this.page = page;
    this.changed = changed;
    this.boxes = [0, 1].map((side) => this.#makeBox(side));
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      const box = event.target.closest?.("[data-ship]");
      const side = box ? Number(box.dataset.ship) : (page.ship_at(...pixelUnder(canvas, event)) ?? 0);
      this.#load(side, [...event.dataTransfer.files]);
    });
  }

  #makeBox(side) {
    const box = byId("ship").content.firstElementChild.cloneNode(true);
    box.dataset.ship = side;
    box.setAttribute("aria-label", `Ship ${side + 1}`);
    box.querySelector("h2").textContent = `Ship ${side + 1}`;
    const input = box.querySelector("input");
    input.addEventListener("change", async () => {
      await this.#load(side, [...input.files]);
      // This lets the same file be chosen again once it is mended.
      input.value = "";
      focusScene();
    });
    box.querySelector(".reset").onclick = () => this.#try(side, () => this.page.reset(side));
    box.querySelector(".trace").onclick = () => this.#try(side, () => this.page.trace(side));
    for (const list of box.querySelectorAll("select")) {
      list.onchange = () => {
        const { key, alpha } = { [list.name]: list.value };
        this.#try(side, () => this.page.set_transparency(side, key, alpha));
      };
    }
    byId("ships").append(box);
    return box;
  }

  #ships = () => JSON.parse(this.page.ships());

  // Shows what each ship has now.
  show() {
    this.#ships().forEach((ship, side) => {
      const part = (selector) => this.boxes[side].querySelector(selector);
      const thumbnail = part("canvas");
      paint(thumbnail, thumbnail.width, this.page.thumbnail(side));
      setText(part(".picture"), `Picture: ${ship.picture}`);
      setText(
        part(".outline"),
        `Outline: ${ship.outline}. ${ship.isInLink ? "" : TOO_LARGE_FOR_LINK}`,
      );
      part(".reset").disabled = !ship.canReset;
      part(".trace").disabled = !ship.canTrace;
      part(".transparency").hidden = !ship.transparency;
      for (const list of this.boxes[side].querySelectorAll("select")) {
        const value = ship.transparency?.[list.name] ?? list.options[0].value;
        if (![...list.options].some((option) => option.value === value))
          list.add(new Option(value));
        list.value = value;
      }
      setText(part(".note"), ship.note ?? "");
    });
  }

  // What there is to say about the ships that `sides` lists.
  notes(sides) {
    const ships = this.#ships();
    const tooLarge = sides.filter((side) => !ships[side].isInLink);
    return tooLarge.map((side) => `Ship ${side + 1}'s outline: ${TOO_LARGE_FOR_LINK}`);
  }

  #refuse(side, cause) {
    say(`Ship ${side + 1} was not changed: ${cause}.`);
  }

  // `change` may give more things to say.
  #try(side, change) {
    try {
      const more = change() ?? [];
      this.changed();
      say(...this.notes([side]), ...more);
    } catch (error) {
      this.show();
      this.#refuse(side, error);
    }
  }

  async #load(side, files) {
    if (files.length === 0) return;
    // Reading a large picture holds up the browser, so these words are painted first.
    say(`Loading ${files[0].name}…`);
    await new Promise((go) => requestAnimationFrame(() => setTimeout(go)));
    const contents = [];
    // A third file is enough for the choice to be refused.
    for (const file of files.slice(0, 3)) {
      const bytes =
        file.size > MAX_FILE_MIB << 20 ? null : await file.arrayBuffer().catch(() => null);
      if (!bytes) {
        const text = `${file.name} cannot be read; choose a file of up to ${MAX_FILE_MIB} MiB, not a folder`;
        return this.#refuse(side, text);
      }
      contents.push([file.name, new Uint8Array(bytes)]);
    }
    this.#try(side, () => {
      const before = this.#ships()[side];
      for (const [name, bytes] of contents) this.page.add_file(name, bytes);
      this.page.load(side);
      const after = this.#ships()[side];
      if (after.picture === before.picture || after.outline !== before.outline) return [];
      const onclick = () => this.#try(side, () => this.page.trace(side));
      const button = make("button", { onclick }, "Trace the picture instead");
      return after.canTrace
        ? [`Ship ${side + 1} keeps its outline: ${after.outline}.`, button]
        : [];
    });
  }
}
