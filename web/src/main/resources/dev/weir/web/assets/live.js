// Keeps the overview up to date. It is left alone while nothing changes, so that focus and selection stay.
(() => {
  const live = document.getElementById("live");
  let shown = live.innerHTML;

  async function refresh() {
    try {
      const page = await (await fetch(location.href)).text();
      const fresh = new DOMParser().parseFromString(page, "text/html").getElementById("live");
      if (fresh.innerHTML !== shown) {
        shown = fresh.innerHTML;
        live.replaceChildren(...fresh.childNodes);
      }
      live.classList.remove("offline");
    } catch {
      live.classList.add("offline");
    }
    setTimeout(refresh, document.hidden ? 10000 : 1000);
  }

  setTimeout(refresh, 300);
})();
