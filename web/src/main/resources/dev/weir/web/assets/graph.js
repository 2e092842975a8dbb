// Pans and zooms the lineage, and lights up all that a box came from and feeds.
(() => {
  const graph = document.getElementById("graph");
  const view = graph.viewBox.baseVal;
  const arrows = [...graph.querySelectorAll("polyline")];
  const boxes = [...graph.querySelectorAll("a")];

  // Start with all of it in view if that leaves the text readable, and otherwise at the origin.
  const scale = Math.min(1.4, Math.max(0.9, view.width / graph.clientWidth, view.height / graph.clientHeight));
  const [width, height] = [graph.clientWidth * scale, graph.clientHeight * scale];
  const origin = graph.querySelector(".origin").transform.baseVal[0].matrix;
  const place = (whole, shown, at) => whole <= shown ? (whole - shown) / 2 : Math.min(whole - shown, Math.max(0, at - shown / 2));
  Object.assign(view, {x: place(view.width, width, origin.e + 80), y: place(view.height, height, origin.f), width, height});

  function zoom(factor, x = view.x + view.width / 2, y = view.y + view.height / 2) {
    Object.assign(view, {
      x: x - (x - view.x) * factor,
      y: y - (y - view.y) * factor,
      width: view.width * factor,
      height: view.height * factor,
    });
  }

  function pan(right, down) {
    view.x += right / graph.getScreenCTM().a;
    view.y += down / graph.getScreenCTM().a;
  }

  function light(box) {
    graph.classList.toggle("pointing", box !== null);
    graph.querySelectorAll(".lit").forEach(element => element.classList.remove("lit"));
    for (const [near, far] of box ? [["to", "from"], ["from", "to"]] : []) {
      const reached = new Set([box.dataset.id]);
      for (const id of reached) {
        boxes[id].classList.add("lit");
        for (const arrow of arrows.filter(arrow => arrow.dataset[near] === id)) {
          arrow.classList.add("lit");
          reached.add(arrow.dataset[far]);
        }
      }
    }
  }

  graph.addEventListener("wheel", event => {
    event.preventDefault();
    const at = new DOMPoint(event.clientX, event.clientY).matrixTransform(graph.getScreenCTM().inverse());
    zoom(Math.exp(event.deltaY / 500), at.x, at.y);
  });
  graph.addEventListener("pointermove", event => event.buttons && pan(-event.movementX, -event.movementY));
  graph.addEventListener("pointerover", event => light(event.target.closest("a")));
  graph.addEventListener("pointerleave", () => light(null));
  graph.addEventListener("keydown", event => {
    const step = {ArrowLeft: [-60, 0], ArrowRight: [60, 0], ArrowUp: [0, -60], ArrowDown: [0, 60]}[event.key];
    if (step) {
      event.preventDefault();
      pan(...step);
    }
  });
  for (const box of boxes) {
    box.addEventListener("focus", () => {
      light(box);
      if (box.matches(":focus-visible")) {
        const at = box.transform.baseVal[0].matrix;
        Object.assign(view, {x: at.e - view.width / 2, y: at.f - view.height / 2});
      }
    });
    box.addEventListener("blur", () => light(null));
  }
  document.querySelectorAll("[data-zoom]").forEach(button => button.addEventListener("click", () => zoom(button.dataset.zoom)));
})();
