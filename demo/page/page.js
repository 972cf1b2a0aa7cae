const ROOMS = ["kitchen", "living_room", "bedroom", "bathroom", "hall", "out"];
const RELAYS = { ok: "delivers", 429: "answers 429", 500: "answers 500", hang: "hangs" };

// Entity, label, and the states when active and at rest.
const SENSORS = [
  ["event.help_button", "Press the help button", "pressed"],
  ["binary_sensor.fall", "Fall"],
  ["binary_sensor.gas", "Gas"],
  ["binary_sensor.smoke", "Smoke"],
  ["binary_sensor.co", "Carbon monoxide"],
  ["binary_sensor.water_leak", "Water leak"],
  ["binary_sensor.front_door", "Front door open"],
  ["binary_sensor.bed", "In bed"],
  ["binary_sensor.pill_box", "Pill box open"],
  ["sensor.kettle_power", "Kettle on", "2800", "0"],
  ["sensor.living_room_temperature", "Cold living room", "12", "20.5"],
  ["sensor.smoke_alarm_battery", "Low battery", "5", "90"],
];
const DEVICES = [
  ["switch.stove", "Stove on"],
  ["valve.gas", "Gas valve closed", "closed", "open"],
  ["siren.hall", "Siren"],
  ["light.path", "Path light"],
  ...ROOMS.slice(0, -1).map((room) => [`light.${room}`, `${label(room)} light`]),
];
// Label, action, its fields, and what to do next.
const TRIES = [
  ["Start tea", "start_routine", { routine: "tea" }, "Answer as her: “done”, “not yet” or “I'm stuck”."],
  ["A dose is due", "dose_due", {}, "In a few seconds, answer as her: “I've taken them”, “later” or “I'm not sure”."],
  ["Check in", "start_check_in", {}, "Say how she feels. Then try “remind me to water the plants in two minutes”."],
  ["A note from Anna", "leave_note", { text: "I'll come round on Sunday with a cake." }, "It is read by day, or ask “any messages?”. Then try “tell my daughter I'd love that”, and reply on her phone."],
  ["Send the summary", "send_summary", {}, "It goes to Anna. Tom gets no everyday news."],
  ["Make it night", "set_mode", { mode: "night" }, "Move her to another room, or open the front door."],
  ["End the night", "set_mode", { mode: "normal" }, "Night follows the clock again: 22:30 to 07:00."],
];

const problem = document.getElementById("problem");
const hint = document.getElementById("hint");
const drawn = new Map();
// Half-typed replies, which a new push would otherwise wipe.
const drafts = new Map();

function label(id) {
  return id[0].toUpperCase() + id.slice(1).replaceAll("_", " ");
}

function clock(at) {
  return new Date(at).toLocaleTimeString("en-GB", { timeZone: "Europe/London" });
}

// Strings become text nodes, so a message is never read as markup.
function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter(Boolean));
  return element;
}

async function request(path, body) {
  const reply = await fetch(path, body && { method: "POST", body: JSON.stringify(body) });
  if (!reply.ok) throw new Error(await reply.text());
  return reply.json();
}

async function act(path, body) {
  problem.textContent = "";
  try {
    await request(path, body);
    await refresh();
    return true;
  } catch (error) {
    problem.textContent = error.message;
    return false;
  }
}

// Redraws only what changed, and keeps the keyboard's place.
function draw(id, data, children) {
  const key = JSON.stringify(data);
  if (drawn.get(id) === key) return false;
  drawn.set(id, key);
  const focused = document.activeElement.id;
  document.getElementById(id).replaceChildren(...children());
  document.getElementById(focused)?.focus();
  return true;
}

function choice(id, text, pressed, onclick) {
  return make("button", { id, onclick, ariaPressed: pressed }, text);
}

function toggle(house, [entity_id, text, active = "on", rest = "off"]) {
  const momentary = active === "pressed";
  const on = !momentary && house.states[entity_id] === active;
  const brightness = on && house.brightness[entity_id];
  if (brightness) text += ` ${Math.round(brightness / 2.55)}%`;
  if (house.states[entity_id] === "unavailable") text += " (unavailable)";
  return choice(entity_id, text, momentary ? null : on, () =>
    act("/api/house/set_state", { entity_id, state: on ? rest : active }),
  );
}

