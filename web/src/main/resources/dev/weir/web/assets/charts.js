// Draws the decider's charts with uPlot, in the page's colours.
(() => {
  const colour = name => getComputedStyle(document.body).getPropertyValue("--" + name);
  const number = value => value == null ? "" : String(Number(value.toPrecision(7)));
  const axis = more => ({stroke: colour("quiet"), grid: {stroke: colour("line"), width: 1}, ticks: {show: false}, ...more});
  const dots = (label, name) => ({label, stroke: colour(name), paths: () => null, points: {show: true, size: 7, fill: colour(name)}});
  const line = (label, name, more) => ({label, stroke: colour(name), width: 2, points: {show: false}, ...more});

  function draw(place, xLabel, series, data, bands = []) {
    const size = () => ({width: place.clientWidth, height: 260});
    const chart = new uPlot({
      ...size(),
      scales: {x: {time: false, range: (chart, low, high) => [low - 0.5, high + 0.5]}},
      axes: [
        axis({label: xLabel, incrs: [1, 2, 5, 10, 20, 50, 100, 200, 500, 1e3, 1e4, 1e5, 1e6]}),
        axis({size: 64, values: (chart, ticks) => ticks.map(number)}),
      ],
      series: [{label: xLabel}, ...series],
      bands,
      legend: {live: false},
      cursor: {y: false},
    }, data, place);
    new ResizeObserver(() => chart.setSize(size())).observe(place);
  }

  for (const place of document.querySelectorAll("[data-series]")) {
    const {points} = JSON.parse(place.dataset.series);
    const column = name => points.map(point => point[name] ?? null);
    const edge = sign => points.map(point => point.value == null || point.tolerance == null ? null : point.value + sign * point.tolerance);
    const paths = uPlot.paths.stepped({align: 1});
    const bound = label => line(label, "band", {paths, width: 1, class: "unlisted"});
    draw(place, "commit",
      [bound("upper"), bound("lower"), line("stored", "accent", {paths, width: 1.5}), dots("rerun", "good"), dots("deferred, forecast", "warn"), dots("held", "bad")],
      [column("commit"), edge(1), edge(-1), column("value"), column("ran"), column("deferred"), column("held")],
      [{series: [1, 2], fill: colour("band")}]);
  }

  for (const place of document.querySelectorAll("[data-test]")) {
    const test = JSON.parse(place.dataset.test);
    const path = [0, ...test.path];
    const dash = [6, 4];
    draw(place, "past runs, newest first",
      [line("log likelihood ratio", "accent"), line("trust above", "good", {dash}), line("rerun below", "bad", {dash})],
      [path.map((ratio, i) => i), path, path.map(() => test["accept-at"]), path.map(() => test["reject-at"])]);
  }
})();
