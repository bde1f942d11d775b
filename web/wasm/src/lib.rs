//! Binds the library's front end for browsers to JavaScript.

use std::io;

use em_items::browser;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "../src/host.ts")]
extern "C" {
    #[wasm_bindgen(catch, js_name = readAt)]
    fn read_from_browser(file: usize, offset: f64, length: usize) -> Result<Vec<u8>, JsValue>;

    #[wasm_bindgen(js_name = reportUnpacked)]
    fn report_unpacked(share: f64);
}

fn read_at(file: usize, offset: u64, length: usize) -> io::Result<Vec<u8>> {
    read_from_browser(file, offset as f64, length).map_err(|_| {
        io::Error::other("it has changed or moved since it was chosen; choose it again")
    })
}

#[wasm_bindgen]
pub struct Session(browser::Session);

#[wasm_bindgen(getter_with_clone)]
pub struct Reply {
    pub html: String,
    pub download: Option<Vec<u8>>,
}

#[wasm_bindgen]
impl Session {
    /// Takes the path and the size of each file.
    #[wasm_bindgen(constructor)]
    pub fn new(paths: Vec<String>, sizes: &[f64]) -> Session {
        let entries = paths.into_iter().zip(sizes.iter().map(|&size| size as u64));
        Session(browser::Session::open(entries, read_at, &report_unpacked))
    }

    pub fn answer(&self, request: &str) -> Reply {
        let browser::Reply { html, download } = self.0.answer(request);
        Reply { html, download }
    }
}
