// The map of tag similarity.

const MARGIN = 44;

function makeMap() {
  const plot = $("#plot"),
    tags = concepts.filter((node) => node.all_similar && !node.deprecated);
  const dots = tags
    .sort((a, b) => b.size - a.size)
    .slice(0, mapped)
    .map((node) => ({ node }));
  const places = new Map(dots.map(({ node }, at) => [node.n, at]));
  const pairs = dots.flatMap(({ node }, at) =>
    listOf("similar", node)
      .filter((row) => places.has(row.other))
      .map((row, rank) => [at, places.get(row.other), row.score, rank]),
  );
  const laid = layOut(dots.length, pairs),
    present = new Set(dots.map(({ node }) => node.branch));
  const coloured = branches.slice(0, HUES.length).filter((node) => present.has(node));
  let view = { zoom: 1, x: 0, y: 0 },
    drag = null;

  const lines = pairs.map(([i, j, , rank]) => ({
    a: dots[i],
    b: dots[j],
    line: svg("line", { class: rank < 2 ? null : "faint" }),
  }));
  dots.forEach((dot, at) => {
    const { node } = dot;
    const attributes = {
      href: addressOf(node),
      class: coloured.includes(node.branch) ? null : "plain",
      style: `${node.colour}`,
      tabindex: at ? -1 : 0,
      "aria-label": node.label,
      onpointerenter: () => point(dot),
      onpointerleave: () => point(null),
      onfocus: () => point(dot),
      onblur: () => point(null),
      onkeydown: (event) => stepFrom(at, event),
    };
    dot.radius = 3 + 13 * Math.sqrt((node.size ?? 0) / (dots[0].node.size || 1));
    dot.link = svg(
      "a",
      attributes,
      svg("circle", { r: dot.radius }),
      svg("title", {}, `${node.label}: ${counted(node.size ?? 0, "document")}`),
    );
    dot.text = svg("text", {}, node.label);
  });

  function point(dot) {
    for (const element of plot.querySelectorAll(".near")) element.classList.remove("near");
    plot.classList.toggle("pointed", Boolean(dot));
    const near = lines.filter(({ a }) => a === dot).flatMap(({ b, line }) => [line, b.link, b.text]);
    if (dot) for (const element of [dot.link, dot.text, ...near]) element.classList.add("near");
  }

  function stepFrom(at, event) {
    const next = dots[at + { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[event.key]];
    if (!next) return;
    event.preventDefault();
    if (view.zoom > 1)
      draw({
        zoom: view.zoom,
        x: plot.clientWidth / 2 - next.x * view.zoom,
        y: plot.clientHeight / 2 - next.y * view.zoom,
      });
    next.link.focus();
  }

  function fit() {
    if (!plot.clientWidth) return;
    for (const [axis, length] of [
      ["x", plot.clientWidth],
      ["y", plot.clientHeight],
    ]) {
      const low = Math.min(...laid[axis]),
        span = Math.max(...laid[axis]) - low;
      dots.forEach(
        (dot, at) => (dot[axis] = MARGIN + (span ? (laid[axis][at] - low) / span : 0.5) * (length - 2 * MARGIN)),
      );
    }
    separate(dots, clamp((plot.clientWidth * plot.clientHeight) / dots.length / 900, 3, 24));
    draw({ zoom: 1, x: 0, y: 0 });
  }

  /** Dots and names keep their size at any zoom. The most used tags are named first, wherever there is room. */
  function draw(next) {
    view = next;
    const at = (dot) => [dot.x * view.zoom + view.x, dot.y * view.zoom + view.y],
      named = [],
      wide = plot.clientWidth;
    for (const dot of dots) {
      const [x, y] = at(dot),
        half = dot.node.label.length * 3.1 + 3,
        sides = [y - dot.radius - 3, y + dot.radius + 11];
      const free = sides.find(
        (side) => !named.some((other) => Math.abs(other.base - side) < 14 && Math.abs(other.x - x) < other.half + half),
      );
      const crowded = free == null,
        base = free ?? sides[0];
      if (!crowded) named.push({ x, base, half });
      dot.link.setAttribute("transform", `translate(${x} ${y})`);
      fill(dot.text, { x: x > 0 && x < wide ? clamp(x, half, wide - half) : x, y: base }, []).classList.toggle(
        "crowded",
        crowded,
      );
    }
    for (const { a, b, line } of lines) {
      const [x1, y1] = at(a),
        [x2, y2] = at(b);
      fill(line, { x1, y1, x2, y2 }, []);
    }
  }

  function zoomBy(factor, x = plot.clientWidth / 2, y = plot.clientHeight / 2) {
    const zoom = clamp(view.zoom * factor, 1, 20),
      by = zoom / view.zoom;
    draw(zoom === 1 ? { zoom, x: 0, y: 0 } : { zoom, x: x - (x - view.x) * by, y: y - (y - view.y) * by });
  }

  plot.addEventListener("wheel", (event) => {
    event.preventDefault();
    const { left, top } = plot.getBoundingClientRect();
    zoomBy(Math.exp(-event.deltaY / 400), event.clientX - left, event.clientY - top);
  });
  plot.addEventListener("pointerdown", (event) => {
    if (event.target.closest("a")) return;
    plot.setPointerCapture(event.pointerId);
    drag = { x: event.clientX - view.x, y: event.clientY - view.y };
  });
  plot.addEventListener(
    "pointermove",
    (event) => drag && draw({ ...view, x: event.clientX - drag.x, y: event.clientY - drag.y }),
  );
  plot.addEventListener("lostpointercapture", () => (drag = null));
  for (const button of document.querySelectorAll("[data-zoom]"))
    button.addEventListener("click", () => zoomBy(Number(button.dataset.zoom)));

  const which =
    tags.length > mapped ? `The ${mapped} most used of ${count(tags.length)} tags.` : `${counted(tags.length, "tag")}.`;
  $("#map-note").textContent =
    `${which} Similar tags lie close together; size shows use, and colour the branch. Point at a tag to see its nearest, or click to open it.`;
  $("#legend").append(...coloured.map((node) => el("li", {}, swatch(node), linkTo(node))));
  fill(plot, {}, [lines.map(({ line }) => line), dots.map(({ link }) => link), dots.map(({ text }) => text)]);
  fit();
  new ResizeObserver(fit).observe(plot);
}
