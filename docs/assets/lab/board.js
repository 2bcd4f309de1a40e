// The board on which the reader paints a map, by mouse, touch or keyboard.
// It writes a map's text, and draws only text in its own spelling: Python reads all the others.

const [FREE, WALL, START] = [".", "#", "S"];
const OWN_SPELLING = /^([.#SGX]|[+-]?\d+(\.\d+)?(e[+-]\d+)?)$/;
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowRight: [0, 1], ArrowDown: [1, 0], ArrowLeft: [0, -1] };
/** @type {Record<string, string>} the marks of a typed map */
const TOOL_KEYS = {
  "#": "wall",
  s: "start",
  g: "cookie",
  x: "trap",
  ".": "free",
  delete: "free",
  backspace: "free",
};

/** @param {string} mark */
function kindOf(mark) {
  return { [FREE]: "free", [WALL]: "wall", [START]: "start", X: "trap" }[mark] ??
    (Number(mark) < 0 ? "trap" : "cookie");
}

/**
 * A quick pointer jumps over cells.
 * @param {number[]} from
 * @param {number[]} to
 * @returns {number[][]} the places after `from`, up to `to`
 */
function between(from, to) {
  const length = Math.max(1, ...from.map((start, axis) => Math.abs(to[axis] - start)));
  return Array.from(
    { length },
    (_, i) => from.map((start, axis) => Math.round(start + (to[axis] - start) * (i + 1) / length)),
  );
}

class Board {
  /** @type {string[][]} the marks, the top row first */
  cells = [[START]];
  /** @type {{mark: string, before: string, at: number[]} | undefined} while the pointer is down */
  stroke;

  /**
   * @param {HTMLElement} element it holds the grid, the tools and the size
   * @param {(map: string) => void} painted
   */
  constructor(element, painted) {
    this.element = element;
    this.painted = painted;
    this.grid = /** @type {HTMLElement} */ (element.querySelector("[role=grid]"));
    this.side = Number(this.grid.dataset.side);
    this.grid.addEventListener("pointerdown", (event) => this.press(event));
    this.grid.addEventListener("pointermove", (event) => this.drag(event));
    this.grid.addEventListener("lostpointercapture", () => this.release());
    this.grid.addEventListener("keydown", (event) => this.key(event));
    // A screen reader's press is a click with no pointer behind it.
    this.grid.addEventListener("click", ({ detail, target }) => {
      const place = this.placeOf(target);
      if (!detail && place) this.change(() => this.put(place, this.toggled(place)));
    });
    for (const button of element.querySelectorAll("button")) {
      const { columns = 0, rows = 0 } = button.dataset;
      button.addEventListener("click", () => this.change(() => this.grow(+columns, +rows)));
    }
  }

  get text() {
    return this.cells.map((row) => row.join(" ")).join("\n");
  }

  /**
   * @param {string} text
   * @returns {boolean} whether it could be drawn. If not, the board is out of use: painting on the
   * map before would throw this text away.
   */
  show(text) {
    const rows = text.trim().split("\n").map((row) => row.trim().split(/\s+/));
    const drawable = Math.max(rows.length, rows[0].length) <= this.side &&
      rows.every((row) => row.length === rows[0].length && row.every((m) => OWN_SPELLING.test(m)));
    if (drawable && !this.stroke) this.cells = rows;
    this.draw();
    this.grid.inert = !drawable;
    return drawable;
  }

  /** @param {string} selector */
  input(selector) {
    return /** @type {HTMLInputElement | null} */ (this.element.querySelector(`input${selector}`));
  }

  /** @param {string} tool */
  markOf(tool = this.input(":checked")?.value ?? "") {
    const field = this.input(`[data-pay="${tool}"]`);
    if (!field) return { wall: WALL, start: START }[tool] ?? FREE;
    const pay = Math.abs(Number(field.value || field.defaultValue));
    return `${tool === "trap" ? "-" : "+"}${pay}`;
  }

  /** @param {number[]} place painting a mark over itself rubs it out */
  toggled([row, column]) {
    return this.cells[row][column] === this.markOf() ? FREE : this.markOf();
  }

  /**
   * The start moves, and is never painted over: a map needs one.
   * @param {number[]} place
   * @param {string} mark
   */
  put([row, column], mark) {
    const starts = this.cells.flat().filter((each) => each === START).length;
    if (this.cells[row][column] === START && starts === 1) return;
    if (mark === START) this.cells = this.cells.map((r) => r.map((m) => m === START ? FREE : m));
    this.cells[row][column] = mark;
  }

  /**
   * At the top and the right, so that each cell keeps its name.
   * @param {number} columns
   * @param {number} rows
   */
  grow(columns, rows) {
    const [width, height] = [this.cells[0].length + columns, this.cells.length + rows];
    if (Math.min(width, height) < 1 || Math.max(width, height) > this.side) return;
    const old = this.cells;
    this.cells = Array.from(
      { length: height },
      (_, row) => Array.from({ length: width }, (_, column) => old[row - rows]?.[column] ?? FREE),
    );
    if (!this.cells.flat().includes(START)) this.put([height - 1, 0], START);
  }

  /** @param {() => void} edit */
  change(edit) {
    const before = this.text;
    edit();
    this.draw();
    if (this.text !== before) this.painted(this.text);
  }

  /** @param {PointerEvent} event */
  press(event) {
    const place = this.placeOf(event.target);
    if (!place || event.button !== 0 || this.stroke) return;
    // Dragging from the start carries it, whichever the tool.
    const mark = this.cells[place[0]][place[1]] === START ? START : this.toggled(place);
    this.stroke = { mark, before: this.text, at: place };
    this.grid.setPointerCapture(event.pointerId);
    this.drag(event);
  }

  /** @param {PointerEvent} event */
  drag({ clientX, clientY }) {
    if (!this.stroke) return;
    const place = this.placeOf(document.elementFromPoint(clientX, clientY));
    if (!place) return;
    const { mark, before, at } = this.stroke;
    if (mark === START) { // what it is carried over stays as it was
      this.cells = before.split("\n").map((row) => row.split(" "));
      this.put(place, mark);
    } else {
      for (const passed of between(at, place)) this.put(passed, mark);
    }
    this.stroke.at = place;
    this.draw();
  }

  release() {
    const before = this.stroke?.before;
    this.stroke = undefined;
    if (before && this.text !== before) this.painted(this.text);
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const place = this.placeOf(event.target);
    // AltGr, with which Spanish keyboards type "#", may be reported as Ctrl and Alt together.
    if (!place || event.metaKey || event.ctrlKey !== event.altKey && event.key !== "#") return;
    const [arrow, tool] = [ARROWS[event.key], TOOL_KEYS[event.key.toLowerCase()]];
    if (arrow) this.cellAt([place[0] + arrow[0], place[1] + arrow[1]])?.focus();
    else if (tool) this.change(() => this.put(place, this.markOf(tool)));
    else if ([" ", "Enter"].includes(event.key)) {
      this.change(() => this.put(place, this.toggled(place)));
    } else return;
    event.preventDefault();
    this.draw();
  }

  /** @param {EventTarget | null} target */
  placeOf(target) {
    const cell = target instanceof Element && target.closest("[role=gridcell]");
    return cell instanceof HTMLElement ? cell.dataset.place?.split(" ").map(Number) : undefined;
  }

  /** @param {number[]} place */
  cellAt([row, column]) {
    return /** @type {HTMLElement | undefined} */ (this.grid.children[row]?.children[column]);
  }

  draw() {
    const { grid, cells } = this;
    const [width, height] = [cells[0].length, cells.length];
    if (grid.children.length !== height || grid.children[0].children.length !== width) {
      grid.innerHTML = `<div role="row">${'<div role="gridcell"></div>'.repeat(width)}</div>`
        .repeat(height);
      grid.style.cssText = `--columns:${width};--rows:${height}`;
    }
    const focus = this.placeOf(document.activeElement) ?? [height - 1, 0];
    cells.forEach((marks, row) =>
      marks.forEach((mark, column) => {
        const cell = /** @type {HTMLElement} */ (this.cellAt([row, column]));
        cell.tabIndex = row === focus[0] && column === focus[1] ? 0 : -1;
        if (cell.dataset.mark !== mark) this.drawCell(cell, mark, row, column);
      })
    );
    const outputs = this.element.querySelectorAll(".size b");
    [width, height].forEach((length, i) => outputs[i].textContent = String(length));
  }

  /**
   * @param {HTMLElement} cell
   * @param {string} mark
   * @param {number} row
   * @param {number} column
   */
  drawCell(cell, mark, row, column) {
    const kind = kindOf(mark);
    const tool = this.input(`[value="${kind}"]`);
    const name = `${String.fromCharCode(65 + column)}${this.cells.length - row}`;
    const pay = Number.isNaN(Number(mark)) ? "" : mark.replace("-", "−");
    Object.assign(cell.dataset, { mark, kind, name, pay, place: `${row} ${column}` });
    cell.setAttribute("aria-label", `${name}: ${tool?.dataset.cell} ${pay}`.trim());
    const sprite = kind === "free" ? null : tool?.parentElement?.querySelector("svg");
    cell.replaceChildren(...sprite ? [sprite.cloneNode(true)] : []);
  }
}

Object.assign(globalThis, { Board });
