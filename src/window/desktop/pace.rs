//! Keeping to 60 steps a second, and choosing what to skip when the program is late.

use std::time::{Duration, Instant};

pub(super) const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);
/// After a longer stall, such as dragging the window, the lost time is let go.
const MAX_LAG: Duration = Duration::from_millis(250);
/// Catching up skips frames, but for no longer than this.
const MAX_SKIP: Duration = Duration::from_millis(50);
/// A frame that takes less than this to send is not worth skipping once it has been drawn.
const CHEAP: Duration = Duration::from_millis(8);

pub(super) struct Pace {
    /// When the present step should have started.
    pub due: Instant,
    pub is_behind: bool,
    shown_at: Option<Instant>,
    /// The last two, so that one slow send does not count.
    send_times: [Duration; 2],
}

impl Pace {
    pub fn new(now: Instant) -> Self {
        Self { due: now, is_behind: false, shown_at: None, send_times: [Duration::ZERO; 2] }
    }

    pub fn next_step(&mut self, now: Instant) {
        self.due += FRAME;
        if now - self.due > MAX_LAG {
            self.due = now;
        }
        let was_shown_lately = self.shown_at.is_some_and(|shown_at| now - shown_at < MAX_SKIP);
        self.is_behind = now - self.due > FRAME && was_shown_lately;
    }

    /// Whether a drawn frame should wait, in case a newer one takes its place.
    pub fn should_put_off(&self) -> bool {
        self.is_behind && self.send_times.iter().all(|&time| time > CHEAP)
    }

    /// Call when the window shows the program's latest frame.
    pub fn note_shown(&mut self, now: Instant) {
        self.shown_at = Some(now);
    }

    pub fn note_send_time(&mut self, time: Duration) {
        self.send_times = [self.send_times[1], time];
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Steps, frames drawn and frames shown in ten seconds of made-up time.
    fn simulate(draw_ms: u64, send_ms: u64, asks_first: bool) -> [u32; 3] {
        let start = Instant::now();
        let mut now = start;
        let mut pace = Pace::new(now);
        let [mut steps, mut drawn, mut shown] = [0; 3];
        while now - start < Duration::from_secs(10) {
            pace.next_step(now);
            now = now.max(pace.due);
            steps += 1;
            if asks_first && pace.is_behind {
                continue;
            }
            now += Duration::from_millis(draw_ms);
            drawn += 1;
            if !pace.should_put_off() {
                now += Duration::from_millis(send_ms);
                pace.note_send_time(Duration::from_millis(send_ms));
                pace.note_shown(now);
                shown += 1;
            }
        }
        [steps, drawn, shown]
    }

    #[test]
    fn slow_drawing_is_never_thrown_away_while_sending_is_cheap() {
        // After the first wait of 17 ms, ten seconds hold 454 frames of 22 ms.
        assert_eq!(simulate(20, 2, false), [454; 3]);
    }

    #[test]
    fn a_program_that_asks_before_drawing_keeps_its_speed() {
        let [steps, drawn, shown] = simulate(20, 2, true);
        assert!(steps.abs_diff(600) <= 2 && drawn == shown && shown > 440, "{steps}, {shown}");
    }

    #[test]
    fn slow_sending_is_skipped_to_keep_the_speed() {
        let [steps, _, shown] = simulate(1, 30, false);
        assert!(steps.abs_diff(600) <= 2 && shown > 280, "{steps}, {shown}");
    }
}
