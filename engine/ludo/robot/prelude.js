// The world that a robot lives in. It holds no rules: `answers` are Go's, worked out ahead for every
// square, and boards come from Go through the mailbox. The capitalised names come from protocol.go.
function prelude(buffer, callHost, answers) {
  "use strict";
  const box = new Int32Array(buffer);
  // A robot may replace any global, and should still be told what it did wrong.
  const { Error, RangeError, String, TypeError } = globalThis;
  const { stringify } = JSON;
  const { isInteger } = Number;
  const sourceOf = Function.prototype.call.bind(Function.prototype.toString);
  let robot;

  class Board {
    constructor(at, position) {
      this.players = [
        { pieces: [box[at], box[at + 1], box[at + 2], box[at + 3]] },
        { pieces: [box[at + 4], box[at + 5], box[at + 6], box[at + 7]] },
        { pieces: [box[at + 8], box[at + 9], box[at + 10], box[at + 11]] },
        { pieces: [box[at + 12], box[at + 13], box[at + 14], box[at + 15]] },
      ];
      this.position = position;
    }

    propagate(roll) {
      if (!isInteger(roll) || roll < 1 || roll > 6) throw new RangeError(`a roll is 1 to 6, not ${describe(roll)}`);
      return ask(PROPAGATE, this, roll);
    }

    rotate() {
      return ask(ROTATE, this, 0)[0];
    }
  }

  function readBoards() {
    const boards = [];
    for (let i = 0, count = box[COUNT]; i < count; i++) boards[i] = new Board(DATA + 16 * i, box[SEAT]);
    return boards;
  }

  function ask(question, board, roll) {
    const players = board.players;
    for (let player = 0, at = DATA; player < 4; player++, at += 4) {
      const pieces = players[player].pieces;
      box[at] = pieces[0];
      box[at + 1] = pieces[1];
      box[at + 2] = pieces[2];
      box[at + 3] = pieces[3];
    }
    box[SEAT] = board.position;
    box[COUNT] = roll;
    box[OP] = question;
    callHost();
    if (box[OP] === REFUSED) throw new TypeError("a board's pieces are on -1 to 57, and its position is 0 to 3");
    return readBoards();
  }

  /** Sends text to the host, and says whether it has room for more. */
  function send(channel, text) {
    for (let from = 0; from < text.length; ) {
      let count = 0;
      while (count < TEXT_WORDS && from < text.length) box[DATA + count++] = text.charCodeAt(from++);
      box[COUNT] = count;
      box[OP] = channel;
      callHost();
      if (box[OP] === REFUSED) return false;
    }
    return true;
  }

  function describe(value) {
    try {
      const plain = typeof value === "string" || (typeof value === "object" && !(value instanceof Error));
      return (plain && stringify(value)) || String(value);
    } catch {
      return `[${typeof value}]`;
    }
  }

  function report(thrown) {
    send(MESSAGE, thrown instanceof Error ? describe(thrown) : `threw ${describe(thrown)}`);
    if (thrown instanceof Error) send(STACK, String(thrown.stack));
    return THREW;
  }

  const rules = {};
  for (const name in answers) {
    const { squares, elsewhere } = answers[name];
    rules[name] = { [name]: (position) => squares[+position + 1] ?? elsewhere ?? position }[name];
  }

  let printing = true;
  function log(...values) {
    const show = (value) => (typeof value === "string" ? value : describe(value));
    printing &&= send(PRINT, `${values.map(show).join(" ")}\n`);
  }
  globalThis.console = { log, info: log, warn: log, error: log, debug: log };
  delete globalThis.Date;

  // The sfc32 generator.
  let a = 0;
  let b = 0;
  let c = 0;
  let counter = 0;
  Math.random = function random() {
    const next = (a + b + counter) | 0;
    counter = (counter + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + next) | 0;
    return (next >>> 0) / 2 ** 32;
  };

  function turn() {
    const count = box[COUNT];
    const answer = robot(readBoards(), rules);
    if (isInteger(answer) && answer >= -1 && answer < count) {
      box[COUNT] = answer;
      return DONE;
    }
    // These two would read as a plain number.
    const odd = typeof answer === "bigint" ? "the BigInt " : answer instanceof Number ? "the Number object " : "";
    send(MESSAGE, odd + describe(answer));
    return REFUSED;
  }

  function perform(op, value) {
    if (op === TURN) return turn();
    if (op === REPORT) return report(value);
    if (op === LOCATE) send(STACK, new Error().stack);
    if (op === SEED) [a, b, c, counter] = [box[DATA], box[DATA + 1], box[DATA + 2], box[DATA + 3]];
    if (op === ADOPT) {
      if (typeof value !== "function") return REFUSED;
      robot = value;
      box[COUNT] = sourceOf(robot).length;
    }
    return DONE;
  }

  return (value) => {
    let outcome = THREW;
    try {
      outcome = perform(box[OP], value);
    } catch (thrown) {
      report(thrown);
    } finally {
      box[OP] = outcome;
    }
  };
}
