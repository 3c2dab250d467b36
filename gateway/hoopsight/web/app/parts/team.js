import { h } from "../dom.js";

/** A circle for one team and a square for the other, so that colour is never the only sign. */
export function teamMark({ teams }, team) {
  if (!teams[team]) return null;
  const mark = h(`i.team-${team}`, { role: "img", ariaLabel: teams[team].name, title: teams[team].name });
  mark.style.background = teams[team].colour;
  return mark;
}

export const teamOptions = ({ teams }) =>
  [...["Lighter shirts", "Darker shirts"].map((stock, team) => [team, teams[team]?.name ?? stock]), [-1, "No team"]];
