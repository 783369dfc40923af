//! A progress bar for long work. It shows only in a terminal, and only once the work has taken a while.

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

const PATIENCE: Duration = Duration::from_millis(250);
const STEPS_BETWEEN_LOOKS: u64 = 16;

pub struct Progress {
    bar: ProgressBar,
    done: AtomicU64,
    started: Instant,
}

impl Progress {
    pub fn new(label: &'static str, steps: usize) -> Self {
        let style =
            ProgressStyle::with_template("{msg:>16} [{bar:30}] {pos}/{len}").expect("a valid template");
        let bar = ProgressBar::with_draw_target(Some(steps as u64), ProgressDrawTarget::stderr())
            .with_style(style.progress_chars("=> "))
            .with_message(label);
        Self { bar, done: AtomicU64::new(0), started: Instant::now() }
    }

    pub fn step(&self) {
        let done = self.done.fetch_add(1, Ordering::Relaxed) + 1;
        if done.is_multiple_of(STEPS_BETWEEN_LOOKS) && self.started.elapsed() > PATIENCE {
            self.bar.set_position(done);
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