function logLine({ at, kind, source, room, text }) {
  const who = kind === "sent" ? label(source.split(".")[1]) : label(room);
  const heading = { heard: `She said · ${who}`, said: `${who} speaker`, sent: who }[kind];
  return make("li", { className: kind }, make("small", {}, `${heading} · ${clock(at)}`), text);
}

function drawHouse(house) {
  draw("rooms", house.room, () =>
    ROOMS.map((room) =>
      choice(room, label(room), room === house.room, () => act("/api/house/move", { room })),
    ),
  );
  for (const [id, parts] of Object.entries({ sensors: SENSORS, devices: DEVICES })) {
    draw(id, [house.states, house.brightness], () => parts.map((part) => toggle(house, part)));
  }
  if (draw("log", house.log.length, () => house.log.map(logLine))) {
    const log = document.getElementById("log");
    log.scrollTop = log.scrollHeight;
  }
}

function replyBox(contact, number, button, title) {
  const id = `${contact}-${number}-${button}`;
  const oninput = () => drafts.set(id, input.value);
  const input = make("input", { id, oninput, value: drafts.get(id) ?? "", required: true, autocomplete: "off", ariaLabel: title });
  const onsubmit = (event) => {
    event.preventDefault();
    drafts.delete(id);
    const reply = input.value;
    input.value = "";
    act(`/api/phones/${contact}/press`, { number, button, reply });
  };
  return make("form", { onsubmit }, input, make("button", {}, title));
}

function notification(contact, { number, at, title, text, critical, buttons, pressed, data }) {
  const press = (each, button) =>
    each.behavior === "textInput"
      ? replyBox(contact, number, button, each.title)
      : choice(`${contact}-${number}-${button}`, each.title, null, () =>
          each.uri
            ? (hint.textContent = `A real phone would now open ${each.uri}.`)
            : act(`/api/phones/${contact}/press`, { number, button }),
        );
  return make(
    "article",
    { className: critical ? "critical" : "" },
    make("small", {}, make("span", {}, critical ? "Critical alert" : "Home Assistant"), clock(at)),
    title && make("h3", {}, title),
    make("p", {}, text),
    buttons.length && make("div", { className: "buttons" }, ...buttons.map(press)),
    data.url && make("a", { href: data.url, target: "_blank" }, "Open in the panel"),
    pressed && make("small", {}, `Pressed: ${pressed}`),
  );
}

function handset([contact, { name, system, relay, shown }]) {
  const onchange = ({ target }) => act(`/api/phones/${contact}/relay`, { relay: target.value });
  const options = Object.entries(RELAYS).map(([value, text]) =>
    make("option", { value, selected: value === relay }, text),
  );
  const messages = shown.toReversed().map((message) => notification(contact, message));
  return make(
    "section",
    {},
    make(
      "div",
      { className: `phone ${system}` },
      make("h2", {}, name),
      make("p", {}, `${label(contact)} · simulated ${system} phone`),
      make("div", { className: "messages" }, ...messages),
    ),
    make("label", {}, "The push relay ", make("select", { id: `${contact}-relay`, onchange }, ...options)),
  );
}

async function refresh() {
  const phones = await request("/api/phones");
  draw("phones", phones, () => Object.entries(phones).map(handset));
  drawHouse(await request("/api/house/read", {}));
}

async function poll() {
  const reached = await refresh().then(() => true, () => false);
  document.body.classList.toggle("offline", !reached);
  setTimeout(poll, 700);
}

document.getElementById("speak").onsubmit = (event) => {
  event.preventDefault();
  act("/api/house/speak", { text: event.target.words.value });
  event.target.reset();
};

draw("tries", TRIES, () =>
  TRIES.map(([text, action, fields, next]) =>
    choice(`try-${text}`, text, null, async () => {
      if (await act(`/api/care/${action}`, fields)) hint.textContent = next;
    }),
  ),
);

poll();
