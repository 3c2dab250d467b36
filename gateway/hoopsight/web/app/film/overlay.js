// Draws one frame's rows. Teams differ by more than colour: one has solid boxes and light labels,
// the other dashed boxes and dark labels.

const INK = "#101318", BALL = "#ff9100", RIM = "#ff6464", REFEREE = "#a9b1bd", MIN_JOINT_SCORE = 0.3;

export const paint = ({ teams, players }, row) =>
  row.role === "referee" ? REFEREE : teams[row.team]?.colour ?? players[row.track_id]?.colour ?? "#56b4e9";

const label = ({ players }, row) => players[row.track_id]?.name
  ?? (row.role === "referee" ? `Ref ${row.track_id}` : row.number ? `#${row.number}` : `P${row.track_id}`);

/** A cleared context in CSS pixels, as sharp as the screen. */
export function context(canvas) {
  const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) => Math.round(side * devicePixelRatio));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const pen = canvas.getContext("2d");
  pen.reset();
  pen.scale(devicePixelRatio, devicePixelRatio);
  return Object.assign(pen, { lineJoin: "round", lineCap: "round", font: "600 12px system-ui, sans-serif" });
}

/** The dark edge keeps a line visible on a kit of its own colour. */
export function outline(pen, colour, width, dash = []) {
  pen.setLineDash(dash);
  Object.assign(pen, { strokeStyle: "#0008", lineWidth: width + 1.5 }).stroke();
  Object.assign(pen, { strokeStyle: colour, lineWidth: width }).stroke();
  pen.beginPath();
}

export function tag(pen, text, x, y, colour, dark) {
  const width = pen.measureText(text).width + 10, top = Math.max(0, y - 20);
  pen.roundRect(x - width / 2, top, width, 17, dark ? 2 : 9);
  Object.assign(pen, { fillStyle: dark ? INK : colour }).fill();
  outline(pen, colour, 1);
  Object.assign(pen, { fillStyle: dark ? "#fff" : INK, textAlign: "center" }).fillText(text, x, top + 13);
}

/** `view` is the part of the picture that the canvas covers. Those who are not `chosen` are faint. */
export function drawFrame(canvas, view, frame, { data, layers, chosen = () => true, trail = [] }) {
  const pen = context(canvas), zoom = canvas.clientWidth / view.width;
  const at = (x, y) => [(x - view.x) * zoom, (y - view.y) * zoom];
  const box = ({ x1, y1, x2, y2 }) => [...at(x1, y1), (x2 - x1) * zoom, (y2 - y1) * zoom];
  const centre = ({ x1, y1, x2, y2 }) => at((x1 + x2) / 2, (y1 + y2) / 2);
  const poses = new Map(frame.poses.map((pose) => [pose.track_id, pose.keypoints]));
  for (const row of frame.tracks) {
    const joints = poses.get(row.track_id), colour = paint(data, row);
    pen.globalAlpha = chosen(row) ? 1 : 0.2;
    if (layers.has("boxes")) pen.roundRect(...box(row), 4), outline(pen, colour, 1.5, row.team === 1 ? [6, 5] : []);
    if (!layers.has("skeletons") || !joints) continue;
    for (const ends of data.bones.filter((bone) => bone.every((joint) => joints[3 * joint + 2] >= MIN_JOINT_SCORE))) {
      const [start, end] = ends.map((joint) => at(joints[3 * joint], joints[3 * joint + 1]));
      pen.moveTo(...start), pen.lineTo(...end);
    }
    outline(pen, colour, Math.min(3, 1 + box(row)[3] / 150));
  }
  pen.globalAlpha = 1;
  for (const row of layers.has("names") ? frame.tracks.filter(chosen) : []) {
    tag(pen, label(data, row), ...at((row.x1 + row.x2) / 2, row.y1), paint(data, row), row.team === 1);
  }
  if (!layers.has("ball")) return pen;
  trail.forEach((ball, n) => {
    pen.arc(...centre(ball), 1 + (2 * n) / trail.length, 0, 7);
    Object.assign(pen, { fillStyle: BALL }).fill(), pen.beginPath();
  });
  for (const row of frame.objects) {
    if (row.kind === "ball") pen.arc(...centre(row), box(row)[2] / 2 + 3, 0, 7), outline(pen, BALL, 2);
    else pen.roundRect(...box(row), 4), outline(pen, RIM, 1.5);
  }
  return pen;
}
