// Short synthesised tones, one for each kind of step.

/** @type {Record<string, number[]>} frequencies in hertz, played one after another */
const TUNES = { move: [330], update: [660], end: [523, 784], cut: [220, 165] };
const NOTE_SECONDS = 0.09;

/** @type {AudioContext | undefined} */
let audio;

/** @param {string} name */
export function playTune(name) {
  try {
    TUNES[name]?.forEach((frequency, i) => playNote(frequency, i * NOTE_SECONDS));
  } catch {
    // No audio here: the figure works without it.
  }
}

/**
 * @param {number} frequency
 * @param {number} delay in seconds
 */
function playNote(frequency, delay) {
  audio ??= new AudioContext();
  // A browser may start it suspended, and a phone suspends it for a call.
  if (audio.state !== "running") audio.resume().catch(() => {});
  const start = audio.currentTime + delay;
  const tone = new OscillatorNode(audio, { type: "triangle", frequency });
  const volume = new GainNode(audio, { gain: 0 });
  volume.gain.setValueAtTime(0.12, start);
  volume.gain.exponentialRampToValueAtTime(0.001, start + NOTE_SECONDS);
  tone.connect(volume).connect(audio.destination);
  tone.start(start);
  tone.stop(start + NOTE_SECONDS);
}
