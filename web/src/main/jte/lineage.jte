@import dev.weir.web.Diagram
@import dev.weir.web.Screens
@import dev.weir.web.Url
@param Screens.Drawing screen
!{Diagram diagram = screen.diagram();}
@template.part.page(title = "Lineage of " + screen.reference(), section = "objects", body = @`
  <h1>Lineage of <a class="name" href="${Url.object(screen.reference()).text()}">${screen.reference()}</a></h1>
  <form class="controls" action="lineage">
    <label>Version <input name="ref" value="${screen.reference()}" size="20"></label>
    <label>Show <select name="direction">
      <option value="both">both ways</option>
      <option value="up" selected="${screen.direction().equals("up")}">where it came from</option>
      <option value="down" selected="${screen.direction().equals("down")}">what it feeds</option>
    </select></label>
    <label>Runs deep <input name="depth" value="${screen.depth()}" size="3" inputmode="numeric" placeholder="all"></label>
    <button>Draw</button>
    <button type="button" data-zoom="0.8" aria-label="Zoom in">+</button>
    <button type="button" data-zoom="1.25" aria-label="Zoom out">−</button>
  </form>
  <svg id="graph" viewBox="0 0 ${diagram.width()} ${diagram.height()}" tabindex="0" role="group" aria-label="Lineage graph. Arrow keys move it.">
    <marker id="head" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="8" markerHeight="8" markerUnits="userSpaceOnUse" orient="auto"><path d="M0 0 8 4 0 8z"></path></marker>
    @for(Diagram.Arrow arrow : diagram.arrows())
      <polyline points="${arrow.points()}" data-from="${arrow.from()}" data-to="${arrow.to()}" marker-end="url(#head)"></polyline>
    @endfor
    @for(Diagram.Box box : diagram.boxes())
      <a href="${box.link()}" class="${box.style()}" data-id="${box.id()}" transform="translate(${box.x()} ${box.y()})" aria-label="${box.fullTitle()}, ${box.note()}">
        <rect width="${box.width()}" height="${Diagram.BOX_HEIGHT}" rx="${box.style().equals("run") ? 22 : 6}"></rect>
        <text x="${box.width() / 2}" y="19" class="name">${box.title()}</text>
        <text x="${box.width() / 2}" y="35" class="state">${box.note()}</text>
      </a>
    @endfor
  </svg>
  <p class="quiet">
    ${diagram.nodes()} versions and runs.
    @if(diagram.leftOut() > 0)The ${diagram.leftOut()} boxes that lie furthest away are left out; open a box at the edge to go on from there.@endif
    Drag to move, scroll to zoom, and point at a box to light up what it came from and feeds.
  </p>
  <script src="/assets/graph.js"></script>
`)
