//! Ctrl-C and its kin, put off until the file in hand is whole.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

static IS_PUT_OFF: AtomicBool = AtomicBool::new(false);
static WAS_ASKED: AtomicBool = AtomicBool::new(false);

/// What a shell reports for Ctrl-C.
const EXIT_CODE: i32 = 130;

/// While this lives, a first request to stop is only noted.
pub struct Interruption(());

impl Interruption {
    pub fn put_off() -> Interruption {
        IS_PUT_OFF.store(true, SeqCst);
        // This fails the second time, when the handler is in place already.
        let _ = ctrlc::set_handler(|| {
            if WAS_ASKED.swap(true, SeqCst) || !IS_PUT_OFF.load(SeqCst) {
                std::process::exit(EXIT_CODE);
            }
        });
        Interruption(())
    }

    pub fn was_asked(&self) -> bool {
        WAS_ASKED.load(SeqCst)
    }
}

impl Drop for Interruption {
    fn drop(&mut self) {
        IS_PUT_OFF.store(false, SeqCst);
    }
}
