// Where shots were taken and time was spent.

import { shotChart, svg } from "../charts.js";
import { card, fill, h, sentence, state } from "../dom.js";
import { courtSvg } from "../film/mini_map.js";

export const playIn = (game) => (time) => (location.hash = game.link("film", time));

export const shotsCard = (game, shots) => card("Shot chart", shots.length
  ? [h("div.chart", shotChart(game.data, shots, playIn(game))), h("p.note", "● made, ✕ missed, ○ unknown. Click a shot to watch it.")]
  : state("No shots", "Add any that were missed in the ", h("a", { href: game.link("film") }, "film room"), "."));

/** `heat` is the promise of that view. */
export function heatCard(game, heat) {
  const body = h("div.chart", state("Loading…")), { court } = game.data;
  heat.then(({ seconds }) => fill(body, court && seconds ? [heatMap(court, seconds), h("p.note", "Brighter is more time spent there.")]
    : state("No positions", h("a", { href: game.link("court") }, "Mark the court"), " to get heat maps, distances and speeds.")),
  (error) => fill(body, state("The map could not be loaded", sentence(error), " Reload the page.")));
  return card("Heat map", body);
}

function heatMap(court, seconds) {
  const [node, layer] = courtSvg(court, "Heat map"), [x, y] = court.half, most = Math.max(...seconds.flat());
  const [width, height] = [(2 * x) / seconds[0].length, (2 * y) / seconds.length];
  const cells = seconds.flatMap((row, down) => row.flatMap((value, along) => value < 0.01 * most ? [] : svg("rect", {
    x: along * width - x, y: y - (down + 1) * height, width, height, opacity: (value / most) ** 0.6,
  })));
  layer.before(svg("filter", { id: "soft" }, svg("feGaussianBlur", { stdDeviation: 0.25 })));
  layer.parentNode.prepend(svg("g", { class: "heat", filter: "url(#soft)" }, cells));
  return node;
}
