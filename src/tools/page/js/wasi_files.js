// WASI's calls for files. Each writes its results to the addresses that it is given.
/* global Entry, Errno */
/* exported fileCalls */

const TOP_FOLDER = 3;
const Open = { CREATE: 1, FOLDER: 2, ONLY_NEW: 4, TRUNCATE: 8, APPEND: 1 };
const Right = { READ: 2n, WRITE: 64n, ALL: 0x1fffffffn };
const FileType = { DEVICE: 2, FOLDER: 3, FILE: 4 };

function typeOf(entry) {
  if (!entry) return FileType.DEVICE;
  return entry.isFolder ? FileType.FOLDER : FileType.FILE;
}

// `devices` maps a path to an object with `read` or `write`. `streams` are the three standard ones.
function fileCalls(memory, files, devices, streams) {
  const opened = new Map(streams.map((device, number) => [number, { device }]));
  opened.set(TOP_FOLDER, { path: "", entry: files.get("") });
  let nextNumber = TOP_FOLDER + 1;

  function handle(number) {
    if (!opened.has(number)) throw Errno.BAD_FILE;
    return opened.get(number);
  }

  function pathAt(folder, address, length) {
    const parts = [];
    for (const part of `${handle(folder).path}/${memory.text(address, length)}`.split("/")) {
      if (part === "..") parts.pop();
      else if (part && part !== ".") parts.push(part);
    }
    return parts.join("/");
  }

  function fileOf(number, right) {
    const { entry, rights } = handle(number);
    if (entry?.isFolder) throw Errno.IS_FOLDER;
    if (!entry || !(rights & right)) throw Errno.BAD_FILE;
    return entry;
  }

  function resize(entry, length) {
    entry.resize(length);
    files.noteWrite(entry);
  }

  function describe(entry, address) {
    memory.bytes(address, 64).fill(0);
    memory.set64(address + 8, entry?.number ?? 0);
    memory.bytes(address + 16, 1)[0] = typeOf(entry);
    memory.set64(address + 24, 1);
    memory.set64(address + 32, entry?.bytes?.length ?? 0);
    for (const time of [40, 48, 56]) memory.set64(address + time, 1e6 * (entry?.changedAt ?? 0));
  }

  // Gives each buffer of a list to `move`, which says how many of its bytes it has dealt with.
  function transfer(list, count, result, move) {
    let total = 0;
    for (let item = list; item < list + 8 * count; item += 8) {
      total += move(memory.bytes(memory.get32(item), memory.get32(item + 4)));
    }
    memory.set32(result, total);
  }

  function read(number, buffer) {
    const open = handle(number);
    if (open.device) return open.device.read?.(buffer) ?? 0;
    const part = fileOf(number, Right.READ).bytes.subarray(open.at, open.at + buffer.length);
    buffer.set(part);
    open.at += part.length;
    return part.length;
  }

  function write(number, buffer) {
    const open = handle(number);
    if (open.device) {
      open.device.write?.(buffer);
      return buffer.length;
    }
    const entry = fileOf(number, Right.WRITE);
    if (open.flags & Open.APPEND) open.at = entry.bytes.length;
    resize(entry, Math.max(entry.bytes.length, open.at + buffer.length));
    entry.bytes.set(buffer, open.at);
    open.at += buffer.length;
    return buffer.length;
  }

  function openEntry(path, how, rights) {
    const isNew = how & Open.CREATE && (how & Open.ONLY_NEW || !files.entries.has(path));
    const entry = isNew ? files.create(path, new Entry(new Uint8Array())) : files.get(path);
    if (how & Open.FOLDER && !entry.isFolder) throw Errno.NOT_FOLDER;
    if (entry.isFolder && !(how & Open.FOLDER) && rights & Right.WRITE) throw Errno.IS_FOLDER;
    if (how & Open.TRUNCATE) resize(entry, 0);
    return entry;
  }

  return {
    fd_prestat_get(number, result) {
      if (number !== TOP_FOLDER) throw Errno.BAD_FILE;
      memory.set32(result, 0);
      memory.set32(result + 4, "/".length);
    },
    fd_prestat_dir_name: (_number, address) => memory.setText(address, "/"),

    path_open(folder, _lookup, name, length, how, rights, _inherited, flags, result) {
      const path = pathAt(folder, name, length);
      const device = devices[`/${path}`];
      const entry = device ? undefined : openEntry(path, how, rights);
      opened.set(nextNumber, { path, device, entry, rights, flags, at: 0 });
      memory.set32(result, nextNumber++);
    },
    fd_close: (number) => opened.delete(number),
    fd_sync: handle,
    fd_datasync: handle,

    fd_read: (number, ...list) => transfer(...list, (buffer) => read(number, buffer)),
    fd_write: (number, ...list) => transfer(...list, (buffer) => write(number, buffer)),
    fd_tell: (number, result) => memory.set64(result, handle(number).at ?? 0),
    fd_seek(number, offset, from, result) {
      const open = handle(number);
      const at = [0, open.at ?? 0, open.entry?.bytes?.length ?? 0][from] + Number(offset);
      if (!(at >= 0)) throw Errno.INVALID;
      open.at = at;
      memory.set64(result, at);
    },
    fd_filestat_set_size: (number, length) => resize(fileOf(number, Right.WRITE), Number(length)),

    fd_fdstat_get(number, result) {
      const { entry, flags = 0 } = handle(number);
      memory.bytes(result, 8).set([typeOf(entry), 0, flags, 0]);
      memory.set64(result + 8, Right.ALL);
      memory.set64(result + 16, Right.ALL);
    },
    fd_filestat_get: (number, result) => describe(handle(number).entry, result),
    path_filestat_get: (folder, _lookup, name, length, result) =>
      describe(files.get(pathAt(folder, name, length)), result),
    path_readlink(folder, name, length) {
      files.get(pathAt(folder, name, length));
      throw Errno.INVALID;
    },

    fd_readdir(number, address, room, first, result) {
      const open = handle(number);
      // The list is kept, so that the game can remove files as it goes through them.
      if (first === 0n) open.list = files.children(open.path).map((it) => [it, files.get(it)]);
      let used = 0;
      for (let place = Number(first); place < open.list.length && used < room; place++) {
        const [path, entry] = open.list[place];
        const name = new TextEncoder().encode(path.split("/").pop());
        const record = new Uint8Array(24 + name.length);
        new BigUint64Array(record.buffer, 0, 2).set([BigInt(place + 1), BigInt(entry.number)]);
        new Uint32Array(record.buffer, 16, 2).set([name.length, typeOf(entry)]);
        record.set(name, 24);
        const part = record.subarray(0, room - used);
        memory.bytes(address + used, part.length).set(part);
        used += part.length;
      }
      memory.set32(result, used);
    },
    path_create_directory: (...path) => files.create(pathAt(...path), new Entry()),
    path_remove_directory: (...path) => files.remove(pathAt(...path), true),
    path_unlink_file: (...path) => files.remove(pathAt(...path), false),
    path_rename: (...paths) => files.rename(pathAt(...paths), pathAt(...paths.slice(3))),
  };
}
