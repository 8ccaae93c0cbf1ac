// The only file that touches the module's memory. Nothing that points into that memory outlives a call, so the memory
// is free to grow.
//
// The module runs on the host's stack, and an overflow inside it would unwind nothing: it would leave the allocator,
// the module's own stack pointer and a game half changed. So each call first checks that the stack has room for all of
// it. An overflow then comes before anything has changed, and reaches the host as its own RangeError.

import { PiocheError } from "./error.js";

const BUFFER_TOO_SMALL = 2;
const ERROR = { status: 0, line: 4, offset: 8, rule: 16, message: 48, size: 560 };
/** The deepest call, on nested JSON, needs 24 KiB. V8 wants 40 KiB free to compile a function on its first call. */
const CALL_STACK_KIB = 64;
/** For the frames of JavaScript between a method and the calls that it makes. */
const METHOD_STACK_KIB = 8;
const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/**
 * A string becomes C text, an array of strings an array of those, and a typed array a pointer and a length.
 * @typedef {number | bigint | null | string | string[] | Uint8Array | Uint32Array | Handle} Argument
 */

/** A copy of some of the module's memory, read by byte offset. */
export class Struct {
  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.bytes = bytes;
    this.data = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  i32(at = 0) {
    return this.data.getInt32(at, true);
  }

  u32(at = 0) {
    return this.data.getUint32(at, true);
  }

  /** A count or an offset, which no run can bring near 2^53. */
  i64(at = 0) {
    return Number(this.data.getBigInt64(at, true));
  }

  f32(at = 0) {
    return this.data.getFloat32(at, true);
  }

  text(at = 0) {
    return decoder.decode(this.bytes.subarray(at, this.bytes.indexOf(0, at)));
  }
}

/** A pointer that is freed once: by `free`, or after the garbage collector has taken this. */
export class Handle {
  /** @param {Engine} engine @param {"game" | "bot"} kind @param {number} pointer */
  constructor(engine, kind, pointer) {
    this.engine = engine;
    this.kind = kind;
    this.pointer = pointer;
    engine.forgotten.register(this, { kind, pointer }, this);
  }

  free() {
    this.engine.release(this);
    this.engine.forgotten.unregister(this);
    this.pointer = 0;
  }
}

/** One instance of the module. Its calls are named as in pioche.h, less the prefix. */
export class Engine {
  /** @type {Record<string, (...values: (number | bigint)[]) => number>} */
  #exports;
  #memory;
  #error;
  #count;
  #output = { pointer: 0, size: 0 };
  /** @type {{cause: unknown} | null} */
  #trap = null;
  /** @type {FinalizationRegistry<{kind: string, pointer: number}>} */
  forgotten = new FinalizationRegistry((handle) => this.release(handle));

  /** @param {WebAssembly.Instance} instance */
  constructor({ exports }) {
    if (!exports.pioche_wasm_probe_stack) {
      throw new TypeError("this WebAssembly module is not Pioche, or is of an older release");
    }
    this.#exports = /** @type {any} */ (exports);
    this.#memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    const limit = (/** @type {string} */ input) => this.plain(`wasm_max_${input}`);
    /** The most that the engine takes of each kind of input. */
    this.limits = {
      text: limit("text"),
      order: limit("order"),
      position: limit("position"),
      save: limit("save"),
      record: limit("record"),
    };
    this.#error = this.#allocate(ERROR.size);
    this.#count = this.#allocate(4);
    this.#reserve(1 << 15);
  }

  /** A method that makes more calls after one that changes something asks this first, so as not to overflow midway. */
  checkStackForMethod() {
    this.#checkStack(CALL_STACK_KIB + METHOD_STACK_KIB);
  }

  /**
   * A call that takes and gives plain numbers.
   * @param {string} name
   * @param {...number} values
   */
  plain(name, ...values) {
    this.#checkStack();
    return this.#raw(name, ...values);
  }

