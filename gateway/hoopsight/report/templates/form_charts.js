// A shot's curves, as SVG. Needs `svg` and `chart` of charts.js. Each takes the `charts` of
// `report/form.py` and the shot to bring forward.

const CHOSEN = "#ff9100", MODEL = "#8ec9ff", FROM_S = -0.8, UNTIL_S = 0.5;

const note = (x, y, anchor, words, fill = MUTED) =>
  svg("text", { x, y, fill, "font-size": 12, "text-anchor": anchor }, words);

/** Solid where it was measured, and dotted across what the view hid. */
function trace(points, stroke, width, opacity) {
  let solid = "", hidden = "", last = null, broken = false;
  for (const point of points) {
    if (!point) { broken = true; continue; }
    if (last && broken) hidden += `M${last}L${point}`;
    solid += last && !broken ? `L${point}` : `M${point}h0`;
    [last, broken] = [point, false];
  }
  const pen = { fill: "none", stroke, opacity, "stroke-linecap": "round", "stroke-linejoin": "round" };
  return svg("g", pen, svg("path", { d: solid, "stroke-width": width }),
    svg("path", { d: hidden, "stroke-width": 1, "stroke-dasharray": "1 5" }));
}

// The reference is dashed, so that the two differ by more than colour.
const dashed = (line) => (line.firstChild.setAttribute("stroke-dasharray", "7 5"), line);

const traces = ({ shots, reference }, chosen, points) => [
  ...shots.filter((shot) => shot.alike).map((shot) => trace(points(shot), OUTCOMES[shot.outcome], 1, 0.3)),
  dashed(trace(points(reference), MODEL, 2.5, 1)), trace(points(chosen), CHOSEN, 2.5, 1)];

/** One joint's angle around the release; null if no shot shows much of it. */
export function angleChart(charts, chosen, joint, title) {
  const shows = (shot) => shot[joint].filter((deg) => deg !== null).length > shot[joint].length / 3;
  if (!charts.shots.some(shows)) return null;
  const x = (seconds) => 40 + (290 * (seconds - FROM_S)) / (UNTIL_S - FROM_S), y = (deg) => 212 - deg;
  const points = (shot) => shot.time_s.map((seconds, n) =>
    shot[joint][n] === null || seconds < FROM_S || seconds > UNTIL_S ? null : [x(seconds), y(shot[joint][n])]);
  const levels = [45, 90, 135, 180].flatMap((deg) =>
    [svg("path", { d: `M40 ${y(deg)}H330`, stroke: "#2a303a" }), note(34, y(deg) + 4, "end", `${deg}°`)]);
  const phases = [[charts.reference.dip_s, "dip"], [0, "release"]]
    .filter(([seconds]) => seconds !== null && seconds >= FROM_S)
    .flatMap(([seconds, name]) => [svg("path", { d: `M${x(seconds)} 30V212`, stroke: LINE }),
      note(x(seconds) + (seconds ? -4 : 4), 208, seconds ? "end" : "start", name)]);
  const times = [-0.6, -0.3, 0, 0.3].map((seconds) => note(x(seconds), 228, "middle", `${seconds} s`));
  return chart(title, [0, 0, 340, 236], note(10, 18, "start", title, "currentColor"),
    levels, phases, times, traces(charts, chosen, points));
}

/** Where the wrist and the elbow go, seen from the shoulder, with the arm at the release. */
export function pathChart(charts, chosen) {
  if (chosen.wrist_forward.every((forward) => forward === null)) return null;
  const title = "Path of wrist and elbow", origin = [140, 150];
  const place = (shot, joint, n) => shot[`${joint}_forward`][n] === null ? null
    : [origin[0] + 330 * shot[`${joint}_forward`][n], origin[1] - 330 * shot[`${joint}_up`][n]];
  const points = (joint) => (shot) => shot.time_s.flatMap((seconds, n) =>
    seconds >= -0.6 && seconds <= 0.15 ? [place(shot, joint, n)] : []);
  const release = chosen.time_s.findIndex((seconds) => seconds >= -0.015);
  const arm = [origin, ...["elbow", "wrist"].map((joint) => place(chosen, joint, release))];
  const limb = release < 0 || arm.includes(null) ? [] : [
    svg("polyline", { points: arm, fill: "none", stroke: LINE, "stroke-width": 7, "stroke-linejoin": "round" })];
  return chart(title, [0, 0, 340, 236], note(10, 18, "start", title, "currentColor"),
    svg("path", { d: `M${origin}v80`, stroke: "#2a303a", "stroke-width": 22, "stroke-linecap": "round" }),
    svg("circle", { cx: origin[0], cy: origin[1] - 42, r: 20, fill: "#2a303a" }), limb,
    note(330, 18, "end", "forward →"),
    trace(points("elbow")(charts.reference), MODEL, 1.2, 0.8), trace(points("elbow")(chosen), CHOSEN, 1.2, 0.8),
    traces(charts, chosen, points("wrist")));
}
