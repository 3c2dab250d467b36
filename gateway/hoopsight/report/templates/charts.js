// A game's charts, as SVG. Each takes the data of `report/game.py`, the events to show, and a
// function that plays the video from a time, if there is a video. Text is only ever set as text.

const MUTED = "#a9b1bd", LINE = "#59626f", PLAIN = "#ff9100", MOST_IN_RING = 12;
export const OUTCOMES = { made: "#46d17d", missed: "#ff6464", unknown: MUTED };
export const LANES = {
  shot: "Shots", rebound: "Rebounds", turnover: "Turnovers", pass: "Passes", screen: "Screens",
  spacing: "Attacks", defence: "Defence", action: "Actions",
};
export const TIMELINE = { left: 80, width: 900 };

export function svg(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  for (const child of children.flat()) node.append(child);
  return node;
}

export const chart = (label, viewBox, ...children) =>
  svg("svg", { viewBox, role: "group", "aria-label": label }, ...children);

export function clock(seconds) {
  const tenths = Math.round(seconds * 10);
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, "0")}`;
}

export const who = (game, event) =>
  game.players[event.player]?.name ?? game.teams[event.team]?.name ?? "";

export const colour = (game, event) =>
  game.teams[event.team]?.colour ?? game.players[event.player]?.colour ?? PLAIN;

function mark(game, event, play, attributes, ...shapes) {
  const words = [clock(event.time), event.title, who(game, event), event.note].filter(Boolean);
  const node = svg("g", { "data-kind": event.kind, ...attributes }, svg("title", {}, words.join(" · ")), shapes);
  if (play) {
    node.style.cursor = "pointer";
    node.addEventListener("click", () => play(event.play, event));
    node.addEventListener("keydown", ({ key }) => key === "Enter" && play(event.play, event));
  }
  return node;
}

function shotMark(game, shot, play, transform) {
  const paint = OUTCOMES[shot.outcome];
  const ring = svg("circle", { r: 1, fill: shot.outcome === "made" ? paint : "transparent" });
  const cross = svg("path", { d: "M-.9-.9 .9 .9M-.9 .9 .9-.9" });
  if (shot.outcome === "missed") ring.setAttribute("stroke", "none");
  const shapes = shot.outcome === "missed" ? [ring, cross] : [ring];
  const reachable = play ? { tabindex: 0, role: "button" } : {};
  return mark(game, shot, play, { transform, stroke: paint, "stroke-width": 0.4, ...reachable }, ...shapes);
}

export function floor({ lines, basket }) {
  return svg("g", { fill: "none", stroke: LINE, "stroke-width": 0.06 },
    lines.map((points) => svg("polyline", { points })),
    [basket, -basket].map((cx) => svg("circle", { cx, r: 0.23, stroke: PLAIN })));
}

/** Both ends turned onto one half, basket at the top. Shots with no place are in rows below. */
export function shotChart(game, shots, play) {
  const placed = game.court ? shots.filter((shot) => shot.at) : [];
  const rest = shots.filter((shot) => !placed.includes(shot));
  const [length, side] = placed.length ? game.court.half : [0, 7.5];
  const parts = [];
  if (placed.length) {
    const marks = placed.map((shot) => {
      const [x, y] = shot.at.map((metres) => (shot.at[0] < 0 ? -metres : metres));
      return shotMark(game, shot, play, `translate(${x} ${y}) scale(.2)`);
    });
    const half = svg("svg", { x: -side - 0.5, y: -0.5, width: 2 * side + 1, height: length + 0.55 },
      svg("g", { transform: `matrix(0 -1 -1 0 ${side + 0.5} ${length + 0.5})` }, floor(game.court), marks));
    parts.push(half);
  }
  if (rest.length) {
    const caption = "In order of time, with no place on the court";
    parts.push(svg("text", { x: -side, y: length + 0.7, fill: MUTED, "font-size": 0.42 }, caption));
    parts.push(rest.map((shot, n) => shotMark(game, shot, play,
      `translate(${0.3 - side + (n % 20) * 0.75} ${length + 1.4 + Math.floor(n / 20) * 0.75}) scale(.24)`)));
  }
  const team = game.teams[shots[0]?.team];
  if (team && placed.length && shots.every((shot) => shot.team === shots[0].team)) {
    parts.push(svg("text", { x: 0.3 - side, y: length - 0.4, fill: team.colour, "font-size": 0.55 }, team.name));
  }
  const height = length + 1 + (rest.length ? 0.8 + Math.ceil(rest.length / 20) * 0.75 : 0);
  return chart("Shot chart", [-side - 0.5, -0.5, 2 * side + 1, height], ...parts);
}

function arrow([x1, y1], [x2, y2], width, head) {
  const length = Math.hypot(x2 - x1, y2 - y1), turn = (Math.atan2(y2 - y1, x2 - x1) * 180) / Math.PI;
  const d = `M0 0H${length}m${-head} ${-head / 2}l${head} ${head / 2}l${-head} ${head / 2}`;
  return svg("path", { d, fill: "none", "stroke-width": width, transform: `translate(${x1} ${y1}) rotate(${turn})` });
}

/** Each pass from throw to catch, as the camera sees the court; null if none has a place. */
export function passMap(game, events, play) {
  const passes = events.filter((event) => event.kind === "pass" && event.at && event.to);
  if (!game.court || !passes.length) return null;
  const [x, y] = game.court.half.map((metres) => metres + 0.5);
  const opacity = Math.max(0.3, Math.min(1, 6 / Math.sqrt(passes.length)));
  const arrows = passes.map((pass) =>
    mark(game, pass, play, { stroke: colour(game, pass), "stroke-opacity": opacity }, arrow(pass.at, pass.to, 0.1, 0.45)));
  return chart("Pass map", [-x, -y, 2 * x, 2 * y],
    svg("g", { transform: "scale(1 -1)" }, floor(game.court), arrows));
}

/** Who passed to whom among the busiest players. A thicker arrow is more passes. */
export function passNetwork(game, passes) {
  const touches = new Map(), links = new Map();
  const count = (map, key) => map.set(key, (map.get(key) ?? 0) + 1);
  for (const { player, other } of passes) {
    count(touches, player), count(touches, other), count(links, `${player} ${other}`);
  }
  const ring = [...touches.keys()].sort((a, b) => touches.get(b) - touches.get(a)).slice(0, MOST_IN_RING);
  const spot = (id, radius) => {
    const turn = (2 * Math.PI * ring.indexOf(id)) / ring.length;
    return [radius * Math.sin(turn), -radius * Math.cos(turn)];
  };
  const most = Math.max(3, ...links.values());
  const arrows = [...links].flatMap(([pair, total]) => {
    const [from, to] = pair.split(" ").map(Number);
    if (!ring.includes(from) || !ring.includes(to)) return [];
    const words = `${game.players[from].name} to ${game.players[to].name}: ${total}`;
    const [[x1, y1], [x2, y2]] = [spot(from, 100), spot(to, 100)], far = Math.hypot(x2 - x1, y2 - y1);
    const [dx, dy] = [(x2 - x1) / far, (y2 - y1) / far];
    // Each direction keeps to its own side.
    const line = arrow([x1 + 10 * dx - 4 * dy, y1 + 10 * dy + 4 * dx],
      [x2 - 12 * dx - 4 * dy, y2 - 12 * dy + 4 * dx], 0.4 + (3 * total) / most, 7);
    return svg("g", { stroke: game.players[from].colour, opacity: 0.35 + (0.6 * total) / most }, svg("title", {}, words), line);
  });
  const people = ring.flatMap((id) => {
    const [cx, cy] = spot(id, 100), [x, y] = spot(id, 114), { name, colour: fill } = game.players[id];
    const anchor = Math.abs(x) < 20 ? "middle" : x > 0 ? "start" : "end";
    return [svg("circle", { cx, cy, r: 7, fill }),
      svg("text", { x, y: y + 4, fill: "currentColor", "font-size": 11, "text-anchor": anchor }, name)];
  });
  return chart("Who passed to whom", [-220, -130, 440, 260], arrows, people);
}

/** A lane for each kind of event, with one team above the other, between two times. */
export function timeline(game, all, play, [from, until] = [0, game.duration]) {
  const kinds = Object.keys(LANES).filter((kind) => all.some((event) => event.kind === kind));
  const events = all.filter((event) => (event.end ?? event.time) >= from && event.time <= until);
  const { left, width } = TIMELINE, lane = 26, bottom = lane * kinds.length;
  const along = (seconds) => left + width * Math.min(Math.max((seconds - from) / (until - from), 0), 1);
  const text = (x, y, anchor, words) =>
    svg("text", { x, y, fill: MUTED, "font-size": 13, "text-anchor": anchor }, words);
  const tick = Math.max(1.5, Math.min(6, 1500 / events.length));
  const lanes = kinds.flatMap((kind, row) => [
    text(0, lane * row + 16, "start", LANES[kind]),
    svg("rect", { x: left, y: lane * row, width, height: lane - 4, rx: 3, fill: "#1f242c" })]);
  const marks = events.map((event) => {
    const x = along(event.time), sided = event.team in game.teams;
    const y = lane * kinds.indexOf(event.kind) + (sided ? 11 * event.team : 0);
    const opacity = event.end || (event.outcome && event.outcome !== "made") ? 0.5 : 1;
    const size = { width: Math.max(tick, along(event.end ?? event.time) - x), height: sided ? 11 : 22 };
    return mark(game, event, play, { fill: colour(game, event), "fill-opacity": opacity }, svg("rect", { x, y, ...size }));
  });
  const times = [0, 1, 2, 3, 4].map((n) => text(left + (width * n) / 4, bottom + 12,
    n === 0 ? "start" : n === 4 ? "end" : "middle", clock(from + ((until - from) * n) / 4)));
  return chart("Event timeline", [0, 0, left + width + 6, bottom + 18], lanes, marks, times);
}