  /** @param {{kind: string, pointer: number}} handle */
  release({ kind, pointer }) {
    if (!this.#trap) this.plain(`${kind}_free`, pointer);
  }

  /**
   * Text that the library owns, or null.
   * @param {string} name
   * @param {number} number
   */
  constant(name, number) {
    const pointer = this.plain(name, number);
    return pointer ? this.#textAt(pointer) : null;
  }

  /**
   * A call with no output.
   * @param {string} name
   * @param {Argument[]} values
   */
  call(name, values) {
    this.#checkStack();
    this.#check(this.#invoke(name, values));
  }

  /**
   * A call that writes one value or struct.
   * @param {string} name
   * @param {Argument[]} values
   */
  struct(name, values, size = 4) {
    this.#checkStack();
    // A struct that may grow starts with its size, and any other is written over.
    this.#setU32(this.#reserve(size), size);
    this.#check(this.#invoke(name, [...values, this.#output.pointer]));
    return this.#copy(this.#output.pointer, size);
  }

  /** @param {"game" | "bot"} kind @param {string} name @param {Argument[]} values */
  handle(kind, name, values) {
    return new Handle(this, kind, this.struct(name, values).u32());
  }

  /**
   * A call that fills a buffer with items of `size` bytes.
   * @param {string} name
   * @param {Argument[]} values
   */
  buffer(name, values, size = 1) {
    this.#checkStack();
    const fill = () =>
      this.#invoke(name, [...values, this.#output.pointer, Math.floor(this.#output.size / size), this.#count]);
    const needed = () => this.#copy(this.#count, 4).u32() * size;
    let status = fill();
    if (status === BUFFER_TOO_SMALL) {
      this.#reserve(needed());
      status = fill();
    }
    this.#check(status);
    return this.#copy(this.#output.pointer, needed());
  }

  /** @param {string} name @param {Argument[]} values @param {number} size */
  list(name, values, size) {
    const { bytes } = this.buffer(name, values, size);
    return Array.from({ length: bytes.length / size }, (_, at) => new Struct(bytes.subarray(at * size)));
  }

  /** @param {string} name @param {Argument[]} values */
  text(name, values) {
    return this.buffer(name, values).text();
  }

  /** @param {string} name @param {Argument[]} values @param {number} length */
  floats(name, values, length) {
    this.#checkStack();
    this.#check(this.#invoke(name, [...values, this.#reserve(length * 4), length]));
    return new Float32Array(this.#copy(this.#output.pointer, length * 4).bytes.buffer);
  }

  #checkStack(kib = CALL_STACK_KIB) {
    this.#exports.pioche_wasm_probe_stack(kib);
  }

  /** @param {string} name @param {...(number | bigint)} values */
  #raw(name, ...values) {
    if (this.#trap) {
      throw new PiocheError("broken", "this engine has stopped after a trap; call load() for a new one", this.#trap);
    }
    const call = this.#exports[`pioche_${name}`];
    try {
      return call(...values) >>> 0;
    } catch (cause) {
      // Nothing was unwound, so the module's stack and allocator may be in any state.
      this.#trap = { cause };
      throw new PiocheError("panic", `the engine trapped in pioche_${name}; call load() for a new one`, this.#trap);
    }
  }

  /** @param {string} name @param {Argument[]} values */
  #invoke(name, values) {
    /** @type {[number, number][]} */
    const lent = [];
    /** @param {Uint8Array | Uint32Array} items */
    const lend = ({ buffer, byteOffset, byteLength }) => {
      const pointer = this.#allocate(byteLength);
      lent.push([pointer, byteLength]);
      new Uint8Array(this.#memory.buffer).set(new Uint8Array(buffer, byteOffset, byteLength), pointer);
      return pointer;
    };
    /** One character over the limit is enough for the engine to refuse it. @param {string} text */
    const lendText = (text) => lend(encoder.encode(`${text.slice(0, this.limits.text + 1)}\0`));
    try {
      const passed = [];
      for (const value of values) {
        if (value instanceof Handle) passed.push(this.#pointer(value));
        else if (typeof value === "string") passed.push(lendText(value));
        else if (Array.isArray(value)) passed.push(lend(Uint32Array.from(value, lendText)));
        else if (ArrayBuffer.isView(value)) passed.push(lend(value), value.length);
        else passed.push(value ?? 0);
      }
      // The few exports that take no PiocheError ignore this last argument, and leave its status at 0.
      this.#setU32(this.#error + ERROR.status, 0);
      return this.#raw(name, ...passed, this.#error);
    } finally {
      if (!this.#trap) lent.forEach(([pointer, size]) => this.#raw("wasm_free", pointer, size));
    }
  }

  /** @param {Handle} handle */
  #pointer({ engine, kind, pointer }) {
    if (engine !== this) throw new PiocheError("bad_argument", `this ${kind} belongs to another load() of the engine`);
    if (!pointer) throw new PiocheError("null_pointer", `this ${kind} has been freed`);
    return pointer;
  }

  /** @param {number} status */
  #check(status) {
    if (status === 0) return;
    const error = this.#copy(this.#error, ERROR.size);
    const name = this.#textAt(this.#raw("status_name", status));
    if (error.i32(ERROR.status) === 0) throw new PiocheError(name, this.#textAt(this.#raw("status_message", status)));
    const offset = error.i64(ERROR.offset);
    throw new PiocheError(name, error.text(ERROR.message), {
      rule: error.text(ERROR.rule) || null,
      line: error.u32(ERROR.line) || null,
      offset: offset < 0 ? null : offset,
    });
  }

  /** @param {number} size */
  #allocate(size) {
    const pointer = size < 2 ** 31 ? this.#raw("wasm_alloc", size) : 0;
    if (!pointer) throw new PiocheError("out_of_memory", `there is no room for ${size} bytes`);
    return pointer;
  }

  /** @param {number} size */
  #reserve(size) {
    if (size > this.#output.size) {
      const old = this.#output;
      this.#output = { pointer: this.#allocate(size), size };
      this.#raw("wasm_free", old.pointer, old.size);
    }
    return this.#output.pointer;
  }

  /** @param {number} pointer @param {number} size */
  #copy(pointer, size) {
    return new Struct(new Uint8Array(this.#memory.buffer, pointer, size).slice());
  }

  /** @param {number} pointer */
  #textAt(pointer) {
    return new Struct(new Uint8Array(this.#memory.buffer, pointer)).text();
  }

  /** @param {number} pointer @param {number} value */
  #setU32(pointer, value) {
    new DataView(this.#memory.buffer).setUint32(pointer, value, true);
  }
}
