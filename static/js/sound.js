// Synthesizes the games' sound effects. It is loaded only when sound is switched on.

/**
 * A waveform, the seconds that each note lasts, the pitch that a note slides to as a multiple of
 * its own, and the notes in hertz.
 * @type {Record<string, [OscillatorType, number, number, ...number[]]>}
 */
const SOUNDS = {
  step: ["triangle", 0.04, 0.7, 140],
  refuse: ["square", 0.08, 1, 130, 110],
  door: ["triangle", 0.12, 0.8, 196, 147],
  coin: ["square", 0.07, 1, 988, 1319],
  portal: ["sine", 0.3, 4, 220],
  hit: ["square", 0.12, 0.3, 330],
  spell: ["sawtooth", 0.08, 1.5, 392, 587],
  hurt: ["sawtooth", 0.22, 0.4, 180],
  blast: ["sawtooth", 0.45, 0.2, 110],
  heal: ["sine", 0.11, 1, 523, 659, 784, 1047],
  win: ["triangle", 0.12, 1, 392, 523, 659, 784, 1047],
  lose: ["triangle", 0.24, 0.94, 392, 330, 262, 196],
};
const VOLUME = 0.08;

/** @type {AudioContext | undefined} */
let context;

/** @param {string} name */
export function play(name) {
  const audio = (context ??= new AudioContext());
  const [type, seconds, slide, ...notes] = SOUNDS[name];
  audio.resume();
  notes.forEach((frequency, index) => {
    const start = audio.currentTime + index * seconds;
    const [tone, level] = [new OscillatorNode(audio, { type }), new GainNode(audio)];
    tone.frequency.setValueAtTime(frequency, start).exponentialRampToValueAtTime(frequency * slide, start + seconds);
    level.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(VOLUME / 20, start + seconds);
    tone.connect(level).connect(audio.destination);
    tone.start(start);
    tone.stop(start + seconds);
  });
}
