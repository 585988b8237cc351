// Makes sounds from layers of tone and filtered noise, in any audio context.

/**
 * One swell and fade.
 * @typedef {object} Layer
 * @property {number} hz A tone's pitch, or the middle of a band of noise.
 * @property {number} [band] Makes it noise: the band's width, as a share of `hz`.
 * @property {number} [glide] What `hz` is multiplied by at the end.
 * @property {number} gain Roughly the peak, where 1 is full scale.
 * @property {number} [delay] Seconds, as are the next two.
 * @property {number} [attack]
 * @property {number} decay
 */

/** Seconds. A faster start is heard as a click. */
const MIN_ATTACK = 0.003;
/** Of a layer's peak: -60 dB. An exponential fade never reaches 0. */
const SILENT = 0.001;
/** Seconds. Long enough that its repeating is not heard. */
const NOISE_DURATION = 2;
/** Seconds. Smooths a level that is set once a frame. */
const LEVEL_EASING = 0.04;
/** Hertz. Little that is higher is heard under water. */
const MUFFLED_CUTOFF = 450;

export class Speaker {
  #context;
  #output;
  #muffler;
  #noise;
  #random;
  #hiss;

  /**
   * @param {BaseAudioContext} context
   * @param {() => number} [random]
   */
  constructor(context, random = Math.random) {
    this.#context = context;
    this.#random = random;
    this.#output = new GainNode(context);
    const { sampleRate } = context;
    // At half the sample rate, it passes everything.
    this.#muffler = new BiquadFilterNode(context, { type: 'lowpass', frequency: sampleRate / 2 });
    this.#output.connect(this.#muffler).connect(context.destination);

    this.#noise = new AudioBuffer({ length: NOISE_DURATION * sampleRate, sampleRate });
    const samples = this.#noise.getChannelData(0);
    for (let i = 0; i < samples.length; i++) samples[i] = 2 * random() - 1;

    const filter = this.#startNoise(0).voice;
    const level = new GainNode(context, { gain: 0 });
    filter.connect(level).connect(this.#output);
    this.#hiss = { filter, level };
  }

  /** @param {number} share From 0 to 1. It is squared, so that a slider sounds even. */
  setVolume(share) {
    this.#output.gain.value = share ** 2;
  }

  /** @param {boolean} isMuffled */
  setMuffled(isMuffled) {
    const { sampleRate, currentTime } = this.#context;
    const cutoff = isMuffled ? MUFFLED_CUTOFF : sampleRate / 2;
    this.#muffler.frequency.setTargetAtTime(cutoff, currentTime, LEVEL_EASING);
  }

  /**
   * @param {Layer[]} layers
   * @param {number} [spread] How far the pitch may stray at random, so that repeats do not tire.
   */
  play(layers, spread = 0) {
    const pitch = 1 + spread * (2 * this.#random() - 1);
    for (const layer of layers) this.#playLayer({ ...layer, hz: layer.hz * pitch });
  }

  /**
   * Sets the one lasting sound, a band of noise.
   * @param {{hz: number, band: number, gain: number} | undefined} sound None fades it out.
   */
  hold(sound) {
    const { filter, level } = this.#hiss;
    const now = this.#context.currentTime;
    level.gain.setTargetAtTime(sound ? sound.gain * this.#makeUp(sound) : 0, now, LEVEL_EASING);
    if (!sound) return;
    filter.frequency.setTargetAtTime(sound.hz, now, LEVEL_EASING);
    filter.Q.value = 1 / sound.band;
  }

  /** @param {Layer} layer */
  #playLayer({ hz, band, glide = 1, gain, delay = 0, attack = MIN_ATTACK, decay }) {
    const start = this.#context.currentTime + delay;
    const end = start + attack + decay;
    const envelope = new GainNode(this.#context, { gain: 0 });
    const peak = band ? gain * this.#makeUp({ hz, band }) : gain;
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(peak, start + attack)
      .exponentialRampToValueAtTime(peak * SILENT, end);

    const { source, voice } = band ? this.#startNoise(start, band) : this.#startTone(start);
    voice.frequency.setValueAtTime(hz, start).exponentialRampToValueAtTime(hz * glide, end);
    voice.connect(envelope).connect(this.#output);
    source.stop(end);
  }

  /** @param {number} time */
  #startTone(time) {
    const source = new OscillatorNode(this.#context);
    source.start(time);
    return { source, voice: source };
  }

  /** @param {number} time */
  #startNoise(time, band = 1) {
    const source = new AudioBufferSourceNode(this.#context, { buffer: this.#noise, loop: true });
    const filter = new BiquadFilterNode(this.#context, { type: 'bandpass', Q: 1 / band });
    source.connect(filter);
    source.start(time, this.#random() * NOISE_DURATION);
    return { source, voice: filter };
  }

  /**
   * A filter passes only its band's share of white noise's power. This restores the level.
   * @param {{hz: number, band: number}} noise
   */
  #makeUp({ hz, band }) {
    return Math.sqrt(this.#context.sampleRate / (2 * Math.PI * hz * band));
  }
}
