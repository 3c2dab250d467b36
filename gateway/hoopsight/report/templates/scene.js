const part = (name) => document.getElementById(name);
const scene = JSON.parse(part("scene").textContent);
const [canvas, slider, button] = ["scene-view", "scene-frame", "scene-play"].map(part);
const pen = canvas.getContext("2d");

const points = (flat) => Array.from({ length: flat.length / 3 }, (_, i) => flat.slice(3 * i, 3 * i + 3));
const known = ([x]) => x !== null;
const all = scene.frames.flatMap(({ bodies }) => bodies.flatMap((body) => points(body.slice(2)).filter(known)));
const [low, high] = [0.02, 0.98].map((share) =>
  [0, 1, 2].map((axis) => all.map((p) => p[axis]).sort((a, b) => a - b)[Math.floor(share * all.length)]));
const centre = low.map((value, axis) => (value + high[axis]) / 2);
const reach = Math.max(Math.hypot(high[0] - low[0], high[1] - low[1]) / 2, 130);
const view = { yaw: 0.35, pitch: 0.35, distance: 2 * reach + 300 };

function project(point) {
  const [x, y, z] = point.map((value, axis) => value - centre[axis]);
  const right = x * Math.cos(view.yaw) + y * Math.sin(view.yaw);
  const ahead = y * Math.cos(view.yaw) - x * Math.sin(view.yaw);
  const depth = view.distance + ahead * Math.cos(view.pitch) - z * Math.sin(view.pitch);
  const up = ahead * Math.sin(view.pitch) + z * Math.cos(view.pitch);
  const scale = depth > 30 ? 1200 / depth : NaN;
  return [canvas.width / 2 + right * scale, canvas.height / 2 - up * scale, scale];
}

// Long lines are drawn in steps, so that the part behind the eye alone is lost.
function stroke(line, colour, width, dashed = false, steps = 1) {
  Object.assign(pen, { strokeStyle: colour, lineWidth: width, lineCap: "round" });
  pen.setLineDash(dashed ? [width, 2 * width] : []);
  pen.beginPath();
  line.slice(1).forEach((end, i) => {
    for (let step = 0; step <= steps; step++) {
      const [x, y] = project(line[i].map((value, axis) => value + ((end[axis] - value) * step) / steps));
      pen.lineTo(x, y);
    }
  });
  pen.stroke();
}

function grid() {
  const floor = Math.abs(low[2]) < 30 ? 0 : low[2], count = Math.min(Math.ceil(reach / 100), 20);
  const at = (x, y) => [centre[0] + 100 * x, centre[1] + 100 * y, floor];
  return Array.from({ length: 2 * count + 1 }, (_, i) => i - count)
    .flatMap((i) => [[at(i, -count), at(i, count)], [at(-count, i), at(count, i)]]);
}

function draw() {
  const index = Number(slider.value), frame = scene.frames[index];
  pen.clearRect(0, 0, canvas.width, canvas.height);
  for (const line of scene.lines.length ? scene.lines.map(points) : grid()) stroke(line, "#59626f", 2, false, 8);
  for (const rim of scene.rims) stroke(points(rim), "#ff4646", 3);
  for (const [id, estimated, ...flat] of frame.bodies) {
    const joints = points(flat);
    for (const bone of scene.bones.map((ends) => ends.map((end) => joints[end])))
      if (bone.every(known)) stroke(bone, `rgb(${scene.colours[id]})`, 2 + 2 * project(bone[0])[2], estimated);
  }
  if (frame.ball) {
    const trail = scene.frames.slice(Math.max(0, index - 20), index + 1)
      .filter(({ time, ball }) => ball && frame.time - time < 1.4 * scene.slow);
    stroke(trail.map(({ ball }) => ball), "#ff910070", 3);
    const [x, y, scale] = project(frame.ball);
    pen.fillStyle = "#ff9100";
    pen.beginPath();
    pen.arc(x, y, 12 * scale, 0, 2 * Math.PI);
    pen.fill();
  }
  part("scene-time").value = `${frame.time.toFixed(1)} s`;
}

function move(yaw, pitch, zoom = 1) {
  view.yaw += yaw;
  view.pitch = Math.min(Math.max(view.pitch + pitch, 0), Math.PI / 2);
  view.distance = Math.min(Math.max(view.distance * zoom, 200), 20 * reach);
  draw();
}

let timer = null;
function play() {
  const from = Number(slider.value), to = (from + 1) % scene.frames.length;
  const wait = (scene.frames[to].time - scene.frames[from].time) / scene.slow;
  timer = setTimeout(() => { slider.value = to; draw(); play(); }, 1000 * (wait > 0 && wait < 0.5 ? wait : 0.5));
}

button.onclick = () => {
  button.textContent = timer ? "Play" : "Pause";
  if (timer) timer = clearTimeout(timer);
  else play();
};
slider.oninput = draw;
part("scene-in").onclick = () => move(0, 0, 0.8);
part("scene-out").onclick = () => move(0, 0, 1.25);
canvas.onpointerdown = (event) => canvas.setPointerCapture(event.pointerId);
canvas.onpointermove = (event) => event.buttons && move(-event.movementX / 150, event.movementY / 150);
canvas.onkeydown = (event) => {
  const step = { ArrowLeft: [0.1, 0], ArrowRight: [-0.1, 0], ArrowUp: [0, -0.1], ArrowDown: [0, 0.1],
                 "+": [0, 0, 0.8], "-": [0, 0, 1.25] }[event.key];
  if (!step) return;
  event.preventDefault();
  move(...step);
};
draw();
