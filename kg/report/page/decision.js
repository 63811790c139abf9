// The paper method's decision tree. Yes leads right and no leads down; a click opens or closes a test.

const BOX = { width: 226, height: 44, across: 274, down: 64 };
const FIRST_TESTS = 7; // opened at first: those that most members pass through
const MOST_TESTS = 400; // that "Expand" opens

function drawDecisions(holder) {
  const { name } = holder.dataset,
    rows = rowsOf("trees").filter((row) => row.name === name);
  const numbered = new Map(rows.map((row) => [row.node, row]));
  const canvas = el("div", { class: "decision" });

  /** SMOTE makes fractions, so a path may test a feature twice. A real article answers the same, so skip the repeat. */
  function grown(number, answers) {
    const row = numbered.get(number),
      { feature } = row;
    if (answers.has(feature)) return grown(row[answers.get(feature)], answers);
    const branch = (answer) => feature != null && grown(row[answer], new Map(answers).set(feature, answer));
    return {
      ...row,
      yes: branch("present"),
      no: branch("absent"),
      column: [...answers.values()].filter((answer) => answer === "present").length,
    };
  }
  const top = grown(0, new Map());

  function openBest(tests, columns) {
    for (let waiting = [top]; tests-- > 0;) {
      waiting = waiting.filter((node) => node.yes && node.column + 1 < columns).sort((a, b) => a.members - b.members);
      const node = waiting.pop();
      if (!node) break;
      node.open = true;
      waiting.push(node.yes, node.no);
    }
    draw();
  }

  function box(node, x, y) {
    const verdict = node.member ? "yes" : "no";
    const text = node.yes ? `${node.feature}?` : verdict === "yes" ? "Member" : "Not a member";
    const words = [
      el("span", { title: text }, text),
      el("small", {}, `${counted(node.members, "member")}, ${counted(node.others, "other")}`),
    ];
    const style = `left:${x}px;top:${y}px;width:${BOX.width}px;height:${BOX.height}px`;
    if (!node.yes) return el("div", { class: `step ${verdict}`, style }, words);
    const toggle = () => {
      node.open = !node.open;
      draw();
      node.button.focus();
    };
    return (node.button = el(
      "button",
      { type: "button", class: "step", style, "aria-expanded": Boolean(node.open), onclick: toggle },
      words,
    ));
  }

  function draw() {
    const boxes = [],
      ways = [];
    let width = 0;
    /** Place a node with what is open under it, and return the first free row. */
    function place(node, row) {
      const x = node.column * BOX.across,
        y = row * BOX.down;
      width = Math.max(width, x + BOX.width);
      boxes.push(box(node, x, y));
      if (!node.open) return row + 1;
      const next = place(node.yes, row);
      ways.push(
        svg("path", {
          d: `M${x + BOX.width} ${y + BOX.height / 2}H${x + BOX.across}M${x + 24} ${y + BOX.height}V${next * BOX.down}`,
        }),
        svg("text", { x: x + BOX.width + 13, y: y + BOX.height / 2 - 5 }, "yes"),
        svg("text", { x: x + 30, y: y + BOX.height + 14 }, "no"),
      );
      return place(node.no, next);
    }
    const height = (place(top, 0) - 1) * BOX.down + BOX.height;
    canvas.replaceChildren(svg("svg", { width, height, "aria-hidden": true }, ways), ...boxes);
  }

  const expand = el("button", { type: "button", onclick: () => openBest(MOST_TESTS, Infinity) }, "Expand");
  const advice = el(
    "p",
    { class: "note" },
    "Click a test to open or close it. The counts are of training articles, before the classes were balanced.",
  );
  holder.append(el("div", { class: "tools" }, advice, expand), el("div", { class: "drawing" }, canvas));
  openBest(FIRST_TESTS, clamp(Math.floor(Math.min(innerWidth, 1160) / BOX.across), 2, 4));
}
