// Where the holes, stores and labels of a board lie, in units of which a hole's cell has 100.

export const CELL = 100;
const ROW = 122;
/** A hole lies above the middle of its cell, with its tag below. */
const RAISED = 12;
const MARGIN = 12;
const LABELS = 34;
const STORE = 92;

const letters = (hole) => hole.replace(/[0-9]+$/, '');

function rowsOf({ rows, columns, holes }) {
  const wood = { x: LABELS, y: 2, width: columns * CELL + 2 * (STORE + MARGIN), height: rows * ROW + 2 * MARGIN, rx: 52 };
  const x = (column) => wood.x + MARGIN + STORE + (column + 0.5) * CELL;
  const y = (row) => wood.y + MARGIN + (rows - row - 0.5) * ROW - RAISED;
  const store = (seat, at) => ({ seat, x: at, y: wood.y + wood.height / 2, width: STORE - 18, height: Math.min(rows * ROW - 20, 260) });
  return {
    width: wood.x + wood.width + 2,
    height: wood.height + LABELS + 14,
    wood,
    holes: holes.map((name, i) => ({ name, x: x(i % columns), y: y(Math.floor(i / columns)) })),
    stores: [store('south', x(columns - 0.5) + STORE / 2), store('north', x(-0.5) - STORE / 2)],
    labels: [
      ...holes.slice(0, columns).map((name, column) => ({ text: letters(name), x: x(column), y: wood.height + 28 })),
      ...Array.from({ length: rows }, (_, row) => ({ text: String(row + 1), x: 14, y: y(row) })),
    ],
  };
}

/** The first hole is nearest South, and the others follow counterclockwise. */
function ringOf({ holes }) {
  const radius = Math.max(175, (holes.length * ROW * 1.1) / (2 * Math.PI));
  const edge = radius + ROW / 2 + MARGIN;
  const centre = edge + LABELS + 10;
  const at = (i, distance) => {
    const angle = (2 * Math.PI * i) / holes.length;
    return { x: centre + distance * Math.sin(angle), y: centre + distance * Math.cos(angle) };
  };
  const store = (seat, x) => ({ seat, x, y: centre, width: STORE - 18, height: 170 });
  return {
    width: 2 * centre,
    height: 2 * centre,
    wood: { x: centre - edge, y: centre - edge, width: 2 * edge, height: 2 * edge, rx: edge },
    holes: holes.map((name, i) => ({ name, x: at(i, radius).x, y: at(i, radius).y - RAISED })),
    stores: [store('south', centre + 44), store('north', centre - 44)],
    labels: holes.map((name, i) => ({ text: name, ...at(i, edge + 26) })),
  };
}

export const geometry = (board) => (board.rows === 1 ? ringOf(board) : rowsOf(board));

const GOLDEN_ANGLE = 2.39996;
const MOST_DRAWN = 40;

/** A few seeds lie in a circle, and more like those of a sunflower. The number tells of any beyond. */
export function heap(count, turn) {
  const drawn = Math.min(count, MOST_DRAWN);
  const r = drawn <= 6 ? 8.5 : drawn <= 10 ? 7.5 : drawn <= 18 ? 6 : 4.6;
  return Array.from({ length: drawn }, (_, i) => {
    const few = drawn <= 6;
    const distance = few ? [0, 0, 10, 11.5, 13.5, 16, 18.5][drawn] : Math.sqrt((i + 0.5) / drawn) * (34 - r);
    const angle = turn + i * (few ? (2 * Math.PI) / drawn : GOLDEN_ANGLE);
    return { cx: distance * Math.cos(angle), cy: distance * Math.sin(angle), r };
  });
}
