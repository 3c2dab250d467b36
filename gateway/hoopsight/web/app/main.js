// Shows the page that the address names.

import { call } from "./api.js";
import { button, complain, fill, h, sentence, state } from "./dom.js";
import { Game } from "./game.js";
import { courtPage } from "./pages/court.js";
import { downloadsPage } from "./pages/downloads.js";
import { filmPage } from "./pages/film.js";
import { gamesPage } from "./pages/games.js";
import { labPage } from "./pages/lab.js";
import { livePage } from "./pages/live.js";
import { playerPage } from "./pages/player.js";
import { signInPage } from "./pages/sign_in.js";
import { teamsPage } from "./pages/teams.js";

const TABS = {
  film: ["Film room", filmPage], teams: ["Teams", teamsPage], players: ["Players", playerPage],
  lab: ["Shot lab", labPage], court: ["Court", courtPage], downloads: ["Downloads", downloadsPage],
};
const [page, title, tabs, signOut] = ["page", "title", "tabs", "sign-out"].map((id) => document.getElementById(id));
let leaving = new AbortController(), opened = null;

function begin(keepGame) {
  leaving.abort();
  if (!keepGame) opened = void opened?.closing.abort();
  for (const open of document.querySelectorAll("dialog")) open.close();
  return (leaving = new AbortController()).signal;
}

function show(name, links, content) {
  document.title = name ? `${name} · Hoopsight` : "Hoopsight";
  fill(title, name), fill(tabs, links), page.replaceChildren(content);
}

async function gamePage(id, tab, more, signal) {
  if (!opened) {
    const closing = new AbortController();
    opened = { id, closing, game: Game.open(id, closing.signal) };
  }
  const game = await opened.game;
  const links = Object.entries(TABS).map(([each, [label]]) =>
    h("a", { href: game.link(each), ariaCurrent: each === tab ? "page" : null }, label));
  signal.throwIfAborted();
  return [game.job.name, links, await TABS[tab][1](game, signal, ...more.map(Number).filter(Number.isFinite))];
}

async function route() {
  const [, kind, id = "", tab, ...more] = location.hash.split("/"), named = /^[\w-]+$/.test(id);
  const signal = begin(opened?.id === id);
  page.replaceChildren(state("Loading…"));
  try {
    const found = named && kind === "jobs" ? await gamePage(id, Object.hasOwn(TABS, tab) ? tab : "film", more, signal)
      : ["", [], await (named && kind === "streams" ? livePage(id, signal) : gamesPage(signal))];
    if (signal.aborted) return;
    signOut.hidden = false;
    show(...found);
    page.focus({ preventScroll: true });
  } catch (error) {
    if (signal.aborted) return;
    begin(false);
    show("", [], state("This page could not be opened", sentence(error), h("br"),
      button("Try again", route), " ", h("a", { href: "#/" }, "Back to your games")));
  }
}

function signedOut() {
  if (page.querySelector(".sign-in")) return;
  begin(false);
  signOut.hidden = true;
  show("", [], signInPage(route));
  page.querySelector("input").focus();
}

signOut.onclick = () => call("DELETE", "session").then(signedOut, complain);
addEventListener("signedout", signedOut);
addEventListener("hashchange", route);
route();
