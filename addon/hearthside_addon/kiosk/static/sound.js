// Playing Home Assistant's speech. One element is kept, since a touch unlocks only that.

const player = new Audio();
const SILENCE = "UklGRiYAAABXQVZFZm10IBAAAAABAAEAQB8AAIA+AAACABAAZGF0YQIAAAAAAA==";
let finish = null;

/** Resolves to "heard", "stopped", "blocked" or "failed". */
export function play(format, sound) {
  stop();
  return new Promise((resolve) => {
    const end = (how) => {
      if (finish === end) finish = null;
      resolve(how);
    };
    finish = end;
    player.onended = () => end("heard");
    player.onerror = () => end("failed");
    player.src = `data:audio/${format === "mp3" ? "mpeg" : format};base64,${sound}`;
    player.play().catch((error) => end(error.name === "NotAllowedError" ? "blocked" : "failed"));
  });
}

export function stop() {
  finish?.("stopped");
  player.pause();
}

/** Call during a touch. Resolves to whether the browser now lets us speak unasked. */
export async function unlock() {
  return finish !== null || (await play("wav", SILENCE)) !== "blocked";
}
