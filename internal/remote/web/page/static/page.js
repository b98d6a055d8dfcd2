// Keeps one stream of events open, and changes the page in place. Every link and form works without it.
"use strict";

// Times, in milliseconds.
const TIMEOUT = 8000; // for an answer
const SILENCE = 25000; // on a stream, before it is taken for dead
const READING = 6000; // a note
const GUARD = 500; // for which a button that may be hit by mistake is disabled
const TICK = 250;

const FINGER = 20; // pixels, within which two taps are in the same place

const body = document.body;
const byId = id => document.getElementById(id);
const all = css => [...body.querySelectorAll(css)];
const now = () => performance.now();

// Changing the page.

let place = body.dataset.place;
let drawnAt = now();

function isSame(a, b) {
  if (a.nodeName != b.nodeName) return false;
  if (a.nodeName == "OPTION") return a.value == b.value;
  return a.id == b.id && a.dataset?.key == b.dataset?.key;
}

// findMatch looks beyond the first node only for one that can be told from its neighbours.
function findMatch(first, wanted) {
  const named = wanted.id || wanted.dataset?.key || wanted.nodeName == "OPTION";
  for (let node = first; node; node = node.nextSibling) {
    if (isSame(node, wanted)) return node;
    if (!named) break;
  }
  return null;
}

function removeUpTo(node, end) {
  while (node != end) {
    const next = node.nextSibling;
    node.remove();
    node = next;
  }
}

