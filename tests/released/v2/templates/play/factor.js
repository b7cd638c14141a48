// Draws the Factor Game, and offers to prove its turns.
/* global part, element, enable, isEnabled, Squares, Thinker */
/* exported layFactor */
"use strict";

/**
 * @typedef {object} FactorBoard
 * @property {("A" | "B" | null)[]} owners Who has circled 1, 2, 3, …
 * @property {number | null} last_pick
 * @property {{ name: string, score: number, active: boolean }[]} sides
 */

/** The columns on a narrow screen and on a wide one. @param {number} size */
function columnsFor(size) {
  if (size <= 25) return [5, 5];
  if (size <= 36) return [6, 6];
  if (size <= 49) return [7, 7];
  return size <= 100 ? [10, 10] : [10, 20];
}

/** A button that starts a proof, shows how far it has come, and stops it. */
class Proof {
  #bar = document.createElement("progress");
  #button = element("button", "prove");
  /** What to say if it is stopped now, while it runs. @type {string | undefined} */
  #soFar;
  place = element("div", "proof", this.#button, this.#bar);

  /**
   * @param {Library} library
   * @param {object} user
   * @param {() => Question} user.begin
   * @param {(text: string) => void} user.say
   * @param {(answer: Answer<unknown>) => void} user.finish
   */
  constructor(library, { begin, say, finish }) {
    this.prover = new Thinker(library);
    this.#bar.setAttribute("aria-label", "Turns judged");
    this.stop();

    /** @param {Answer<unknown>} answer */
    const receive = (answer) => {
      if (!answer.proving) {
        this.stop();
        return finish(answer);
      }
      const { judged, turns, text, so_far } = answer.proving;
      Object.assign(this.#bar, { max: turns, value: judged });
      this.#soFar = so_far;
      say(text);
    };
    this.#button.onclick = () => {
      if (this.#soFar !== undefined) {
        say(`Stopped. ${this.#soFar}`);
        this.stop();
      } else if (isEnabled(this.#button)) {
        this.prover.ask(begin(), receive);
        this.#show("");
        say("Proving…");
      }
    };
  }

  /** @param {boolean} enabled */
  offer(enabled) {
    this.stop();
    enable(this.#button, enabled);
  }

  stop() {
    this.prover.stop();
    this.#show(undefined);
  }

  /** @param {string | undefined} soFar */
  #show(soFar) {
    const running = (this.#soFar = soFar) !== undefined;
    this.#button.textContent = running ? "Stop" : "Prove every turn";
    this.#bar.hidden = !running;
    this.#bar.removeAttribute("value");
    // A screen reader waits for the result, and does not read out every count.
    const messages = this.place.closest(".talk, .checker")?.querySelector("[role=status]");
    messages?.setAttribute("aria-busy", `${running}`);
  }
}

/** Gives the checker its button, and returns the game's. @param {Table<FactorBoard>} table */
function offerProofs(table) {
  const { checker, library } = table;
  const pasted = new Proof(library, {
    begin: () => {
      checker.forget();
      return checker.question({ exact: "on" });
    },
    say: (text) => checker.say(text),
    finish: (answer) => checker.receive(answer),
  });
  checker.onforget = () => pasted.stop();
  checker.button.after(pasted.place);

  const played = new Proof(library, {
    begin: () => {
      table.player.stop(); // A quick review that ended later would replace the proof.
      table.say(".note", "");
      return table.question("prove");
    },
    say: (text) => table.say(".review", text),
    finish: ({ review, refusal }) => table.say(".review", review ?? refusal?.text ?? ""),
  });
  table.part(".copy").after(played.place);
  return played;
}

/** @param {Table<FactorBoard>} table */
function layFactor(table) {
  const numbers = table.part(".numbers");
  const squares = new Squares(numbers, (index) => table.move({ move: `${index + 1}` }));
  const proof = offerProofs(table);

  for (const preset of table.section.querySelectorAll(".presets button")) {
    preset.addEventListener("click", () => {
      const board = part(table.section, "[name=board]", HTMLInputElement);
      board.value = preset.textContent;
      for (const type of ["input", "change"])
        board.dispatchEvent(new Event(type, { bubbles: true }));
    });
  }

  table.draw = ({ board: { owners, last_pick, sides }, moves, next }) => {
    proof.offer(moves.length > 0 && next !== "computer");
    const [narrow, wide] = columnsFor(owners.length);
    const rows = Math.ceil(owners.length / wide);
    const type = owners.length <= 100 ? "42cqi" : "36cqi";
    numbers.style.cssText = `--narrow: ${narrow}; --wide: ${wide}; --rows: ${rows}; --type: ${type}`;
    numbers.classList.toggle("long", owners.length > 100);
    squares.resize(owners.length);
    owners.forEach((owner, index) => {
      const [button, n] = [squares.buttons[index], index + 1];
      button.textContent = button.dataset.move = `${n}`;
      button.className = owner ?? "";
      button.classList.toggle("last", n === last_pick);
      button.setAttribute("aria-label", owner ? `${n}, circled by ${owner}` : `${n}`);
    });
    table.section.querySelectorAll(".score").forEach((score, index) => {
      part(score, ".name", HTMLElement).textContent = sides[index].name;
      part(score, "b", HTMLElement).textContent = `${sides[index].score}`;
      score.classList.toggle("active", sides[index].active);
    });
  };
}
