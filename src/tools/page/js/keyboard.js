// The keyboard, and the focus.
/* global byId, keyName */
/* exported Keys */

// The browser keeps these keys, and most chords with Ctrl, Alt or Command. The game sees them too.
const BROWSER_KEYS = /^(f5|f6|f11|f12)$/;
const SCROLLING_KEYS = /^(left|right|up|down|space|home|end)$/;
const IS_MAC = /Mac|iPhone|iPad/.test(navigator.platform);

class Keys {
  // Whatever holds a key down, such as a key's place or a finger, and the name of that key.
  #held = new Map();
  #hasFocus;

  constructor(display) {
    this.display = display;
    this.#setFocus(document.hasFocus());
    this.#useField();
    addEventListener("focus", () => this.#setFocus(true));
    addEventListener("blur", () => this.#setFocus(false));
    document.addEventListener("visibilitychange", () => {
      this.#setFocus(!document.hidden && document.hasFocus());
    });
    addEventListener("keydown", (event) => this.#keyDown(event));
    addEventListener("keyup", ({ code, key }) => {
      this.release(code);
      // A Mac reports no other key's release while Command is down.
      if (key === "Meta") for (const holder of [...this.#held.keys()]) this.release(holder);
    });
  }

  // A key keeps the name that it was pressed with, whatever Shift does meanwhile.
  press(holder, name, text) {
    this.#setFocus(true);
    if (!this.#held.has(holder)) this.#held.set(holder, name);
    if (text) this.display.send("text", text);
    this.display.send("down", this.#held.get(holder));
  }

  // There are two Shifts, for one, and a key is up only once nothing holds it.
  release(holder) {
    const name = this.#held.get(holder);
    this.#held.delete(holder);
    if (name && ![...this.#held.values()].includes(name)) this.display.send("up", name);
  }

  #setFocus(hasFocus) {
    if (hasFocus === this.#hasFocus) return;
    this.#hasFocus = hasFocus;
    if (!hasFocus) this.#held.clear();
    this.display.send("focus", hasFocus);
    byId("hint").hidden = hasFocus;
  }

  // Only a text field can open a phone's keyboard, or join an accent to a letter. Ours is unseen.
  // It gets the focus only for those two jobs, since it would also start a Japanese input method.
  #useField() {
    const field = byId("field");
    byId("type").onclick = () => field.focus();
    const pass = () => {
      for (const letter of field.value) this.display.send("text", letter);
      field.value = "";
    };
    field.addEventListener("input", ({ isComposing }) => isComposing || pass());
    field.addEventListener("compositionend", pass);
  }

  #keyDown(event) {
    // The page's own buttons and notices can be worked by keyboard. Shift+Tab leads to them.
    const isForPage = event.target.closest?.("#full") || !byId("notice").hidden;
    if (isForPage) return;
    if (event.key === "Dead") byId("field").focus();
    const isForField = event.isComposing || ["Dead", "Process", "Unidentified"].includes(event.key);
    const name = IS_MAC && event.key === "Meta" ? "ctrl" : keyName(event);
    const isTyping = event.getModifierState("AltGraph") || (IS_MAC && event.altKey);
    const isChord = event.metaKey || ((event.ctrlKey || event.altKey) && !isTyping);
    const isLetter = [...event.key].length === 1;
    this.press(event.code, name, isLetter && !isChord && !isForField ? event.key : undefined);
    if (isForField) return;

    const isBrowsers = isChord || BROWSER_KEYS.test(name) || (name === "tab" && event.shiftKey);
    const wouldScroll = SCROLLING_KEYS.test(name) && !event.altKey && !event.metaKey;
    if (!isBrowsers || wouldScroll) event.preventDefault();
  }
}