function copyAttributes(old, next) {
  for (const { name } of [...old.attributes]) {
    const local = name == "open" || name == "disabled";
    if (!local && !next.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of next.attributes) {
    if (old.getAttribute(name) != value) old.setAttribute(name, value);
  }
}

// morph makes old like next, keeping the nodes that stay, and so what is typed in them.
function morph(old, next, asked) {
  if (!old.tagName) {
    if (old.data != next.data) old.data = next.data;
    return;
  }
  if (!asked && next.matches("[data-keep]")) return;
  copyAttributes(old, next);
  let at = old.firstChild;
  for (const child of [...next.childNodes]) {
    const match = findMatch(at, child);
    if (match) {
      removeUpTo(at, match);
      morph(match, child, asked);
      at = match.nextSibling;
    } else {
      old.insertBefore(child, at);
    }
  }
  removeUpTo(at, null);
}

// show changes the page to the next. The errand is the user's that brought it, if any did.
function show(next, errand) {
  const asked = !!errand && !errand.typing;
  const was = { ...body.dataset };
  const view = all("main")[0];
  const before = meanings();
  prepareNote(next, asked && !errand.keepsNote);
  morph(body, next.body, asked);
  place = body.dataset.place;
  drawnAt = now();
  showLocalTime();

  const moved = !view.isConnected;
  const called = body.dataset.buzz && body.dataset.buzz != was.buzz;
  if (moved || called && !byId("called")) scrollTo(0, 0);
  if (moved && asked) all("main")[0].focus({ preventScroll: true });
  if (asked) clearForms();
  remember(moved && asked && !errand.back);
  guardButtons(before, asked);
  if (called) buzz();
  if (body.dataset.who != was.who) listen();
}

// A browser refuses to vibrate until the page has been touched.
function buzz() {
  if (navigator.userActivation?.hasBeenActive ?? true) navigator.vibrate?.([150, 80, 150]);
}

// clearForms spares what must be corrected or confirmed, and what has been typed since the tap.
function clearForms() {
  if (byId("refused") || byId("confirm") || errands.some(errand => errand.typing)) return;
  for (const form of all("form")) form.reset();
}

function remember(asNew) {
  if (place == location.pathname + location.search) return;
  if (asNew) history.pushState(null, "", place);
  else history.replaceState(null, "", place);
}

// The note at the top. One that is out of date goes once it has been read.

let note = { seen: 0, outdated: false };

function say(id, text) {
  const line = document.createElement("p");
  line.id = id;
  line.className = "no";
  line.textContent = text;
  byId("note").replaceChildren(line);
  note = { seen: 0, outdated: false };
}

// prepareNote carries the note over to the next page, unless that has its own or is to replace it.
function prepareNote(next, replace) {
  const nextNote = next.getElementById("note");
  if (replace || nextNote.hasChildNodes()) {
    note = { seen: 0, outdated: false };
    return;
  }
  if (byId("unanswered")) {
    say("line-back", "The line is back. Check whether your last tap counted.");
    note.outdated = true;
  }
  if (next.body.dataset.step != body.dataset.step) note.outdated = true;
  nextNote.replaceChildren(...byId("note").cloneNode(true).childNodes);
}

function ageNote() {
  if (!document.hidden) note.seen += TICK;
  if (note.outdated && note.seen > READING && !byId("confirm") && !isHeld()) byId("note").replaceChildren();
}

// Buttons that may be hit by mistake.

let lastTap = { x: -1, y: -1 };

// meanings says what a tap on each button would send.
function meanings() {
  return new Map(all("button").map(button => {
    const hidden = [...button.form.querySelectorAll("[type=hidden]")].map(input => input.value);
    return [button, [button.form.action, button.value, hidden].join()];
  }));
}

// guardButtons disables a new button for a moment, if it is under the last tap, or is costly and came unasked.
function guardButtons(before, asked) {
  const underFinger = document.elementFromPoint(lastTap.x, lastTap.y);
  for (const [button, meaning] of meanings()) {
    const risky = asked ? button.contains(underFinger) : button.form.matches("[data-costly]");
    if (!risky || before.get(button) == meaning) continue;
    button.disabled = true;
    clearTimeout(button.guard);
    button.guard = setTimeout(() => { button.disabled = false; }, GUARD);
  }
}

// repeatsButton reports whether a tap is the second of two that were meant for a button, which may have gone.
function repeatsButton(tap) {
  const near = Math.hypot(tap.clientX - lastTap.x, tap.clientY - lastTap.y) < FINGER;
  return near && lastTap.button && now() - lastTap.at < GUARD;
}

// dropGuards is for when the user has shown that they have seen the page.
function dropGuards() {
  for (const button of all("button")) button.disabled = false;
}

// Asking for pages.

async function fetchPage({ url, form }, control) {
  const timer = setTimeout(() => control.abort(), TIMEOUT);
  try {
    const answer = await fetch(url, { method: form ? "POST" : "GET", body: form, signal: control.signal });
    const page = new DOMParser().parseFromString(await answer.text(), "text/html");
    const usable = answer.status != 429 && answer.status < 500 && page.getElementById("note");
    if (usable) return { page };
    return { refusal: (page.getElementById("why") || page.body).textContent };
  } catch {
    return { lost: true };
  } finally {
    clearTimeout(timer);
  }
}

// An errand is a tap, or some typing. They are done in turn, so that none is lost or overtaken.
// Each makes its request only when its turn comes, from the page that the one before has left.
const errands = [];

function addErrand(errand) {
  const last = errands.at(-1);
  const doubleTap = errand.control && errand.control == last?.control;
  if (doubleTap) return;
  errand.keepsNote = !errand.posts && errands.some(earlier => earlier.posts);
  errands.push(errand);
  if (!last) runErrands();
}

async function runErrands() {
  refreshing?.abort();
  document.documentElement.ariaBusy = true;
  while (errands.length > 0) {
    const answer = await fetchPage(errands[0].request(), new AbortController());
    const errand = errands.shift();
    if (answer.page) show(answer.page, errand);
    else giveUp(answer);
  }
  document.documentElement.ariaBusy = false;
}

// giveUp drops the errands that wait too, since they may depend on the one that failed.
function giveUp(answer) {
  errands.length = 0;
  stale = true;
  if (answer.lost) {
    say("unanswered", "The track did not answer. Try again.");
    reconnect();
  } else {
    say("turned-away", answer.refusal);
  }
}

let refreshing = null; // aborts the request, if one is under way
let stale = false;
let heldUntil = 0;

// hold keeps the page from changing by itself, as it must not under a finger.
function hold(time) {
  heldUntil = now() + time;
}

const isHeld = () => heldUntil > now();

async function refresh() {
  stale = true;
  if (refreshing || errands.length > 0 || document.hidden || isHeld()) return;
  stale = false;
  refreshing = new AbortController();
  const drawnBefore = drawnAt;
  const answer = await fetchPage({ url: place }, refreshing);
  refreshing = null;
  if (errands.length > 0 || drawnAt != drawnBefore) return; // an errand brings a later page
  if (answer.lost) {
    reconnect();
    return;
  }
  if (!answer.page) hold(2000);
  if (isHeld()) stale = true;
  else show(answer.page, null);
}

// The stream of events.

let stream = null;
let watchdog = 0;

function reconnect() {
  hold(1000);
  listen();
}

// expect opens the stream afresh unless something is heard in time.
function expect(time) {
  clearTimeout(watchdog);
  watchdog = setTimeout(() => {
    byId("line").hidden = false;
    listen();
  }, time);
}

function hear() {
  byId("line").hidden = true;
  expect(SILENCE);
}

// retire keeps a stream a moment longer, so that the player is never missed.
function retire(old) {
  old.onmessage = null;
  old.onerror = null;
  setTimeout(() => old.close(), 1000);
}

function listen() {
  if (stream) retire(stream);
  clearTimeout(watchdog);
  if (!body.dataset.who) { // the gate has no stream
    byId("line").hidden = true;
    return;
  }
  expect(TIMEOUT);
  stream = new EventSource("/events");
  stream.addEventListener("beat", hear);
  stream.onmessage = () => {
    hear();
    refresh();
  };
  stream.onerror = () => {
    if (stream.readyState == EventSource.CLOSED) stale = true; // it was refused, and the page will say why
    stream.close();
    expect(1000);
  };
}

// What the user does.

function readForm(form, button) {
  const fields = new URLSearchParams(new FormData(form));
  if (button?.name) fields.set(button.name, button.value);
  return { url: form.action, form: fields };
}

addEventListener("click", event => {
  const repeat = repeatsButton(event);
  lastTap = { x: event.clientX, y: event.clientY, at: now(), button: event.target.closest("button") };
  const link = event.target.closest("a");
  if (!link || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  if (repeat) return;
  dropGuards();
  addErrand({ control: link, request: () => ({ url: link.href }) });
});

// A form is sent as it was at the tap. Only a slip takes in the choices that were still on their way.
addEventListener("submit", event => {
  event.preventDefault();
  const { target: form, submitter: button } = event;
  const atTap = readForm(form, button);
  const request = () => form.id == "bet" && form.isConnected ? readForm(form, button) : atTap;
  addErrand({ control: button, posts: true, request });
});

addEventListener("input", ({ target: field }) => {
  if (!field.matches("[data-live]")) return;
  dropGuards();
  const waiting = errands.length > 1 && errands.at(-1).typing;
  if (waiting) return;
  const request = () => {
    const url = new URL(place, location);
    url.searchParams.set(field.name, field.value);
    return { url };
  };
  addErrand({ typing: true, request });
});

// The keyboard may hide the cost, so its Enter only puts it away.
addEventListener("keydown", event => {
  if (event.key != "Enter" || !event.target.matches("[data-live]")) return;
  event.preventDefault();
  event.target.blur();
});

addEventListener("popstate", () => {
  const url = location.href;
  addErrand({ back: true, request: () => ({ url }) });
});
addEventListener("pointerdown", () => hold(3000));
addEventListener("pointerup", () => hold(150));
addEventListener("pointercancel", () => hold(150));
addEventListener("pageshow", listen);
addEventListener("online", listen);
document.addEventListener("visibilitychange", () => {
  if (!document.hidden) listen();
});

function countDown() {
  for (const clock of all("[data-left]")) {
    const left = clock.dataset.left - (now() - drawnAt) / 1000;
    clock.textContent = Math.max(0, Math.round(left));
    if (left < -1) stale = true; // not every wait ends with an event
  }
}

// renew asks for the page again when the track has said that a part of it will be out of date, such as
// a long wait in words. If that part is a link, as in a replay, the page goes on to where it leads.
function renew() {
  for (const part of all("[data-lasts]")) {
    if (refreshing || now() - drawnAt < part.dataset.lasts * 1000) continue;
    stale = true;
    place = part.getAttribute("href") ?? place;
  }
}

// showLocalTime adds the next post time by the phone's own clock, if the track's differs.
function showLocalTime() {
  const local = byId("local");
  if (!local) return;
  const at = new Date(local.dataset.at * 1000);
  if (-60 * at.getTimezoneOffset() == local.dataset.zone) return;
  local.textContent = `(${at.toLocaleString("en-GB", { weekday: "short", hour: "2-digit", minute: "2-digit" })} here)`;
}

setInterval(() => {
  renew();
  if (stale) refresh();
  ageNote();
  countDown();
}, TICK);
showLocalTime();
history.replaceState(null, "", place);
