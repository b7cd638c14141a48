// Draws Puppies and Kittens, as two piles and as a square on the grid.
/* global part, drawing, fieldsOf, fitting, Notepad */
/* exported layWythoff */
"use strict";

/**
 * @typedef {{ kittens: number, puppies: number }} Piles
 * @typedef {object} WythoffBoard
 * @property {Piles[]} path The start, then the piles after each move.
 * @property {[move: string, leave: Piles][]} reach
 * @property {Piles[]} oases
 */

const ANIMALS = /** @type {const} */ (["kittens", "puppies"]);

/** @param {Table<WythoffBoard>} table */
function layWythoff(table) {
  const form = part(table.section, ".piles", HTMLFormElement);
  const grid = part(table.section, ".grid", SVGSVGElement);
  const showOases = part(table.section, "[name=oases]", HTMLInputElement);
  let start = { kittens: 0, puppies: 0 };
  let here = start;
  /** @type {Piles[]} */
  let oases = [];

  /** Draws the piles, with the animals that are about to be taken picked out. */
  function drawPiles() {
    form.style.setProperty("--animal", fitting(Math.max(start.kittens, start.puppies)));
    for (const kind of ANIMALS) {
      const input = part(form, `[name=take-${kind}]`, HTMLInputElement);
      const animals = Array.from({ length: start[kind] }, (_, index) => {
        const fromHere = here[kind] - index;
        const state = fromHere <= 0 ? "gone" : fromHere <= Number(input.value) ? "chosen" : "";
        const picture = drawing("use", { href: `#${kind}` });
        const animal = drawing("svg", { class: state, viewBox: "0 0 40 40" }, picture);
        animal.onclick = () => {
          if (fromHere > 0) input.value = input.value === `${fromHere}` ? "" : `${fromHere}`;
          drawPiles();
        };
        return animal;
      });
      table.part(`.pile.${kind}`).replaceChildren(...animals);
      table.part(`.count-${kind} span`).textContent = `${here[kind]}`;
    }
  }

  showOases.checked = Notepad.read("oases") === true;
  showOases.onchange = () => {
    Notepad.write("oases", showOases.checked);
    markOases(grid, here, showOases.checked ? oases : []);
  };
  form.oninput = drawPiles;
  form.onsubmit = (event) => {
    event.preventDefault();
    table.move(fieldsOf(form));
  };

  /** @param {Piles} leave */
  const moveTo = (leave) =>
    table.move({
      "take-kittens": `${here.kittens - leave.kittens}`,
      "take-puppies": `${here.puppies - leave.puppies}`,
    });

  table.draw = ({ board }) => {
    [start, here, oases] = [board.path[0], board.path[board.path.length - 1], board.oases];
    form.reset();
    drawPiles();
    drawGrid(grid, board, moveTo);
    markOases(grid, here, showOases.checked ? oases : []);
  };
}

/**
 * Kittens run across and puppies up. A square is one unit, with its centre at (kittens, −puppies).
 * @param {SVGSVGElement} grid @param {WythoffBoard} board @param {(leave: Piles) => void} moveTo
 */
function drawGrid(grid, { path, reach }, moveTo) {
  const [start, here] = [path[0], path[path.length - 1]];
  const [width, height] = [start.kittens + 1, start.puppies + 1];
  const letter = Math.max(width, height, 8) / 24;
  const dot = Math.max(0.28, 0.4 * letter);
  const [edge, margin] = [-0.5, 3.4 * letter];
  const box = [edge - margin, -height - edge - letter, width + margin + letter];
  grid.setAttribute("viewBox", `${box.join(" ")} ${height + margin + letter}`);

  /** @param {string} text @param {number} x @param {number} y */
  const label = (text, x, y, turn = 0) => {
    const transform = `translate(${x} ${y}) rotate(${turn}) scale(${letter / 16})`;
    return drawing("text", { transform, "font-size": 16 }, text);
  };
  /** @param {number} length */
  const upTo = (length) => Array.from({ length }, (_, n) => n);
  const every = letter < 0.7 ? 1 : letter < 2 ? 5 : 10;
  /** @param {number} length */
  const ticks = (length) => upTo(length).filter((n) => n % every === 0);
  const lines = [
    ...upTo(width + 1).map((x) => `M${x + edge} ${-edge}v${-height}`),
    ...upTo(height + 1).map((y) => `M${edge} ${-y - edge}h${width}`),
  ];
  const reachable = reach.map(([move, leave]) => {
    const place = { x: leave.kittens + edge, y: edge - leave.puppies, width: 1, height: 1 };
    const title = drawing("title", {}, `Take ${move}`);
    const square = drawing("rect", { class: "reach", "data-move": move, ...place }, title);
    square.onclick = () => moveTo(leave);
    return square;
  });

  grid.replaceChildren(
    ...reachable,
    drawing("path", { class: "lines", d: lines.join("") }),
    drawing("g", { class: "oases" }),
    drawing("polyline", { class: "trail", points: path.map(centre).join(" ") }),
    drawing("circle", { class: "here", cx: here.kittens, cy: -here.puppies, r: dot }),
    ...ticks(width).map((x) => label(`${x}`, x, letter - edge)),
    ...ticks(height).map((y) => label(`${y}`, edge - letter, -y)),
    label("Kittens", width / 2 + edge, 2.5 * letter - edge),
    label("Puppies", edge - 2.7 * letter, -height / 2 - edge, -90),
  );
}

/** @param {Piles} piles */
function centre({ kittens, puppies }) {
  return `${kittens} ${-puppies}`;
}

/**
 * Shows these oases on the grid, and describes it for those who cannot see it.
 * @param {SVGSVGElement} grid @param {Piles} here @param {Piles[]} oases
 */
function markOases(grid, here, oases) {
  /** @param {Piles} oasis */
  const diamond = (oasis) =>
    drawing("path", { class: "oasis", d: `M${centre(oasis)}m-.46 0 .46-.46.46.46-.46.46z` });
  part(grid, ".oases", SVGElement).replaceChildren(...oases.map(diamond));

  /** @param {Piles} piles */
  const say = ({ kittens, puppies }) => `${kittens} across, ${puppies} up`;
  const safe = oases.length > 0 ? ` The oases are at ${oases.map(say).join("; ")}.` : "";
  const description = `A grid with kittens across and puppies up. The game is at ${say(here)}.`;
  grid.setAttribute("aria-label", description + safe);
}
