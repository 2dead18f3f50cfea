// The game's files and folders, which are in memory. A path here has no slash at either end, so the
// top folder's is empty.
/* exported Errno, Entry, Files */

// WASI's numbers for errors. To refuse a call, throw one.
const Errno = {
  BAD_FILE: 8,
  EXISTS: 20,
  INVALID: 28,
  IS_FOLDER: 31,
  MISSING: 44,
  NOT_GIVEN: 52,
  NOT_FOLDER: 54,
  NOT_EMPTY: 55,
};

let entriesMade = 0;

// A file, or with no bytes a folder.
class Entry {
  number = ++entriesMade;
  changedAt = Date.now();

  constructor(bytes) {
    this.bytes = bytes;
    this.isFolder = !bytes;
  }

  resize(length) {
    const { buffer, byteOffset, length: oldLength } = this.bytes;
    if (this.#ownBuffer === buffer && length <= buffer.byteLength) {
      this.bytes = new Uint8Array(buffer, byteOffset, length).fill(0, oldLength);
      return;
    }
    // Room to spare keeps a file that grows by small writes from being copied for each.
    this.#ownBuffer = new ArrayBuffer(2 * length);
    const bytes = new Uint8Array(this.#ownBuffer, 0, length);
    bytes.set(this.bytes.subarray(0, length));
    this.bytes = bytes;
  }

  // An asset starts as a part of the page's one buffer, and must not grow into its neighbour.
  #ownBuffer;
}

const parentOf = (path) => path.slice(0, Math.max(0, path.lastIndexOf("/")));

class Files {
  entries = new Map([["", new Entry()]]);
  // The entries that the game has written or moved, and the paths that it has emptied.
  written = new Set();
  emptied = new Set();

  // Adds an asset or a save, and any folders that it needs. It leaves out one that would need a
  // file to become a folder, or a folder to become a file.
  load(path, entry) {
    if (path && !this.load(parentOf(path), new Entry())) return false;
    const old = this.entries.get(path);
    if (old && old.isFolder !== entry.isFolder) return false;
    if (!old?.isFolder) this.entries.set(path, entry);
    return true;
  }

  get(path) {
    const entry = this.entries.get(path);
    if (entry) return entry;
    throw this.entries.get(parentOf(path))?.bytes ? Errno.NOT_FOLDER : Errno.MISSING;
  }

  // The paths of everything in a folder, at any depth.
  within(folder) {
    const start = folder && `${folder}/`;
    return [...this.entries.keys()].filter((path) => path && path.startsWith(start));
  }

  children(folder) {
    return this.within(folder).filter((path) => parentOf(path) === folder);
  }

  noteWrite(entry) {
    entry.changedAt = Date.now();
    this.written.add(entry);
  }

  create(path, entry) {
    if (this.entries.has(path)) throw Errno.EXISTS;
    if (!this.get(parentOf(path)).isFolder) throw Errno.NOT_FOLDER;
    this.entries.set(path, entry);
    this.written.add(entry);
    return entry;
  }

  remove(path, isFolder) {
    if (this.get(path).isFolder !== isFolder) throw isFolder ? Errno.NOT_FOLDER : Errno.IS_FOLDER;
    if (!path || this.within(path).length > 0) throw Errno.NOT_EMPTY;
    this.entries.delete(path);
    this.emptied.add(path);
  }

  rename(from, to) {
    const { isFolder } = this.get(from);
    if (from === to) return;
    if (!from || to.startsWith(`${from}/`)) throw Errno.INVALID;
    if (this.entries.has(to)) this.remove(to, isFolder);
    for (const path of [from, ...this.within(from)]) {
      this.create(to + path.slice(from.length), this.get(path));
      this.entries.delete(path);
      this.emptied.add(path);
    }
  }
}
