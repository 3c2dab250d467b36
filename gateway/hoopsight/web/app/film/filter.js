// Which events are shown: by team or player, and by kind.

import { LANES } from "../charts.js";
import { fill, h, select } from "../dom.js";

/** Passing, losing and screening take two. Guarding a shot does not make it yours. */
export const involves = (event, id) =>
  event.player === id || (event.other === id && !["shot", "rebound"].includes(event.kind));

export class Filter extends EventTarget {
  element = h("div.filters");
  #values = { team: "", player: "", kind: "" };

  constructor(game, signal) {
    super();
    game.follow(signal, () => {
      const { players, teams } = game.data;
      if (!(this.#values.player in players)) this.#values.player = "";
      fill(this.element,
        teams.length > 0 && this.#choice("team", "Team", "Both teams", teams.map(({ name }, team) => [team, name])),
        this.#choice("player", "Player", "All players", game.playerOptions),
        this.#choice("kind", "Kind of event", "All events", Object.entries(LANES)));
    });
  }

  keeps = (event) => this.#is("team", event.team) && this.#is("kind", event.kind)
    && (!this.#values.player || involves(event, Number(this.#values.player)));

  keepsPerson = (row) => this.#is("team", row.team) && this.#is("player", row.track_id);

  get kind() {
    return this.#values.kind;
  }

  #is = (name, value) => ["", String(value)].includes(this.#values[name]);

  #choice(name, ariaLabel, all, options) {
    const onchange = ({ target }) => ((this.#values[name] = target.value), this.dispatchEvent(new Event("change")));
    return select([["", all], ...options], this.#values[name], { ariaLabel, onchange });
  }
}
