// Puts the 3D view on the report's page, with its buttons.

const part = (name) => document.getElementById(name);
const scene = JSON.parse(part("scene").textContent), view = sceneView(scene, part("scene-view"));
const [slider, button] = ["scene-frame", "scene-play"].map(part);

function draw() {
  view.show(Number(slider.value));
  part("scene-time").value = `${scene.frames[slider.value].time.toFixed(1)} s`;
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
part("scene-in").onclick = () => view.zoom(0.8);
part("scene-out").onclick = () => view.zoom(1.25);
draw();
