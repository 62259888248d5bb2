// Makes the sounds from oscillators. They stay low enough not to clip when they overlap.

// A porcelain bowl rings at these unrelated pitches, in hertz, and the higher ones die away sooner.
const BOWL = [1180, 2870, 5210];
const STRIKES = 16;
// Each note has a pitch in hertz, a start and a length. They are of the pentatonic scale, and end in a chord.
// biome-ignore format: a phrase a line
const FANFARE = [
  [392, 0, 0.2], [440, 0.15, 0.2], [523, 0.3, 0.2], [659, 0.45, 0.45], [587, 0.8, 0.2],
  [262, 0.95, 1.8], [523, 0.95, 1.8], [659, 0.95, 1.8], [784, 0.95, 1.8],
];

/** Six dice strike the bowl, ever more softly and quickly, for as long as they tumble. @param {BaseAudioContext} context */
export function rattle(context) {
  for (let strike = 0; strike < STRIKES; strike++) {
    const progress = (strike + 0.8 * Math.random()) / STRIKES;
    const [start, level] = [0.6 * progress ** 0.8, 0.11 * (1 - 0.8 * progress)];
    for (const [index, pitch] of BOWL.entries()) {
      tone(context, "sine", pitch * (1 + Math.random() / 100), start, 0.4 / (index + 1), level / (index + 1), 0.001);
    }
    // This is the die's own click.
    tone(context, "square", 1800 + 1500 * Math.random(), start, 0.02, level / 2, 0.001);
  }
}

/** @param {BaseAudioContext} context */
export function fanfare(context) {
  for (const [pitch, start, seconds] of FANFARE) {
    tone(context, "triangle", pitch, start, 2 * seconds, 0.11, 0.02);
    tone(context, "sawtooth", pitch * 1.003, start, 2 * seconds, 0.05, 0.04);
  }
}

/**
 * Plays a note that rises to `level` within `attack`, and then dies away. Times are in seconds from now.
 * @param {BaseAudioContext} context
 * @param {OscillatorType} type
 * @param {number} frequency
 * @param {number} start
 * @param {number} seconds
 * @param {number} level
 * @param {number} attack
 */
function tone(context, type, frequency, start, seconds, level, attack) {
  const at = context.currentTime + start;
  const oscillator = new OscillatorNode(context, { type, frequency });
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, at);
  envelope.gain.linearRampToValueAtTime(level, at + attack);
  envelope.gain.exponentialRampToValueAtTime(level / 500, at + seconds);
  oscillator.connect(envelope).connect(context.destination);
  oscillator.start(at);
  oscillator.stop(at + seconds);
}
