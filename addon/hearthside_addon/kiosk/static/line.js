// The connection to the add-on. When in doubt it is dropped, and made again.

const BEAT_EVERY = 5000;
const SILENT_FOR = 15000;
const RETRY_AFTER = 2000;

let socket = null;
let paired = false;
let heardAt = 0;
let serial = 0;
let handlers;
const waiting = new Map();

/** Resolves to the result, and rejects if it may not have arrived. */
export function ask(type, fields = {}) {
  return new Promise((resolve, reject) => {
    if (!paired) return reject(new Error("offline"));
    waiting.set(++serial, { resolve, reject });
    socket.send(JSON.stringify({ ...fields, type, id: serial }));
  });
}

/** For a message whose loss the offline screen says enough about. */
export const tell = (type, fields) => ask(type, fields).catch(() => null);

export function drop() {
  if (!socket) return;
  socket.onclose = socket.onmessage = socket.onopen = null;
  socket.close();
  socket = null;
  paired = false;
  for (const { reject } of waiting.values()) reject(new Error("offline"));
  waiting.clear();
  handlers.offline();
  setTimeout(open, RETRY_AFTER);
}

function receive(message) {
  if (message.type === "answer") {
    const { resolve, reject } = waiting.get(message.id);
    waiting.delete(message.id);
    if (!message.ok) return reject(new Error("refused"));
    resolve(message.result);
  } else if (message.type === "key") {
    localStorage.setItem("key", message.key);
  } else {
    if (message.type === "screen") paired = message.kind !== "pair";
    handlers[message.type](message);
  }
  heardAt = Date.now();
}

function open() {
  const address = new URL("socket", location.href);
  address.protocol = address.protocol.replace("http", "ws");
  heardAt = Date.now();
  socket = new WebSocket(address);
  socket.onopen = () => socket.send(JSON.stringify({ key: localStorage.getItem("key") ?? "" }));
  socket.onmessage = (event) => receive(JSON.parse(event.data));
  socket.onclose = drop;
}

function beat() {
  if (Math.abs(Date.now() - heardAt) > SILENT_FOR) drop();
  else tell("beat");
}

export function connect(withHandlers) {
  handlers = withHandlers;
  const given = new URLSearchParams(location.hash.slice(1)).get("key");
  if (given) {
    localStorage.setItem("key", given);
    history.replaceState(null, "", location.pathname);
  }
  open();
  setInterval(beat, BEAT_EVERY);
  // A tablet that wakes still has on its screen whatever it fell asleep with.
  document.addEventListener("visibilitychange", beat);
  addEventListener("offline", drop);
}
