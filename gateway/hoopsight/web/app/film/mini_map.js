import { floor, svg } from "../charts.js";
import { paint } from "./overlay.js";

/** A court in metres, as the camera sees it, and the group to draw on. */
export function courtSvg(court, label) {
  const [x, y] = court.half.map((metres) => metres + 1.5), layer = svg("g", {});
  const node = svg("svg", { viewBox: [-x, -y, 2 * x, 2 * y], class: "court", role: "group", "aria-label": label },
    svg("g", { transform: "scale(1 -1)" }, floor(court), layer));
  return [node, layer];
}

/** One team is circles and the other squares. */
export function marker(data, row) {
  const [x, y] = [row.court_x_m, row.court_y_m], size = row.role === "referee" ? 0.5 : 0.9;
  const shape = { x: x - size / 2, y: y - size / 2, width: size, height: size, rx: row.team === 1 ? 0.05 : size };
  return svg("rect", { ...shape, fill: paint(data, row), stroke: "#101318", "stroke-width": 0.1 });
}

export function miniMap(player, signal) {
  const { data } = player.game, [node, layer] = courtSvg(data.court, "Where the players stand");
  const draw = () => layer.replaceChildren(...(player.frame?.tracks ?? [])
    .filter((row) => row.court_x_m !== null).map((row) => marker(data, row)));
  player.addEventListener("frame", draw, { signal });
  draw();
  return node;
}
