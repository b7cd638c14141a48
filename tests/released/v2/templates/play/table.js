// What the three games share: the game in progress with its messages and buttons, and the checker.
/* global Thinker, Notepad, Settings, part, enable, isEnabled, ignoreDoubleClicks */
/* exported Table */
"use strict";

/** Long enough to see one's own move before the computer answers, in milliseconds. */
const PAUSE = 500;
const THINKING = "The computer is thinking…";

/**
 * The question that shows a game, and the one that shows the game that it replaced.
 * @typedef {Question & { replaced?: Question }} Kept
 */

/** @template Board */
class Table {
  /** @type {View<Board> | undefined} */
  #view;
  /** The last game that New game put away, for Undo to bring back. @type {Question | undefined} */
  #replaced;
  /** Draws a new position. @type {(view: View<Board>) => void} */
  draw = () => {};

  /** @param {HTMLElement} section @param {Library} library */
  constructor(section, library) {
    this.section = section;
    this.library = library;
    this.player = new Thinker(library);
    const form = part(section, ".settings", HTMLFormElement);
    this.settings = new Settings(form);

    section.append(part(document, "#controls", HTMLTemplateElement).content.cloneNode(true));
    form.before(this.part(".talk"));
    this.checker = new Checker(section, library, this.settings);

    ignoreDoubleClicks(section, ".undo, label, summary");
    const buttons = {
      ".undo": () => this.#undo(),
      ".hint": () => this.#hint(),
      ".again": () => this.#newGame(),
      ".copy": () => this.#copy(),
      ".done": () => this.move({ done: "on" }),
    };
    for (const [selector, press] of Object.entries(buttons)) {
      this.part(selector).onclick = () => isEnabled(this.part(selector)) && press();
    }
    // A size takes effect as it is typed, and not as the pointer comes down on something else.
    form.oninput = () => this.#follow({ complain: false });
    form.onchange = () => this.#follow({ complain: true });
    form.onsubmit = (event) => {
      event.preventDefault();
      this.#follow({ complain: true });
    };
  }

  /** @param {string} selector */
  part(selector) {
    return part(this.section, selector, HTMLElement);
  }

  /** Goes on with this tab's game if the page was reloaded, and otherwise begins one. */
  open() {
    const kept = Notepad.read(this.section.id);
    if (!kept || !this.#take(kept)) this.#newGame();
  }

  /** A person's move, unless the computer is thinking. @param {Fields} fields */
  move(fields) {
    if (this.#view?.next === "computer") return;
    this.#receive(this.library.ask(this.question("move", fields)));
  }

  /** @param {Action} action @param {Fields} fields @returns {Question} */
  question(action, fields = {}) {
    const { moves, found } = this.#view ?? { moves: [], found: null };
    fields = { ...this.settings.inUse, ...fields };
    return { game: this.section.id, action, fields, moves, found };
  }

  /** Writes a message, and keeps it in sight. @param {string} selector @param {string} text */
  say(selector, text) {
    const [words, message] = [this.part(".words"), this.part(selector)];
    message.textContent = text;
    const end = message.offsetTop + message.offsetHeight - words.clientHeight;
    if (text) words.scrollTop = Math.min(message.offsetTop, end);
  }

  /** The game that the form asks for, and what is wrong with it, if anything. */
  #proposal() {
    const seed = `${crypto.getRandomValues(new Uint32Array(1))[0]}`;
    const fields = { ...this.settings.read(), seed };
    const replaced = this.#view?.can_undo ? this.question("show") : this.#replaced;
    const game = { ...this.question("show"), fields, moves: [], found: null, replaced };
    return { game, refusal: this.library.ask(game).refusal };
  }

  /** If the settings are refused, the old game goes on. */
  #newGame() {
    const { game, refusal } = this.#proposal();
    this.settings.comment(refusal);
    if (refusal) return this.#refuse(refusal);
    this.#take(game);
    if (game.replaced) this.#note("Undo brings back the game before.");
  }

  /**
   * New settings take effect at once, unless that would interrupt a game.
   * @param {{ complain: boolean }} manner A number that is still being typed gets no complaint.
   */
  #follow({ complain }) {
    const { game, refusal } = this.#proposal();
    if (!refusal && !this.#view?.can_undo && !this.settings.areInUse()) this.#take(game);
    this.settings.comment(complain ? refusal : undefined);
  }

  /** Puts a game on the table, and says whether it could. @param {Kept} game */
  #take(game) {
    /** @type {Answer<Board>} */
    const { view } = this.library.ask(game);
    if (!view) return false;
    const before = JSON.stringify(this.settings.read());
    this.settings.use(game.fields);
    if (JSON.stringify(this.settings.read()) !== before) this.checker.forget();
    this.#replaced = game.replaced;

