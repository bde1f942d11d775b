//! Opens the downloads among a run's arguments, with a progress bar if that takes long.

use std::cell::{Cell, OnceCell};
use std::path::Path;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use super::Session;

/// A bar that is gone sooner would only flicker.
const WORTH_A_BAR: Duration = Duration::from_millis(300);
const STEPS: f64 = 1000.0;

impl Session {
    pub fn open_downloads(&mut self, named_paths: &[&Path]) {
        for path in named_paths {
            let (start, last_step) = (Instant::now(), Cell::new(0));
            let bar = OnceCell::new();
            self.disk.open_named(path, &|done| {
                let step = (done * STEPS) as u64;
                if last_step.replace(step) != step && start.elapsed() > WORTH_A_BAR {
                    bar.get_or_init(progress_bar).set_position(step);
                }
            });
            if let Some(bar) = bar.get() {
                bar.finish_and_clear();
            }
        }
    }
}

/// It draws only where standard error is a terminal.
fn progress_bar() -> ProgressBar {
    let bar = ProgressBar::new(STEPS as u64);
    if let Ok(style) = ProgressStyle::with_template("Reading the archive [{bar:40}] {percent}%") {
        bar.set_style(style.progress_chars("=> "));
    }
    bar
}
