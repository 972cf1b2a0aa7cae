// Recording one turn. A pause to find a word does not end it. Needs https.

const RATE = 16000;
const SECONDS_TO_BEGIN = 10;
const SECONDS_OF_PAUSE = 3;
const LONGEST_TURN = 60;
const SHORTEST_WORD = 0.15;
const LOUD = 0.015;
const ABOVE_THE_ROOM = 2.5;
const SMOOTHING = 0.1;

export const canListen = Boolean(navigator.mediaDevices?.getUserMedia);
let turn = null;

export const isListening = () => turn !== null;

/** End the turn now. Whatever she has said so far still counts. */
export const finish = () => turn?.end();

/** Resolves to her turn as 16-bit sound at 16 kHz in base 64, or null if she was silent. */
export async function listen(onVoice) {
  const mine = {};
  const ended = new Promise((resolve) => (mine.end = resolve));
  const blocks = [];
  const lately = [];
  let [length, level, loud, lastLoud, spoke] = [0, 0, 0, 0, false];
  let stream, context;
  turn = mine;
  // In case the browser hands over no sound at all.
  const limit = setTimeout(mine.end, (LONGEST_TURN + 5) * 1000);

  function onBlock({ data }) {
    const seconds = data.length / context.sampleRate;
    blocks.push(data);
    length += seconds;
    level += (Math.hypot(...data) / Math.sqrt(data.length) - level) * SMOOTHING;
    lately.push(level);
    if (lately.length * seconds > SECONDS_OF_PAUSE) lately.shift();
    // A kettle is loud too, but steady: a voice stands out from the quietest moment.
    if (level > Math.max(LOUD, ABOVE_THE_ROOM * Math.min(...lately))) {
      loud += seconds;
      lastLoud = length;
    }
    if (!spoke && loud >= SHORTEST_WORD) {
      spoke = true;
      onVoice();
    }
    const over = spoke ? length - lastLoud > SECONDS_OF_PAUSE : length > SECONDS_TO_BEGIN;
    if (over || length > LONGEST_TURN) mine.end();
  }

  try {
    stream = await navigator.mediaDevices.getUserMedia({ audio: { channelCount: 1 } });
    context = new AudioContext();
    await context.audioWorklet.addModule(new URL("capture.js", import.meta.url));
    const capture = new AudioWorkletNode(context, "capture", { numberOfOutputs: 0 });
    capture.port.onmessage = onBlock;
    context.createMediaStreamSource(stream).connect(capture);
    await ended;
    capture.port.onmessage = null;
    return spoke ? await encode(blocks, context.sampleRate) : null;
  } finally {
    clearTimeout(limit);
    stream?.getTracks().forEach((track) => track.stop());
    context?.close();
    if (turn === mine) turn = null;
  }
}

async function encode(blocks, sampleRate) {
  const length = blocks.length * blocks[0].length;
  const buffer = new AudioBuffer({ length, sampleRate });
  blocks.forEach((block, index) => buffer.copyToChannel(block, 0, index * block.length));
  const resampler = new OfflineAudioContext(1, Math.ceil(buffer.duration * RATE), RATE);
  const source = new AudioBufferSourceNode(resampler, { buffer });
  source.connect(resampler.destination);
  source.start();
  const samples = (await resampler.startRendering()).getChannelData(0);
  const whole = Int16Array.from(samples, (one) => Math.max(-1, Math.min(1, one)) * 32767);
  const reader = new FileReader();
  reader.readAsDataURL(new Blob([whole]));
  await new Promise((resolve) => (reader.onload = resolve));
  return reader.result.split(",")[1];
}
