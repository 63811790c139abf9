// Shows the section and the concept that the address names, so that links and the Back button work.

const views = new Map([...document.querySelectorAll("[data-view]")].map((view) => [view.dataset.view, view]));
const unbuilt = new Map(
  Object.entries({ map: makeMap, classifier: fillClassifier, doubts: fillLists, dropped: fillDropped }),
);

const tree = once(() =>
  makeTree((node, remember) => {
    if (location.hash !== addressOf(node)) history[remember ? "pushState" : "replaceState"](null, "", addressOf(node));
    showConcept(node);
  }),
);

function nodeNamed(id) {
  try {
    return nodesById.get(decodeURIComponent(id)) ?? root;
  } catch {
    return root; // a mistyped address
  }
}

function route() {
  const [asked, ...rest] = location.hash.slice(1).split("/");
  const name = views.has(asked) ? asked : views.keys().next().value;
  const focused = document.activeElement.closest("main");
  for (const [other, view] of views) view.hidden = other !== name;
  for (const link of document.querySelectorAll("nav a")) link.ariaCurrent = link.hash === `#${name}` ? "page" : null;
  unbuilt.get(name)?.(views.get(name));
  unbuilt.delete(name);
  if (name !== "browse") return;
  const node = nodeNamed(rest.join("/"));
  tree().reveal(node);
  showConcept(node);
  // The link that was followed is gone; without this the keyboard would start again from the top of the page.
  if (focused && !$(".finder").contains(document.activeElement)) $("#concept").focus({ preventScroll: true });
}

addEventListener("hashchange", route);
addEventListener("keydown", (event) => {
  if (
    event.key !== "/" ||
    event.ctrlKey ||
    event.metaKey ||
    event.target.matches("input, select") ||
    !views.has("browse")
  )
    return;
  event.preventDefault();
  if (views.get("browse").hidden) {
    history.pushState(null, "", "#browse");
    route();
  }
  $("#search").select();
});
route();
