import { signal } from "@preact/signals";

export const speeds = [0.5, 1, 2, 4, 10];

/** Which frame of a film is on show, and the timer that moves it on. */
export class Playback {
  readonly index = signal(0);
  readonly last = signal(0);
  readonly playing = signal(false);
  readonly speed = signal(1);
  #pace = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** Milliseconds between frames. */
  get interval() {
    return this.#pace / this.speed.value;
  }

  load(frames: number, pace: number, index = 0) {
    this.#pace = pace;
    this.last.value = frames - 1;
    this.seek(index);
  }

  seek(index: number) {
    this.pause();
    this.index.value = Math.max(0, Math.min(index, this.last.value));
  }

  pause() {
    clearTimeout(this.#timer);
    this.playing.value = false;
  }

  /** Plays on to the end. Someone who has asked for less motion is taken straight there. */
  start() {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) this.seek(this.last.value);
    else this.#advance();
  }

  toggle() {
    if (this.playing.value) return this.pause();
    if (this.index.value === this.last.value) this.index.value = 0;
    this.#advance();
  }

  #advance() {
    this.pause();
    if (this.index.value >= this.last.value) return;
    this.playing.value = true;
    this.#timer = setTimeout(() => {
      this.index.value++;
      this.#advance();
    }, this.interval);
  }
}
