// The way to the Rust library, which knows every rule. wasm/src/ has the same types.
/* exported Library, Thinker */
"use strict";

/**
 * @typedef {Record<string, string>} Fields Form fields by name, as they were typed.
 * @typedef {"show" | "move" | "reply" | "undo" | "hint" | "review" | "prove" | "check"} Action
 * @typedef {{ moves: string[], found: number[] | null }} Progress
 * @typedef {Progress & { game: string, action: Action, fields: Fields }} Question
 * @typedef {{ field: string | null, text: string }} Refusal
 * @typedef {{ judged: number, turns: number, text: string, so_far: string }} Proving
 */

/**
 * @template Board
 * @typedef {Progress & {
 *   next: "person" | "computer" | "nobody",
 *   can_undo: boolean,
 *   news: string,
 *   status: string,
 *   saved: string,
 *   board: Board,
 * }} View
 */

/**
 * @template Board
 * @typedef {object} Answer Exactly one of these is there.
 * @property {View<Board>} [view]
 * @property {{ text: string, play: string | null }} [hint]
 * @property {string} [review]
 * @property {{ verdict: string, text: string }} [checked]
 * @property {Refusal} [refusal]
 * @property {Proving} [proving] Not the answer yet, but how far a proof has come.
 */

/** The module, on this thread. Workers are given this class's source, so it stands alone. */
class Library {
  /** @param {Uint8Array<ArrayBuffer>} bytes @param {(early: Answer<never>) => void} listener */
  static async load(bytes, listener = () => {}) {
    /** @param {number} address @param {number} length */
    const tell = (address, length) => listener(library.#read(address, length));
    const { instance } = await WebAssembly.instantiate(bytes, { page: { tell } });
    /** @type {Library} */
    const library = new Library(bytes, instance);
    return library;
  }

  /** @param {Uint8Array<ArrayBuffer>} bytes @param {WebAssembly.Instance} instance */
  constructor(bytes, { exports }) {
    this.bytes = bytes;
    this.memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    this.buffer = /** @type {(length: number) => number} */ (exports.buffer);
    this.answer = /** @type {() => number} */ (exports.answer);
  }

  /** @template Board @param {Question} question @returns {Answer<Board>} */
  ask(question) {
    const json = new TextEncoder().encode(JSON.stringify(question));
    const address = this.buffer(json.length); // First, since this may move the memory.
    new Uint8Array(this.memory.buffer, address >>> 0).set(json);
    const length = this.answer();
    return this.#read(this.buffer(length), length);
  }

  /** @param {number} address @param {number} length */
  #read(address, length) {
    const json = new Uint8Array(this.memory.buffer, address >>> 0, length);
    return JSON.parse(new TextDecoder().decode(json));
  }
}

/** Asks slow questions on another thread, one at a time, so that the page never freezes. */
class Thinker {
  static #script = URL.createObjectURL(
    new Blob(
      [
        `${Library}
        onmessage = ({ data: { bytes, question } }) => Library.load(bytes, postMessage)
          .then((library) => postMessage(library.ask(question)))
          .catch(reportError);`,
      ],
      { type: "text/javascript" },
    ),
  );

  /** @type {Worker | undefined} */
  #worker;
  #pause = 0;

  /** @param {Library} library */
  constructor(library) {
    this.bytes = library.bytes;
  }

  /**
   * Calls `then` with the progress of a proof and with the answer, until it is stopped or asked
   * something else.
   * @template Board
   * @param {Question} question
   * @param {(answer: Answer<Board>) => void} then
   * @param {number} [atLeast] The fewest milliseconds to take.
   */
  ask(question, then, atLeast = 0) {
    this.stop();
    const worker = (this.#worker = new Worker(Thinker.#script));
    const due = performance.now() + atLeast;
    /** @param {Answer<Board>} answer */
    const receive = (answer) => {
      if (worker !== this.#worker) return;
      if (answer.proving) return then(answer);
      this.stop();
      this.#pause = setTimeout(then, due - performance.now(), answer);
    };
    const text = "The computer could not finish thinking. A smaller game needs less memory.";
    worker.onmessage = ({ data }) => receive(data);
    worker.onerror = () => receive({ refusal: { field: null, text } });
    worker.postMessage({ bytes: this.bytes, question });
  }

  stop() {
    this.#worker?.terminate();
    this.#worker = undefined;
    clearTimeout(this.#pause);
  }
}
