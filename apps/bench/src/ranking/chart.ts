export interface Series {
  name: string;
  colour: string;
  /** Mean reply tokens and recall. */
  points: [tokens: number, recall: number][];
}

const SIZE = { width: 760, height: 420 };
const PLOT = { left: 60, right: 740, top: 44, bottom: 366 };
const RECALL_FLOOR = 0;

function text(x: number, y: number, words: string | number, more = ""): string {
  return `<text x="${x.toFixed(1)}" y="${y.toFixed(1)}" ${more}>${words}</text>`;
}

/** Recall against tokens on a doubling scale, as SVG. */
export function recallChart(all: Series[]): string {
  const most = Math.max(...all.flatMap(({ points }) => points.map(([tokens]) => tokens)));
  const [low, high] = [Math.log2(150), Math.log2(Math.max(3200, most) * 1.2)];
  const xOf = (tokens: number): number =>
    PLOT.left + ((Math.log2(tokens) - low) / (high - low)) * (PLOT.right - PLOT.left);
  const yOf = (recall: number): number =>
    PLOT.bottom - ((recall - RECALL_FLOOR) / (1 - RECALL_FLOOR)) * (PLOT.bottom - PLOT.top);
  const rule = (path: string): string => `<path d="${path}" stroke="#e3e6ea"/>`;

  const ticks = Array.from({ length: 12 }, (_, step) => 200 * 2 ** step).filter(
    (tokens) => Math.log2(tokens) < high,
  );
  const columns = ticks.map(
    (tokens) =>
      rule(`M${xOf(tokens).toFixed(1)} ${PLOT.top}V${PLOT.bottom}`) +
      text(xOf(tokens), PLOT.bottom + 18, tokens.toLocaleString("en"), 'text-anchor="middle"'),
  );
  const rows = [0, 0.2, 0.4, 0.6, 0.8, 1].map(
    (recall) =>
      rule(`M${PLOT.left} ${yOf(recall).toFixed(1)}H${PLOT.right}`) +
      text(PLOT.left - 8, yOf(recall) + 4, `${Math.round(recall * 100)}%`, 'text-anchor="end"'),
  );
  const drawn = all.map(({ name, colour, points }, place) => {
    const spots = points.map(([tokens, recall]) => [
      xOf(tokens).toFixed(1),
      yOf(recall).toFixed(1),
    ]);
    const legendY = PLOT.bottom - 14 - 20 * (all.length - 1 - place);
    const dots = [...spots, [PLOT.right - 250, legendY - 4]].map(
      ([x, y]) => `<circle cx="${x}" cy="${y}" r="4.5" fill="${colour}"/>`,
    );
    const line = `<polyline points="${spots.join(" ")}" fill="none" stroke="${colour}" stroke-width="2.5"/>`;
    return line + dots.join("") + text(PLOT.right - 238, legendY, name);
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${SIZE.width} ${SIZE.height}" font-family="sans-serif" font-size="13" fill="#24292f">`,
    "<title>Complete replies against the budget</title>",
    `<rect width="${SIZE.width}" height="${SIZE.height}" fill="#fff"/>`,
    text(
      PLOT.left,
      26,
      "Agent tasks whose reply holds all that is needed (model-labelled, replayed)",
      'font-size="16" font-weight="bold"',
    ),
    text(
      (PLOT.left + PLOT.right) / 2,
      SIZE.height - 12,
      "The budget, in tokens",
      'text-anchor="middle"',
    ),
    ...columns,
    ...rows,
    ...drawn,
    "</svg>\n",
  ].join("\n");
}
