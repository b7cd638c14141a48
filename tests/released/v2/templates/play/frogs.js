// Draws Lucas's Frogs.
/* global drawing, element, Squares */
/* exported layFrogs */
"use strict";

/**
 * @typedef {object} FrogsBoard
 * @property {([disc: string, colour: string] | null)[]} squares
 * @property {[name: string, made: number, fewest: number | null][]} tally
 */

/** Shows a disc arriving from this many squares away. @param {Element} disc @param {number} from */
function arrive(disc, from) {
  if (matchMedia("(prefers-reduced-motion)").matches) return;
  const lift = Math.abs(from) > 1 ? -70 : 0;
  const translate = [`${from * 106}% 0`, `${from * 53}% ${lift}%`, "0 0"];
  disc.animate({ translate }, { duration: 280, easing: "ease-out" });
}

/** @param {Table<FrogsBoard>} table */
function layFrogs(table) {
  /** @type {FrogsBoard["squares"]} */
  let shown = [];
  const row = table.part(".row");
  const places = new Squares(row, (index) => {
    const square = shown[index];
    if (square) table.move({ move: square[0] });
  });

  table.draw = ({ board: { squares, tally } }) => {
    places.resize(squares.length);
    squares.forEach((square, index) => {
      const button = places.buttons[index];
      const [disc, colour] = square ?? ["", ""];
      const piece = drawing("svg", { class: colour, viewBox: "0 0 40 40" });
      if (square) {
        piece.append(drawing("use", { href: "#frog" }), drawing("text", { x: 20, y: 32 }, disc));
      }
      button.replaceChildren(piece);
      button.dataset.move = disc;
      const contents = square ? `${disc}, ${colour}` : "Empty";
      button.setAttribute("aria-label", `${contents}, square ${index + 1}`);
      const before = shown.findIndex((old) => old?.[0] === disc);
      if (before >= 0 && shown[index] === null) arrive(piece, before - index);
    });
    shown = squares;

    // A long row scrolls, and every move is beside the gap.
    const gap = places.buttons[squares.indexOf(null)].getBoundingClientRect();
    const frame = row.getBoundingClientRect();
    const room = 2.5 * gap.width;
    if (gap.left - room < frame.left || gap.right + room > frame.right) {
      row.scrollLeft += (gap.left + gap.right - frame.left - frame.right) / 2;
    }

    const scores = tally.map(([name, made, fewest]) =>
      element(
        "p",
        "score",
        `${name} `,
        element("b", "", `${made}`),
        ` fewest ${fewest ?? "not known"}`,
      ),
    );
    table.part(".scores").replaceChildren(...scores);
  };
}
