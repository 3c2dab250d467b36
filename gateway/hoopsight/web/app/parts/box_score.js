import { button, h } from "../dom.js";

const ROWS = 15;
const shooting = (column) => (line) => {
  const [made, missed] = [line(`${column}_made`), line(`${column}_missed`)];
  return made + missed ? `${made}/${made + missed}` : 0;
};
const count = (name) => (line) => line(name);

export const points = (line) => `${line("points")}${line("unplaced_made") ? "+" : ""}`;

/** Each is a heading, its meaning, and its cell. Those marked optional show only when they are not empty. */
export const COLUMNS = [
  ["PTS", "Points", points], ["2PT", "Twos", shooting("two")], ["3PT", "Threes", shooting("three")],
  ["FT", "Free throws", shooting("free_throw")], ["Zone?", "Shots from an unknown zone", shooting("unplaced"), "optional"],
  ["Made?", "Shots with an unknown outcome", count("unjudged"), "optional"], ["REB", "Rebounds", count("rebound")],
  ["AST", "Assists", count("assist")], ["PASS", "Passes", count("pass")], ["STL", "Steals", count("steal")],
  ["TO", "Turnovers", count("turnover")], ["SCR", "Screens", count("screen")],
];

/** These players' counts together, by name. -1 is whoever was not identified. */
export const lineOf = ({ lines }, ids) => (name) => ids.reduce((sum, id) => sum + (lines[id]?.[name] ?? 0), 0);

export const distance = (metres) => (metres < 1000 ? `${Math.round(metres)} m` : `${(metres / 1000).toFixed(2)} km`);
export const speed = (metresASecond) => `${(3.6 * metresASecond).toFixed(1)} km/h`;

export function boxScore(game, ids) {
  const { data } = game, total = lineOf(data, ids), scored = (id) => data.lines[id] ? 1 + (data.lines[id].points ?? 0) : 0;
  const columns = COLUMNS.filter(([, , cell, optional]) => !optional || cell(total));
  const ranked = ids.toSorted((a, b) => scored(b) - scored(a));
  const cell = (text) => (text ? h("td", text) : h("td.nil", "–"));
  function row(name, members) {
    const moved = members.map((id) => data.players[id]?.movement).filter(Boolean), line = lineOf(data, members);
    return h("tr", h("th", { scope: "row" }, name), columns.map(([, , text]) => cell(text(line))),
      cell(moved.length && distance(moved.reduce((sum, each) => sum + each.distance_m, 0))),
      cell(moved.length && speed(Math.max(...moved.map((each) => each.top_speed_m_s)))));
  }
  const own = (id) => row(id < 0 ? "Shooter unknown" : h("a", { href: game.link("players", id) }, game.name(id)), [id]);
  const rest = ranked.slice(ROWS), others = rest.length > 0
    && row(button(`${rest.length} others`, () => others.replaceWith(...rest.map(own)), { kind: "quiet" }), rest);
  return h("div.wide", h("table.box",
    h("thead", h("tr", h("th", "Player"), columns.map(([short, title]) => h("th", h("abbr", { title }, short))), h("th", "Distance"), h("th", "Top speed"))),
    h("tbody", ranked.slice(0, ROWS).map(own), others), h("tfoot", row("Total", ids))));
}
