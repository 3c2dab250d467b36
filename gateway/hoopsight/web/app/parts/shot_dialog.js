import { clock, svg } from "../charts.js";
import { dialog, field, h, select } from "../dom.js";
import { courtSvg } from "../film/mini_map.js";
import { OUTCOME_NAMES, ZONE_NAMES } from "../game.js";
import { changesOf } from "./changes.js";

/** Edits a shot, or without one adds a shot that is released where the video stands. */
export function shotDialog(game, player, shot) {
  player.video.pause();
  const { court, players } = game.data, release_s = shot?.release_s ?? Number(player.time.toFixed(3));
  const shooter = shot ? shot.track_id : nearestToBall(player.frame, players);
  const controls = {
    outcome: select(Object.entries(OUTCOME_NAMES), shot?.outcome ?? "made"),
    track_id: select([[-1, "Unknown"], ...game.playerOptions], shooter ?? -1),
    zone: select([["", "From the place"], ...Object.entries(ZONE_NAMES)], shot?.zone ?? ""),
  };
  const changes = changesOf(controls), place = {};

  function placer() {
    const [node, layer] = courtSvg(court, "Where it was taken");
    const mark = (cx, cy) => layer.replaceChildren(svg("circle", { cx, cy, r: 0.45, class: "chosen" }));
    node.onclick = ({ clientX, clientY }) => {
      const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(layer.getScreenCTM().inverse());
      Object.assign(place, { court_x_m: x, court_y_m: y });
      controls.zone.value = "";
      mark(x, y);
    };
    if (shot?.court_x_m != null) mark(shot.court_x_m, shot.court_y_m);
    return [h("p.note", "The place is the shooter's. If that is wrong, click where the shot was taken."), h("div.placer", node)];
  }

  function store() {
    const given = shot ? changes() : { outcome: controls.outcome.value, track_id: controls.track_id.value, ...changes() };
    const edit = { release_s, ...given, ...place, zone: given.zone || undefined };
    // Saving a shot unchanged confirms it.
    if (!Object.keys({ ...given, ...place }).length) edit.outcome = shot.outcome;
    return game.correct({ [shot ? "change_shot" : "add_shot"]: edit });
  }

  dialog(`${shot ? "Shot" : "Add a shot"} at ${clock(release_s)}`,
    [h("div.fields", field("Outcome", controls.outcome), field("Shooter", controls.track_id), field("Zone", controls.zone)), court && placer()],
    { Save: store, "Delete shot": shot && (() => game.correct({ delete_shot: { release_s } })) });
}

function nearestToBall(frame, players) {
  const ball = frame?.objects.find(({ kind }) => kind === "ball");
  const off = (row) => Math.hypot(row.x1 + row.x2 - ball.x1 - ball.x2, 2 * row.y1 - ball.y1 - ball.y2);
  return ball && frame.tracks.filter((row) => row.track_id in players).sort((a, b) => off(a) - off(b))[0]?.track_id;
}
