// Runs a program that was built for WASI, which is WebAssembly's way to ask for files and clocks.
/* global Errno, fileCalls */
/* exported runProgram */

// The most of the program's standard error that is kept to be shown.
const SHOWN_LETTERS = 4000;

// The program's memory. Its buffer is replaced whenever it grows, so no view of it may be kept.
class Memory {
  bytes = (address, length) => new Uint8Array(this.raw.buffer, address >>> 0, length);
  text = (address, length) => new TextDecoder().decode(this.bytes(address, length));
  get32 = (address) => this.#view().getUint32(address >>> 0, true);
  get64 = (address) => Number(this.#view().getBigUint64(address >>> 0, true));
  set32 = (address, value) => this.#view().setUint32(address >>> 0, value, true);
  set64 = (address, value) => this.#view().setBigUint64(address >>> 0, BigInt(value), true);
  #view = () => new DataView(this.raw.buffer);

  // Gives the length in bytes.
  setText(address, text) {
    const bytes = new TextEncoder().encode(text);
    this.bytes(address, bytes.length).set(bytes);
    return bytes.length;
  }
}

// A standard stream, whose lines go to the console.
class Printer {
  recent = "";
  #line = "";
  #decoder = new TextDecoder();

  constructor(print) {
    this.print = print;
  }

  write(bytes) {
    const text = this.#decoder.decode(bytes, { stream: true });
    this.recent = (this.recent + text).slice(-SHOWN_LETTERS);
    const lines = (this.#line + text).split("\n");
    this.#line = lines.pop();
    for (const line of lines) this.print(line);
  }

  finish() {
    if (this.#line) this.print(this.#line);
  }
}

class Exit {
  constructor(status) {
    this.status = status;
  }
}

// The two calls that hand a list of strings to the program, such as its arguments.
function listCalls(memory, name, strings) {
  const ended = strings.map((text) => `${text}\0`);
  return {
    [`${name}_sizes_get`](count, length) {
      memory.set32(count, ended.length);
      memory.set32(length, new Blob(ended).size);
    },
    [`${name}_get`](starts, address) {
      ended.forEach((text, place) => {
        memory.set32(starts + 4 * place, address);
        address += memory.setText(address, text);
      });
    },
  };
}

function otherCalls(memory) {
  const CALENDAR = 0;
  // Both clocks count from 1970, so a seed that is taken from either differs on each visit.
  const origin = BigInt(Math.round(performance.timeOrigin * 1e6));
  return {
    clock_res_get: (_clock, result) => memory.set64(result, 1000),
    clock_time_get(clock, _precision, result) {
      const steady = origin + BigInt(Math.round(performance.now() * 1e6));
      memory.set64(result, clock === CALENDAR ? BigInt(Date.now()) * 1000000n : steady);
    },
    random_get(address, length) {
      const MOST = 65536;
      for (let done = 0; done < length; done += MOST) {
        crypto.getRandomValues(memory.bytes(address + done, Math.min(MOST, length - done)));
      }
    },
    sched_yield() {},
    proc_exit(status) {
      throw new Exit(status);
    },
  };
}

// WASI wants 0 from a call that works, and otherwise an error's number.
function withErrno(call) {
  return (...values) => {
    try {
      if (!call) throw Errno.NOT_GIVEN;
      call(...values);
      return 0;
    } catch (error) {
      if (typeof error !== "number") throw error;
      return error;
    }
  };
}

// `sleep` takes milliseconds, and gives a promise. The program stands still until that is kept.
// Once the program has ended, this gives what went wrong, or nothing.
async function runProgram(bytes, { name, files, devices, sleep }) {
  const memory = new Memory();
  const [output, errors] = [new Printer(console.log), new Printer(console.error)];
  const calls = {
    ...listCalls(memory, "args", [name]),
    ...listCalls(memory, "environ", ["HOME=/"]),
    ...fileCalls(memory, files, devices, [{}, output, errors]),
    ...otherCalls(memory),
  };
  const module = await WebAssembly.compile(bytes);
  const wasi = {};
  for (const { name } of WebAssembly.Module.imports(module)) wasi[name] = withErrno(calls[name]);
  // Rust calls this only to sleep, with one timer.
  wasi.poll_oneoff = new WebAssembly.Suspending(async (timer, event, _count, result) => {
    await sleep(memory.get64(timer + 24) / 1e6);
    memory.bytes(event, 32).fill(0).set(memory.bytes(timer, 8));
    memory.set32(result, 1);
    return 0;
  });

  const { exports } = await WebAssembly.instantiate(module, { wasi_snapshot_preview1: wasi });
  memory.raw = exports.memory;
  try {
    await WebAssembly.promising(exports._start)();
  } catch (end) {
    // A panic has printed its own message by now, and then it reaches an `unreachable`.
    const hasSpoken = end instanceof Exit || /unreachable/.test(end.message);
    const cause = end instanceof Exit ? `It ended with status ${end.status}.` : String(end);
    const printed = errors.recent.replace(/^note: run with `RUST_BACKTRACE.*/m, "").trim();
    if (end.status !== 0) return printed && hasSpoken ? printed : `${printed}\n${cause}`.trim();
  } finally {
    output.finish();
    errors.finish();
  }
}
