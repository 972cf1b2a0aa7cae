// Putting a screen on the page. Its markup comes escaped from the add-on.

import { fit } from "./fit.js";
import { canListen } from "./ears.js";
import { tell } from "./line.js";

const SETTLES_IN = 1500;
const PHOTO_STAYS = 5 * 60 * 1000;
const MAY_INTERRUPT_TYPING = ["leave", "question", "offline", "pair"];

export const $ = (id) => document.getElementById(id);
export let shown = { kind: "pair", language: "en" };
let settling = null;
let picture = {};
let typingForm = "";

/** A hand already on its way must not land on a button that has just appeared. */
export function settle() {
  clearTimeout(settling);
  settling = setTimeout(() => {
    settling = null;
    lock();
  }, SETTLES_IN);
  lock();
}

function lock() {
  for (const button of $("screen").querySelectorAll("button")) {
    button.setAttribute("aria-disabled", settling !== null);
  }
}

export function notice(label) {
  $("notice").dataset.label = label ?? "";
  showFrame(shown);
  fit();
}

export function showTyping(open) {
  $("typing").hidden = !open;
  $("screen").hidden = open;
  fit();
  if (open) $("text").focus();
}

function showFrame(screen) {
  const live = !["offline", "pair", "leave"].includes(screen.kind);
  document.documentElement.lang = screen.language;
  document.documentElement.classList.toggle("dim", Boolean(screen.dim));
  document.body.dataset.kind = screen.kind;
  for (const label of document.querySelectorAll("[data-label]")) {
    label.textContent = screen.labels?.[label.dataset.label] ?? "";
  }
  $("notice").hidden = !live;
  $("help").hidden = screen.kind === "pair";
  $("talk").hidden = !(live && canListen);
  $("write").hidden = !(live && screen.typing);
  if (live && screen.typing !== typingForm) {
    $("typing").innerHTML = typingForm = screen.typing;
    showTyping(false);
  }
}

/** A step's picture or, at rest, the photo whose turn it is. */
async function showPicture() {
  const turn = Math.floor(Date.now() / PHOTO_STAYS);
  const resting = shown.kind === "rest" && shown.photos;
  const wanted = resting ? turn : shown.picture;
  if (!wanted) return;
  if (picture.of !== wanted) {
    const jpeg = resting ? tell("photo", { turn }) : tell("picture", { media: wanted });
    picture = { of: wanted, jpeg };
  }
  const image = $("screen").querySelector("img");
  const jpeg = await picture.jpeg;
  if (!jpeg) return;
  image.src = `data:image/jpeg;base64,${jpeg}`;
  image.hidden = false;
  fit();
}

export function show(screen) {
  const before = shown;
  shown = screen;
  showFrame(screen);
  if (screen.kind === "offline") picture = {};
  if (screen.html !== before.html) replace(screen.html, screen.id === before.id);
  if (screen.id !== before.id) {
    settle();
    if (MAY_INTERRUPT_TYPING.includes(screen.kind)) showTyping(false);
  }
  lock();
  fit();
  showPicture();
}

/** Within one card only what differs is replaced, so a finger keeps its button. */
function replace(html, sameCard) {
  const fresh = document.createElement("template");
  fresh.innerHTML = html;
  const parts = (root) => [...root.querySelectorAll(".one > :not(.choices)")];
  const [was, now] = [parts($("screen")), parts(fresh.content)];
  const labels = (root) => root.querySelector(".choices")?.textContent;
  if (sameCard && now.length && labels($("screen")) === labels(fresh.content)) {
    was.forEach((part, index) => {
      if (part.textContent !== now[index].textContent) part.replaceWith(now[index]);
    });
  } else {
    $("screen").replaceChildren(fresh.content);
  }
}
