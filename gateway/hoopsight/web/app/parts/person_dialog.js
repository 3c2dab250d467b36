import { clock } from "../charts.js";
import { dialog, field, h, select } from "../dom.js";
import { changesOf } from "./changes.js";
import { teamOptions } from "./team.js";

/** With a `player`, the track can be split where its video stands. */
export function personDialog(game, track_id, player) {
  player?.video.pause();
  const person = game.data.players[track_id], time_s = player?.frame?.time;
  const controls = {
    name: h("input", { value: person?.given_name ?? "", maxLength: 255 }),
    number: h("input", { value: person?.number ?? "", pattern: "[0-9]{0,2}", title: "One or two digits", inputMode: "numeric" }),
    team: select(teamOptions(game.data), person?.team ?? -1),
  };
  const inView = new Set([track_id, ...player?.frame?.tracks.map((row) => row.track_id) ?? []]);
  const others = game.playerOptions.map(([id, label]) => [id, inView.has(id) ? `${label} (also in view)` : label]);
  const same = select([["", "Nobody else"], ...others.filter(([id]) => id !== track_id)], "");
  const changes = changesOf(controls);
  // The server reads everyone's paths for this, so a merge or a split need not wait for them.
  game.view("heat", { track_id }).catch(() => {});

  async function store() {
    const given = changes();
    if (same.value) await game.correct({ merge: { track_id, into_track_id: Number(same.value) } });
    same.value = "";
    if (Object.keys(given).length) await game.correct({ set_player: { track_id, ...given } });
  }

  dialog(game.name(track_id, player?.frame?.tracks.find((row) => row.track_id === track_id)?.role), [
    h("div.fields", field("Name", controls.name), field("Number", controls.number), field("Team", controls.team)),
    field("Is the same person as", same),
    h("p.note", "Choosing someone merges this track into theirs.",
      time_s > 0 && " If the box has just jumped to another person, split the track here.", !person && " A referee who is given a team becomes a player."),
  ], { Save: store, [`Split at ${clock(time_s)}`]: time_s > 0 && (() => game.correct({ split: { track_id, time_s } })) });
}
