// Keeps the game to 60 steps a second, in time with a screen of any rate.
/* exported Clock */

const STEP_MS = 1000 / 60;
// This much slack keeps a 60 Hz screen at one step a frame, in spite of its timer's jitter.
const SLACK_MS = 2;
// After a longer gap, as in a hidden tab, the lost time is let go.
const LONGEST_GAP_MS = 250;
// A game is not told to skip drawing for longer than this.
const LONGEST_SKIP_MS = 50;

class Clock {
  #owed = 0;
  #lastRefresh = -Infinity;
  #runningSince = 0;
  #drawnAt = -Infinity;

  noteDrawn() {
    this.#drawnAt = performance.now();
  }

  // Waits until a step is due. It then says whether the game is behind, and should not draw.
  async nextStep() {
    // The browser shows nothing while the game runs, so a slow game must let it have a turn.
    const hasRunLong = performance.now() - this.#runningSince > STEP_MS;
    if (hasRunLong && this.#drawnAt >= this.#runningSince) await this.#refresh();
    while (!this.#isDue()) await this.#refresh();
    this.#owed -= STEP_MS;
    return this.#isDue() && performance.now() - this.#drawnAt < LONGEST_SKIP_MS;
  }

  #isDue = () => this.#owed > STEP_MS - SLACK_MS;

  async #refresh() {
    const now = await new Promise((wake) => requestAnimationFrame(wake));
    const owed = this.#owed + now - this.#lastRefresh;
    this.#owed = owed > LONGEST_GAP_MS ? STEP_MS : owed;
    this.#lastRefresh = now;
    this.#runningSince = performance.now();
  }
}
