// Joins the screen, the speaker and the microphone to the connection.

import * as ears from "./ears.js";
import { ask, connect, drop, tell } from "./line.js";
import * as sound from "./sound.js";
import { $, notice, settle, show, shown, showTyping } from "./view.js";

const HELP_MUST_ARRIVE_IN = 6000;
const ONE_TOUCH = 1500;
const NOTICE_STAYS = 8000;

let helpWanted = false;
let helpOnItsWay = false;
let unlocked = false;
let standingNotice = null;
let passing = null;
let wakeLock = null;
let talkPressed = 0;

function say(label, { briefly = false } = {}) {
  clearTimeout(passing);
  notice(label ?? standingNotice);
  if (briefly) passing = setTimeout(say, NOTICE_STAYS);
}

function setSound(works) {
  unlocked = works;
  standingNotice = works ? null : "no_sound";
  if (!ears.isListening()) say();
}

function offline() {
  sound.stop();
  ears.finish();
  const kept = JSON.parse(localStorage.getItem("offline"));
  if (kept) show({ ...kept, kind: "offline", id: "offline" });
  else show({ kind: "pair", language: "en", html: firstWords });
}

function onScreen(screen) {
  if (screen.version !== document.documentElement.dataset.version) return location.reload();
  // A key that is no longer good must not hide that her call has not got through.
  if (screen.kind === "pair" && helpWanted) return;
  const { offline: html, language, labels, dim } = screen;
  if (html) localStorage.setItem("offline", JSON.stringify({ html, language, labels, dim }));
  else localStorage.removeItem("offline");
  show(screen);
  if (helpWanted) sendHelp();
}

/** A call for help is sent again until the integration has taken it. */
async function sendHelp() {
  if (helpOnItsWay) return;
  helpOnItsWay = true;
  const late = setTimeout(drop, HELP_MUST_ARRIVE_IN);
  try {
    await ask("help");
    helpWanted = false;
  } catch {
    drop();
  }
  clearTimeout(late);
  helpOnItsWay = false;
  document.body.classList.toggle("calling", helpWanted);
  say();
}

async function onSpeech({ number, format, sound: speech, listen: thenListen }) {
  ears.finish();
  const how = await sound.play(format, speech);
  // If she stopped it, by answering, it had reached her.
  tell("played", { number, ok: how === "heard" || how === "stopped" });
  if (how === "blocked") setSound(false);
  if (how === "heard" && thenListen && ears.canListen && $("typing").hidden) listen();
}

async function listen({ asked = false } = {}) {
  if (ears.isListening()) return;
  $("talk").setAttribute("aria-pressed", true);
  say("listening");
  let turn = null;
  let trouble = asked ? "not_heard" : null;
  try {
    turn = await ears.listen(() => tell("speaking", { now: true }));
  } catch {
    trouble = asked ? "no_microphone" : null;
  }
  $("talk").setAttribute("aria-pressed", false);
  say();
  if (turn) {
    trouble = (await tell("hear", { sound: turn })) ? null : "not_heard";
    tell("speaking", { now: false });
  }
  if (trouble) say(trouble, { briefly: true });
}

function hush() {
  sound.stop();
  ears.finish();
}

/**
 * Act when a finger lifts. A browser gives no click for a press that lingers or
 * slides, and both are usual for an unsteady hand. A keyboard still clicks.
 */
function onPress(area, act) {
  const pressed = new Map();
  const buttonOf = (event) => event.target.closest("button:not([aria-disabled=true])");
  area.addEventListener("pointerdown", (event) => {
    pressed.set(event.pointerId, [buttonOf(event), shown.id]);
  });
  area.addEventListener("pointerup", (event) => {
    const [button, screen] = pressed.get(event.pointerId) ?? [];
    pressed.delete(event.pointerId);
    if (button && button === buttonOf(event)) act(button, screen);
  });
  area.addEventListener("click", (event) => {
    if (event.detail === 0 && buttonOf(event)) act(buttonOf(event), shown.id);
  });
}

onPress($("screen"), (button, screen) => {
  hush();
  settle();
  tell("tap", { screen, choice: Number(button.dataset.choice) });
});
onPress($("help"), () => {
  helpWanted = true;
  hush();
  showTyping(false);
  sendHelp();
});
onPress($("talk"), () => {
  if (Date.now() - talkPressed < ONE_TOUCH) return;
  talkPressed = Date.now();
  sound.stop();
  if (ears.isListening()) ears.finish();
  else listen({ asked: true });
});
onPress($("write"), () => showTyping(true));

$("typing").addEventListener("reset", () => showTyping(false));
$("typing").addEventListener("submit", async (event) => {
  event.preventDefault();
  const { text, speaker = "" } = Object.fromEntries(new FormData($("typing")));
  showTyping(false);
  // Her words stay in the box unless they arrived.
  await ask("write", { text, speaker }).then(
    () => $("typing").reset(),
    () => say("not_heard", { briefly: true }),
  );
});

async function stayAwake() {
  if (document.hidden || wakeLock?.released === false) return;
  wakeLock = await navigator.wakeLock?.request("screen").catch(() => null);
}

addEventListener("pointerup", () => {
  stayAwake();
  if (!unlocked) sound.unlock().then(setSound);
});
addEventListener("contextmenu", (event) => event.target.matches("textarea") || event.preventDefault());
document.addEventListener("visibilitychange", stayAwake);

const firstWords = $("screen").innerHTML;
offline();
connect({ screen: onScreen, speech: onSpeech, hush: sound.stop, offline });
sound.unlock().then(setSound);
stayAwake();
