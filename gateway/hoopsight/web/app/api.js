// The public REST API. The session's cookie stands in for the key, which the app never keeps.

export class Refusal extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

const OWN = { "X-Requested-With": "hoopsight" };
const AWAY = "The server does not answer. Check your connection, and try again";

export function address(path, query = {}) {
  const given = new URLSearchParams(Object.entries(query).filter(([, value]) => value != null));
  return `/v1/${path}${given.size ? `?${given}` : ""}`;
}

function outcome(status, text) {
  if (status >= 200 && status < 300) return text ? JSON.parse(text) : null;
  if (status === 401) dispatchEvent(new Event("signedout"));
  let cause = status ? `The server answered with error ${status}` : AWAY;
  try {
    cause = JSON.parse(text).detail;
  } catch {
    // A proxy's page is not ours.
  }
  throw new Refusal(status, cause);
}

export async function call(method, path, { query, body, headers } = {}) {
  const request = { method, headers: { ...OWN, "Content-Type": "application/json", ...headers } };
  const answer = await fetch(address(path, query), { ...request, body: JSON.stringify(body) }).catch(() => null);
  return outcome(answer?.status ?? 0, await answer?.text());
}

export const get = (path, query) => call("GET", path, { query });

export async function rows(id, table, query) {
  const found = [];
  let page_token;
  do {
    const page = await get(`jobs/${id}/rows/${table}`, { ...query, page_token });
    found.push(...page[table]);
    page_token = page.next_page_token;
  } while (page_token);
  return found;
}

/** Unlike `fetch`, this tells how much has been sent. */
export async function upload(form, onProgress) {
  const request = new XMLHttpRequest();
  request.open("POST", address("jobs"));
  request.setRequestHeader(...Object.entries(OWN)[0]);
  request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
  await new Promise((ended) => ((request.onloadend = ended), request.send(form)));
  return outcome(request.status, request.responseText);
}

export const pause = (seconds) => new Promise((done) => setTimeout(done, 1000 * seconds));

/** Repeats a chore until the page is left. One that fails is tried again at its next turn. */
export async function every(seconds, signal, chore) {
  for (await pause(seconds); !signal.aborted; await pause(seconds)) {
    if (!document.hidden) await chore().catch(() => {});
  }
}

/** Has the server make one of a job's videos, and gives its address. */
export async function prepared(id, name, signal, onProgress) {
  for (; ; await pause(0.4)) {
    signal.throwIfAborted();
    const { state, progress, error } = await call("POST", `jobs/${id}/videos/${name}`);
    if (state === "ready") return address(`jobs/${id}/files/${name}`);
    if (state === "failed") throw new Refusal(409, error);
    onProgress(progress);
  }
}
