// Finding and making elements, and the controls that know no game.
/* exported part, element, drawing, fieldsOf, enable, isEnabled, fitting, ignoreDoubleClicks */
/* exported Settings, Squares */
"use strict";

/**
 * The element that `selector` finds, which must be of this type.
 * @template {Element} T
 * @param {ParentNode} parent @param {string} selector @param {new () => T} type
 */
function part(parent, selector, type) {
  const found = parent.querySelector(selector);
  if (found instanceof type) return found;
  throw new Error(`the page has no ${selector}`);
}

/** @param {string} tag @param {string} className @param {(Node | string)[]} children */
function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

/**
 * An element of an SVG picture.
 * @param {string} tag @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
function drawing(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, `${value}`);
  made.append(...children);
  return made;
}

/** @param {HTMLFormElement} form @returns {Fields} */
function fieldsOf(form) {
  return Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, `${value}`]));
}

/** Unlike `disabled`, this keeps the focus. @param {Element} button @param {boolean} enabled */
function enable(button, enabled) {
  button.setAttribute("aria-disabled", `${!enabled}`);
}

/** @param {Element} button */
function isEnabled(button) {
  return button.getAttribute("aria-disabled") !== "true";
}

/**
 * In CSS, the side of the largest squares of which this many fit their container.
 * @param {number} count
 */
function fitting(count) {
  /** @param {number} rows */
  const side = (rows) => `min(99.9cqw / ${Math.ceil(count / rows)}, 100cqh / ${rows})`;
  return `max(${Array.from({ length: Math.min(count, 20) }, (_, index) => side(index + 1))})`;
}

/**
 * Drops the second half of a double click, which would act on whatever the first half left there.
 * @param {HTMLElement} area @param {string} except Selects what is meant to be pressed quickly.
 */
function ignoreDoubleClicks(area, except) {
  let last = { x: 0, y: 0 };
  /** @param {MouseEvent} event */
  const filter = (event) => {
    // A touch screen also counts quick taps on neighbouring squares as one double tap.
    const again = event.detail > 1 && Math.hypot(event.x - last.x, event.y - last.y) < 16;
    last = event;
    if (!again || (event.target instanceof Element && event.target.closest(except))) return;
    event.preventDefault();
    event.stopPropagation();
  };
  area.addEventListener("click", filter, { capture: true });
}

/** A form that may run ahead of the settings in use, and says so in a place kept free for that. */
class Settings {
  /** @type {Fields} */
  inUse = {};

  /** @param {HTMLFormElement} form */
  constructor(form) {
    this.form = form;
    this.remark = element("p", "remark");
    this.remark.setAttribute("role", "status");
    part(form, "h2", HTMLElement).after(this.remark);
  }

  /** What the form says now. */
  read() {
    // Two people settle between themselves who starts.
    const second = this.form.querySelector("[name=second]");
    second?.toggleAttribute("disabled", fieldsOf(this.form).opponent === "human");
    return fieldsOf(this.form);
  }

  areInUse() {
    const [asked, used] = [this.read(), this.inUse];
    const controls = [...this.form.querySelectorAll("input, select")];
    const names = controls.map((control) => control.getAttribute("name") ?? "");
    return names.every((name) => (asked[name] ?? "") === (used[name] ?? ""));
  }

  /** @param {Fields} fields */
  use(fields) {
    this.inUse = fields;
    for (const menu of this.form.querySelectorAll("select")) menu.value = fields[menu.name] ?? "";
    for (const input of this.form.querySelectorAll("input")) {
      if (input.type === "checkbox") input.checked = input.name in fields;
      else input.value = fields[input.name];
    }
    this.comment();
  }

  /** Says what is wrong with the form, or else whether it has run ahead. @param {Refusal} [refusal] */
  comment(refusal) {
    for (const input of this.form.querySelectorAll("input")) {
      input.setAttribute("aria-invalid", `${input.name === refusal?.field}`);
    }
    const reminder = this.areInUse() ? "" : "Press New game to use the new settings.";
    this.remark.textContent = refusal?.text ?? reminder;
    this.remark.classList.toggle("error", refusal !== undefined);
  }
}

/** A board of buttons that is one stop for the Tab key; the arrow keys move within it. */
class Squares {
  /** @type {HTMLButtonElement[]} */
  buttons = [];

  /** @param {HTMLElement} board @param {(index: number) => void} press */
  constructor(board, press) {
    this.board = board;
    this.press = press;
    board.addEventListener("keydown", (event) => this.#steer(event));
    board.addEventListener("focusin", ({ target }) => {
      for (const button of this.buttons) button.tabIndex = button === target ? 0 : -1;
    });
  }

  /** Keeps the buttons, and so the focus, unless their number changes. @param {number} length */
  resize(length) {
    if (length === this.buttons.length) return;
    this.buttons = Array.from({ length }, (_, index) =>
      Object.assign(document.createElement("button"), {
        type: "button",
        tabIndex: index === 0 ? 0 : -1,
        onclick: () => this.press(index),
      }),
    );
    this.board.replaceChildren(...this.buttons);
  }

  /** @param {KeyboardEvent} event */
  #steer(event) {
    const here = this.buttons.findIndex((button) => button === event.target);
    const top = this.buttons[0].offsetTop;
    const columns = this.buttons.filter((button) => button.offsetTop === top).length;
    /** @type {Record<string, number | undefined>} */
    const destinations = {
      ArrowLeft: here - 1,
      ArrowRight: here + 1,
      ArrowUp: here - columns,
      ArrowDown: here + columns,
      Home: 0,
      End: this.buttons.length - 1,
    };
    const there = destinations[event.key];
    if (there === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    this.buttons[there]?.focus();
  }
}
