// Keeps what the game writes, in the browser's local storage. docs/formats.md gives the format.
// An asset is stored only if the game writes to it, so a new build's other assets always show.
/* global Entry, fromBase64, warn */
/* exported Saves */

const FOLDER = "/";

function toBase64(bytes) {
  const PIECE = 8192;
  let letters = "";
  for (let start = 0; start < bytes.length; start += PIECE) {
    letters += String.fromCharCode(...bytes.subarray(start, start + PIECE));
  }
  return btoa(letters);
}

const startOfKeys = (saves) => `retroblit 1 ${JSON.stringify(saves)} `;
const keysFrom = (start) => Object.keys(localStorage).filter((key) => key.startsWith(start));

class Saves {
  constructor(files, { name, saves }) {
    this.files = files;
    this.start = startOfKeys(saves);
    this.addressKey = `retroblit at ${JSON.stringify([name, location.pathname])}`;
    this.saves = saves;
    try {
      this.#takeOver(localStorage.getItem(this.addressKey));
      for (const key of keysFrom(this.start).sort()) {
        const value = localStorage.getItem(key);
        const entry = new Entry(value === FOLDER ? undefined : fromBase64(value));
        files.load(key.slice(this.start.length), entry);
      }
    } catch {
      // The browser refuses storage. That matters only once the game writes, and `keep` says so.
    }
  }

  // A game that is built in another folder gets another name for its saves. At the same address
  // and with the same name, it is still the same game.
  #takeOver(earlier) {
    if (earlier === null || keysFrom(this.start).length > 0) return;
    const start = startOfKeys(earlier);
    for (const key of keysFrom(start)) {
      localStorage.setItem(this.start + key.slice(start.length), localStorage.getItem(key));
    }
    localStorage.setItem(this.addressKey, this.saves);
  }

  // Stores whatever has changed since the last call.
  keep() {
    const { entries, written, emptied } = this.files;
    if (written.size + emptied.size === 0) return;
    try {
      localStorage.setItem(this.addressKey, this.saves);
      const changed = [...entries].filter(([, entry]) => written.has(entry));
      const stored = changed.filter(([path, entry]) => this.#store(path, entry));
      // A file that could not be stored under its new name keeps its old one.
      for (const path of stored.length === changed.length ? emptied : []) {
        if (!entries.has(path)) localStorage.removeItem(this.start + path);
      }
    } catch {
      warn("This browser refuses to store the game's saves, so your progress will not be kept.");
    }
    written.clear();
    emptied.clear();
  }

  // Says whether there was room. One large file must not cost the player the others.
  #store(path, entry) {
    try {
      localStorage.setItem(this.start + path, entry.isFolder ? FOLDER : toBase64(entry.bytes));
      return true;
    } catch {
      warn(`This browser has no room to store ${path}, so that file will not be kept.`);
      return false;
    }
  }
}