    const rules = [...this.section.querySelectorAll("[data-rules]")];
    /** @param {Element} text */
    const applies = (text) =>
      `${text.getAttribute("data-rules")}`.split(" ").every((rule) => rule in game.fields);
    const current = rules.filter(applies).at(-1) ?? rules[0];
    for (const text of rules) text.classList.toggle("other", text !== current);
    this.part(".done").hidden = !("practice" in game.fields);
    this.#show(view);
    return true;
  }

  #undo() {
    if (this.#view?.can_undo) return this.#receive(this.library.ask(this.question("undo")));
    if (this.#replaced && this.#take(this.#replaced)) this.#note("The game before is back.");
  }

  #hint() {
    this.#note("Looking for a good move…");
    this.#think("hint");
  }

  /** @param {Action} action */
  #think(action) {
    const atLeast = action === "reply" ? PAUSE : 0;
    this.player.ask(this.question(action), this.#receive.bind(this), atLeast);
  }

  /** @param {Answer<Board>} answer */
  #receive({ view, hint, review, refusal }) {
    if (view) this.#show(view);
    if (review) this.say(".review", review);
    if (refusal) this.#refuse(refusal);
    if (hint) {
      this.#note(hint.text);
      this.#advise(hint.play);
    }
  }

  /** @param {View<Board>} view */
  #show(view) {
    this.player.stop();
    this.#view = view;
    Notepad.write(this.section.id, { ...this.question("show"), replaced: this.#replaced });
    this.section.dataset.next = view.next;
    this.#advise(null);
    this.#blame(null);
    this.draw(view);
    enable(this.part(".undo"), view.can_undo || this.#replaced !== undefined);
    enable(this.part(".hint"), view.next === "person");
    enable(this.part(".done"), view.found !== null);
    if (document.activeElement === this.part(".done")) {
      this.part(".table [tabindex='0']").focus({ preventScroll: true });
    }
    part(this.section, ".record textarea", HTMLTextAreaElement).value = view.saved;

    this.say(".news", view.news);
    this.say(".status", view.status);
    this.say(".review", view.next === "nobody" ? "Reviewing the game…" : "");
    this.#note("");
    if (view.next !== "person") this.#think(view.next === "computer" ? "reply" : "review");
  }

  /** @param {string} text */
  #note(text) {
    this.part(".note").classList.remove("refusal");
    this.say(".note", this.#view?.next === "computer" ? `${text} ${THINKING}`.trim() : text);
  }

  /** @param {Refusal} refusal */
  #refuse({ field, text }) {
    this.part(".note").classList.add("refusal");
    this.say(".note", text);
    this.#blame(field);
  }

  /** Marks the field of a move that is at fault, and no other. @param {string | null} field */
  #blame(field) {
    for (const input of this.part(".table").querySelectorAll("input")) {
      input.setAttribute("aria-invalid", `${input.name === field}`);
    }
  }

  /** Marks the piece that makes this move, and no other. @param {string | null} move */
  #advise(move) {
    for (const piece of this.section.querySelectorAll("[data-move]")) {
      const advised = piece.classList.toggle("advised", piece.getAttribute("data-move") === move);
      // Only a long board scrolls to it: the page must stay still under the pointer.
      if (advised && piece instanceof HTMLElement) {
        const board = piece.closest(".board");
        board?.scrollTo({ top: piece.offsetTop - board.clientHeight / 2 });
      }
    }
  }

  async #copy() {
    const record = part(this.section, ".record textarea", HTMLTextAreaElement);
    try {
      await navigator.clipboard.writeText(record.value);
      this.#note("The game is copied.");
    } catch {
      part(this.section, ".record", HTMLDetailsElement).open = true;
      record.focus();
      record.select();
      this.#note("The browser would not copy it. The moves are selected, for you to copy.");
    }
  }
}

/** The box for checking a game. A verdict lasts only as long as the text and settings it is about. */
class Checker {
  /** Called when the verdict is withdrawn. */
  onforget = () => {};

  /** @param {HTMLElement} section @param {Library} library @param {Settings} settings */
  constructor(section, library, settings) {
    this.game = section.id;
    this.settings = settings;
    this.marker = new Thinker(library);
    this.box = part(section, ".checker textarea", HTMLTextAreaElement);
    this.button = part(section, ".checker button", HTMLButtonElement);
    this.verdict = part(section, ".verdict", HTMLElement);

    this.box.value = Notepad.read(`${this.game}-text`) ?? "";
    part(section, ".checker", HTMLDetailsElement).open = this.box.value !== "";
    this.box.oninput = () => {
      Notepad.write(`${this.game}-text`, this.box.value);
      this.forget();
    };
    settings.form.addEventListener("input", () => this.forget());
    this.button.onclick = () => {
      this.forget();
      this.say("Checking…");
      this.marker.ask(this.question(), (answer) => this.receive(answer));
    };
  }

  /** @param {Fields} more @returns {Question} */
  question(more = {}) {
    const fields = { ...this.settings.read(), text: this.box.value, ...more };
    return { game: this.game, action: "check", fields, moves: [], found: null };
  }

  /** @param {Answer<unknown>} answer */
  receive({ checked, refusal }) {
    this.say((checked ?? refusal)?.text ?? "");
    if (checked) this.verdict.dataset.verdict = checked.verdict;
    if (refusal?.field) this.settings.comment(refusal);
  }

  forget() {
    this.marker.stop();
    this.onforget();
    this.say("");
  }

  /** @param {string} text */
  say(text) {
    // It ends the page, which would slide down under the pointer if it grew shorter.
    this.verdict.style.minHeight = `${this.verdict.offsetHeight}px`;
    this.verdict.removeAttribute("data-verdict");
    this.verdict.textContent = text;
  }
}
