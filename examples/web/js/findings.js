// Shows the inspector's findings as text, and its grid of pairs as buttons.
/* global byId, canvas, controlNeeds, fill, make, say, setText */
/* exported useGrid, useSight, showFindings */

// A screen reader is told of new findings only once they have stood still for this long.
const SETTLE_MS = 400;
// With more rows or columns than this, a cell has no room for its sign.
const MOST_SIGNED_CELLS = 10;

function lineElement({ text, color, bullet, swatch }, tag = "p") {
  const line = make(tag, { className: bullet }, text);
  line.style.color = color;
  if (bullet === "passed" || bullet === "failed") {
    const mark = make("span", { className: "mark" }, bullet === "passed" ? "✓" : "✗");
    mark.setAttribute("role", "img");
    mark.setAttribute("aria-label", bullet);
    line.prepend(mark);
  } else if (swatch) {
    line.prepend(make("span", { className: "mark", style: `background: ${swatch}` }));
  }
  return line;
}

const settleTimers = new Map();

function showSection(id, section) {
  const element = byId(id);
  const build = ({ heading, lines }) => [
    lineElement(heading, "h2"),
    ...lines.map((line) => lineElement(line)),
  ];
  if (!fill(element, section, build)) return;
  element.setAttribute("aria-busy", true);
  clearTimeout(settleTimers.get(id));
  settleTimers.set(
    id,
    setTimeout(() => element.removeAttribute("aria-busy"), SETTLE_MS),
  );
}

// Gives the headings and the empty cells. At most six rows and six columns are numbered.
function emptyGrid({ counts, block }) {
  const heading = (side, index) => {
    const isNumbered = index % Math.ceil(counts[side] / 6) === 0;
    const text = isNumbered ? `${"AB"[side]}${index * block[side]}` : "";
    return make("span", { className: "ab"[side] }, text);
  };
  const each = (count, build) => Array.from({ length: count }, (_, index) => build(index));
  const row = (index) => [heading(0, index), ...each(counts[1], () => make("button"))];
  const headings = each(counts[1], (index) => heading(1, index));
  return [make("span"), ...headings, ...each(counts[0], row).flat()];
}

function showGrid({ key, block, rows }) {
  showSection("grid-key", key);
  const grid = byId("grid");
  const counts = [rows.length, rows[0].length];
  fill(grid, { counts, block }, emptyGrid);
  const largest = matchMedia("(pointer: coarse)").matches ? 44 : 36;
  const widest = Math.max(16, Math.min(largest, 360 / Math.max(...counts)));
  // A row is never lower than its label, however narrow the cells get.
  grid.style.gridTemplateRows = `auto repeat(${counts[0]}, ${widest}px)`;
  grid.style.gridTemplateColumns = `max-content repeat(${counts[1]}, minmax(0, ${widest}px))`;
  const buttons = grid.querySelectorAll("button");
  rows.flat().forEach(({ pair, color, name, sign, isSelected }, index) => {
    const button = buttons[index];
    button.dataset.pair = pair;
    button.title = `A${pair[0]} and B${pair[1]}: ${name}`;
    button.style.background = color;
    // The grid is one Tab stop.
    button.tabIndex = isSelected ? 0 : -1;
    button.setAttribute("aria-label", button.title);
    button.setAttribute("aria-pressed", isSelected);
    setText(button, Math.max(...counts) <= MOST_SIGNED_CELLS ? sign : "");
  });
}

function useGrid(page) {
  const grid = byId("grid");
  const choose = (button) => page.choose_pair(...button.dataset.pair.split(",").map(Number));
  grid.addEventListener("click", ({ target }) => target.matches("button") && choose(target));
  grid.addEventListener("keydown", (event) => {
    const buttons = [...grid.querySelectorAll("button")];
    const columns = grid.querySelectorAll(".b").length;
    const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns };
    const next = controlNeeds(event) && buttons[buttons.indexOf(event.target) + steps[event.key]];
    if (!next) return;
    event.preventDefault();
    next.focus();
    choose(next);
  });
}

function showSight({ words, caption, corner: [left, top], dot }) {
  setText(byId("sight-words"), words);
  setText(byId("caption"), caption);
  const lens = byId("sight").querySelector("canvas");
  lens.getContext("2d").drawImage(canvas, -left, -top);
  byId("ring").hidden = !dot;
  if (!dot) return;
  byId("ring").style.left = `${(100 * (dot[0] + 0.5)) / lens.width}%`;
  byId("ring").style.top = `${(100 * (dot[1] + 0.5)) / lens.height}%`;
}

function useSight(page) {
  const button = byId("sight").querySelector("button");
  button.onclick = () => page.inspect_sight();
  // The explanation takes the button's place, and a double click must not select its words.
  let wasOnButton = false;
  addEventListener("mousedown", (event) => {
    if (event.detail <= 1) wasOnButton = button.contains(event.target);
    else if (wasOnButton) event.preventDefault();
  });
}

let lastNotice = null;

function showFindings({ findings, sight, isExact, showsMoves, hidesSideBar }) {
  document.body.classList.toggle("inspecting", findings !== null);
  byId("inspect").setAttribute("aria-pressed", findings !== null);
  byId("moves").setAttribute("aria-pressed", showsMoves);
  byId("side-bar").setAttribute("aria-pressed", !hidesSideBar);
  setText(byId("method-name"), isExact ? "exact" : "classic");
  byId("findings").classList.toggle("folded", hidesSideBar);
  if (findings?.notice && findings.notice !== lastNotice) say(findings.notice);
  lastNotice = findings?.notice;
  if (!findings) return showSight(sight);

  const [verdict, positions, pair] = findings.sections;
  showSection("verdict", verdict);
  showSection("positions", positions);
  showSection("pair", pair);
  showGrid(findings.grid);
  setText(byId("status"), findings.status);
}
