// Keeps things for as long as the tab is open, since a phone may reload the page at any time.
/* exported Notepad */
"use strict";

/** A browser may refuse storage, and play goes on without. */
class Notepad {
  /** What was kept under this name, or null. @param {string} name */
  static read(name) {
    try {
      return JSON.parse(sessionStorage.getItem(`mathgames-${name}`) ?? "null");
    } catch {
      return null;
    }
  }

  /** @param {string} name @param {unknown} value */
  static write(name, value) {
    try {
      sessionStorage.setItem(`mathgames-${name}`, JSON.stringify(value));
    } catch {
      // A reload will begin afresh.
    }
  }
}
