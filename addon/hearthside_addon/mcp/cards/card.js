// The card's side of MCP Apps: JSON-RPC with the host, through postMessage.
const waiting = new Map();
let lastId = 0;

const post = (message) => parent.postMessage({ jsonrpc: "2.0", ...message }, "*");

function ask(method, params) {
  post({ id: ++lastId, method, params });
  return new Promise((resolve, reject) => waiting.set(lastId, { resolve, reject }));
}

// Children that are strings become text nodes, so nobody's words are read as markup.
function el(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter(Boolean));
  return node;
}

const soft = (text) => el("p", { className: "soft" }, text);
const list = (items) => el("ul", {}, ...items.map((parts) => el("li", {}, ...parts)));

function when(time, timeZone) {
  const parts = { weekday: "short", day: "numeric", month: "short", hour: "numeric", minute: "2-digit" };
  return new Date(time).toLocaleString(undefined, { ...parts, timeZone });
}

const problemOf = (result) => result.structuredContent?.message ?? result.content?.[0]?.text;

function useTheme(context) {
  if (context?.theme) document.documentElement.style.colorScheme = context.theme;
}

// `draw` turns a tool's result and arguments into the card's elements.
async function start(name, draw) {
  const main = document.querySelector("main");
  let input = {};
  const handlers = {
    "ui/notifications/tool-input": (params) => (input = params.arguments ?? {}),
    "ui/notifications/tool-result": (result) => {
      const parts = result.isError ? [soft(problemOf(result))] : draw(result.structuredContent, input);
      main.replaceChildren(...parts.filter(Boolean));
    },
    "ui/notifications/tool-cancelled": () => main.replaceChildren(soft("Cancelled.")),
    "ui/notifications/host-context-changed": useTheme,
  };
  addEventListener("message", ({ source, data }) => {
    if (source !== parent || data?.jsonrpc !== "2.0") return;
    if (data.method) {
      handlers[data.method]?.(data.params);
      if ("id" in data) post({ id: data.id, result: {} });
    } else if (data.error) waiting.get(data.id)?.reject(data.error);
    else waiting.get(data.id)?.resolve(data.result);
  });
  const host = await ask("ui/initialize", {
    appInfo: { name, version: "1" },
    appCapabilities: {},
    protocolVersion: "2026-01-26",
  });
  useTheme(host.hostContext);
  post({ method: "ui/notifications/initialized" });
  new ResizeObserver(() =>
    post({ method: "ui/notifications/size-changed", params: { height: document.body.scrollHeight } }),
  ).observe(document.body);
}
