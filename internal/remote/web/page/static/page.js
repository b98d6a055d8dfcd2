// Keeps one stream of events open, and changes the page in place. Every link and form works without it.
"use strict";
const TIMEOUT = 8000, SILENCE = 25000, READING = 6000;
// How long a control that has just moved or changed takes no tap: after a link, and otherwise.
const SETTLE = 300, SURPRISE = 700;
const root = document.documentElement, body = document.body;
const $ = id => document.getElementById(id), all = css => [...body.querySelectorAll(css)];
let stream, watchdog, request, acting, stale, heldUntil = 0, noteSeen = 0, drawn = performance.now();
let place = body.dataset.place;

// The page does not change by itself while it is held, as it is under a finger.
const hold = time => heldUntil = performance.now() + time, held = () => heldUntil > performance.now();
const key = node => node.id || node.dataset?.key ? node.id + "/" + node.dataset.key : "";

// morph makes old like next, keeping the nodes that stay, and so what is typed in them.
function morph(old, next, own) {
  if (!old.tagName) return old.data == next.data || (old.data = next.data);
  if (!own && old.matches("[data-keep]")) return;
  for (const { name } of [...old.attributes])
    if (!next.hasAttribute(name) && name != "open" && name != "data-moved") old.removeAttribute(name);
  for (const { name, value } of next.attributes)
    if (old.getAttribute(name) != value) old.setAttribute(name, value);
  let at = old.firstChild;
  for (const child of [...next.childNodes]) {
    const same = node => node?.nodeName == child.nodeName && key(node) == key(child) &&
      (node.nodeName != "OPTION" || node.value == child.value);
    let match = at;
    while (match && !same(match) && (key(child) || child.nodeName == "OPTION")) match = match.nextSibling;
    if (!same(match)) {
      old.insertBefore(child, at);
      continue;
    }
    while (at != match) at = drop(at);
    morph(match, child, own);
    at = match.nextSibling;
  }
  while (at) at = drop(at);
}

function drop(node) {
  const next = node.nextSibling;
  node.remove();
  return next;
}

// controls says where each is, and what a tap on it would do.
function controls() {
  return new Map(all("a, button").map(el => {
    const { x, y } = el.getBoundingClientRect();
    const hidden = [...el.form?.querySelectorAll("[type=hidden]") || []].map(input => input.value);
    return [el, [x | 0, y | 0, el.href, el.form?.action, el.value, hidden].join()];
  }));
}

function show(next, own) {
  const before = controls(), was = { ...body.dataset }, view = all("main")[0];
  const read = noteSeen > READING && was.step != next.body.dataset.step && !$("confirm");
  if (read) $("note").replaceChildren();
  if (own) noteSeen = 0;
  morph(body, next.body, own);
  document.title = next.title;
  place = body.dataset.place;
  drawn = performance.now();
  const moved = !view.isConnected, called = body.dataset.buzz && body.dataset.buzz != was.buzz;
  if (moved || called && !$("called")) scrollTo(0, 0);
  if (moved && own) all("main")[0].focus({ preventScroll: true });
  if (own && !$("refused") && !$("confirm")) all("form").forEach(form => form.reset());
  if (place != location.pathname + location.search)
    history[own && moved && own != "back" ? "pushState" : "replaceState"](null, "", place);
  for (const [el, state] of controls()) {
    if (before.get(el) == state) continue;
    el.dataset.moved = "";
    clearTimeout(el.settling);
    el.settling = setTimeout(() => delete el.dataset.moved, own == "link" ? SETTLE : SURPRISE);
  }
  if (called) navigator.vibrate?.([150, 80, 150]);
  if (body.dataset.who != was.who) listen();
}

function complain(text) {
  const p = document.createElement("p");
  p.className = "no";
  p.textContent = text;
  $("note").replaceChildren(p);
  noteSeen = 0;
}

// load fetches a page, and gives up any that was on its way. own says how the user asked for it, if they did.
async function load(url, own, form) {
  request?.abort();
  const mine = request = new AbortController(), timer = setTimeout(() => mine.abort(), TIMEOUT);
  root.ariaBusy = acting = !!own;
  try {
    const answer = await fetch(url, { method: form ? "POST" : "GET", body: form, signal: mine.signal });
    const next = new DOMParser().parseFromString(await answer.text(), "text/html");
    if (request != mine) return;
    const passing = answer.status == 429 || answer.status >= 500 || !next.getElementById("note");
    if (!own && passing) hold(2000);
    if (!own && held()) stale = true;
    else if (passing) complain((next.getElementById("why") || next.body).textContent);
    else show(next, own);
  } catch {
    if (request != mine) return;
    if (own) complain("The track did not answer. Try again.");
    hold(1000);
    listen();
  } finally {
    clearTimeout(timer);
    if (request == mine) root.ariaBusy = acting = request = null;
  }
}

function refresh() {
  stale = !!request || document.hidden || held();
  if (!stale) load(place);
}

// listen opens the stream afresh. The gate has none.
function listen() {
  const old = stream; // kept a moment longer, so that the player is never missed
  if (old) old.onmessage = old.onerror = null;
  setTimeout(() => old?.close(), 1000);
  clearTimeout(watchdog);
  if (!body.dataset.who) return void ($("line").hidden = true);
  const expect = (wait, up) => {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => { $("line").hidden = false; listen(); }, wait);
    if (up) $("line").hidden = true;
  };
  expect(TIMEOUT);
  stream = new EventSource("/events");
  stream.addEventListener("beat", () => expect(SILENCE, true));
  stream.onmessage = () => { expect(SILENCE, true); refresh(); };
  stream.onerror = () => {
    if (stream.readyState == EventSource.CLOSED) stale = true; // it was refused, and the page will say why
    stream.close();
    expect(1000);
  };
}

const wary = el => acting || "moved" in el.dataset;

addEventListener("click", event => {
  const el = event.target.closest("a, button");
  if (!el || event.ctrlKey || event.metaKey) return;
  if (el.href || wary(el)) event.preventDefault();
  if (el.href && !wary(el)) load(el.href, "link");
});
addEventListener("submit", event => {
  event.preventDefault();
  const form = new URLSearchParams(new FormData(event.target)), button = event.submitter;
  if (button?.name) form.set(button.name, button.value);
  if (!acting) load(event.target.action, "form", form);
});
addEventListener("keydown", event => { // the keyboard may hide the cost, so its Enter only puts it away
  if (event.key != "Enter" || !event.target.matches("[data-live]")) return;
  event.preventDefault();
  event.target.blur();
});
addEventListener("input", ({ target }) => {
  if (!target.matches("[data-live]")) return;
  const url = new URL(place, location);
  url.searchParams.set(target.name, target.value);
  if (!acting) load(place = url.href);
});
addEventListener("pointerdown", () => hold(3000));
for (const name of ["pointerup", "pointercancel"]) addEventListener(name, () => hold(150));
addEventListener("popstate", () => load(location.href, "back"));
for (const name of ["pageshow", "online"]) addEventListener(name, listen);
document.addEventListener("visibilitychange", () => document.hidden || listen());

setInterval(() => {
  if (stale) refresh();
  if (!document.hidden) noteSeen += 250;
  for (const el of all("[data-left]")) {
    const left = el.dataset.left - (performance.now() - drawn) / 1000;
    el.textContent = Math.max(0, Math.round(left));
    if (left < -1) stale = true; // not every wait ends with an event
  }
}, 250);
history.replaceState(null, "", place);
