// The report's 3D view of a shot, in step with its video.

import { fill, h, state } from "../dom.js";
import { sceneView } from "../scene.js";

export function solidView(game, player) {
  const element = h("div");
  let follow = () => {}, turn = 0;
  player.addEventListener("frame", () => follow());

  async function show({ release_s }) {
    const own = ++turn, scene = await game.view("scene", { release_s });
    if (own !== turn) return;
    if (!scene) return fill(element, state("No 3D for this shot", "Choose another, in which the cameras see the shooter."));
    const canvas = h("canvas.solid", { width: 1280, height: 900, tabIndex: 0, ariaLabel: "The shot in 3D" }), view = sceneView(scene, canvas);
    follow = () => view.show(Math.max(0, scene.frames.findLastIndex(({ time }) => time <= player.shown + 0.002)));
    fill(element, canvas, h("p.note", "Drag or use the arrow keys to turn it, and + or − to zoom."));
    follow();
  }

  return { element, show };
}
