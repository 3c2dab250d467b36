import { address, prepared } from "../api.js";
import { button, card, field, fill, h, save, select, sentence } from "../dom.js";

const REELS = {
  "": "Shots, rebounds and turnovers", made: "Made shots", missed: "Missed shots", three: "Threes", rebound: "Rebounds",
  turnover: "Turnovers", pass: "Passes", screen: "Screens", fast_break: "Fast breaks",
};
const FILES = {
  "To read and share": [["report.html", "Report", "One page with the box score, charts and shooting form. It opens offline."]],
  "For other tools": [
    ["sportscode.xml", "Sportscode timeline", "Events and actions, for coaches' video tools."],
    ["csv.zip", "Spreadsheets", "Every table as CSV."],
    ["tracks.mot.txt", "MOT tracks", "Boxes and ids, for tracking tools."],
    ["coco.json", "COCO annotations", "Boxes and joints, for labelling and training."],
    ["trc.zip", "TRC markers", "Each player's joints over time, for biomechanics tools."],
    ["opensim.zip", "OpenSim motions", "Each player's joint angles."],
    ["c3d.zip", "C3D", "The same joints, for motion-capture tools."],
    ["results.zip", "The whole result folder", "Parquet tables, summary and report."],
  ],
};

export function downloadsPage(game, signal) {
  const stem = game.job.name.replace(/\.\w+$/, "");
  const file = ([name, title, about]) => h("li", h("div.grow", h("span.name", title), h("small", about)),
    h("a.button", { href: address(`jobs/${game.id}/files/${name}`), download: `${stem} ${name}`, ariaLabel: `Download ${title}` }, "Download"));

  function maker(label, name) {
    const status = h("span.grow", { role: "status" }), node = button(label, make, { kind: "primary" });
    async function make() {
      const wanted = name();
      node.disabled = true;
      await prepared(game.id, wanted, signal, (value) => fill(status, h("progress", { value, ariaLabel: "Made so far" })))
        .then((href) => (fill(status), save(href, `${stem} ${wanted}`)), (error) => fill(status, h("span.problem", sentence(error))));
      node.disabled = false;
    }
    return h("div.toolbar", node, status);
  }

  const who = select([["", "Everyone"], ...game.playerOptions.map(([id, label]) => [`P${id}`, label])], "");
  const what = select(Object.entries(REELS), "");
  return h("div.narrow", h("h1", "Downloads"), h("p.note", "Everything here has your corrections. A long game's files take a while to start."),
    card("Highlight reel", h("div.fields", field("Plays", what), field("Player", who)),
      maker("Make the reel", () => `${["highlights", who.value, what.value].filter(Boolean).join("-")}.mp4`)),
    game.job.options.annotate && card("Video with overlays", maker("Download the video", () => "annotated.mp4")),
    Object.entries(FILES).map(([title, files]) => card(title, h("ul.rows", files.map(file)))));
}
