//! The one renderer of web pages: the players' guide, the reports, and the page for browsers.
//!
//! maud escapes all that it is given, so users' text stays text. Only our own style and scripts,
//! and JSON in which `<` is escaped, go in as they are.

pub mod findings;
pub mod game_text;
pub mod patch;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use maud::{DOCTYPE, Markup, PreEscaped, html};
use sha2::{Digest, Sha256};

use super::printable;

const STYLE: &str = include_str!("style.css");

/// A page that is one file, and needs no network.
pub struct Document<'a> {
    pub language: &'a str,
    pub title: &'a str,
    /// A sentence under the title.
    pub lead: &'a str,
    /// What stands before the title, for those who use a keyboard.
    pub skip_link: Option<&'a str>,
    pub navigation: Markup,
    pub content: Markup,
    pub footer: &'a str,
    pub script: &'static str,
}

impl Document<'_> {
    pub fn render(self) -> String {
        // The browser runs our script alone and fetches nothing, whatever else got into the page.
        let digest = BASE64_STANDARD.encode(Sha256::digest(self.script));
        let policy = format!(
            "default-src 'none'; script-src 'sha256-{digest}'; style-src 'unsafe-inline'; \
             img-src data:; base-uri 'none'; form-action 'none'"
        );
        let page = html! {
            (DOCTYPE)
            html lang=(self.language) {
                head {
                    meta charset="utf-8";
                    meta http-equiv="Content-Security-Policy" content=(policy);
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { (printable(self.title)) }
                    // Without an icon, a browser asks the server for one.
                    link rel="icon" href="data:,";
                    style { (PreEscaped(STYLE)) }
                }
                body {
                    header.masthead {
                        @if let Some(text) = self.skip_link { a.skip href="#content" { (text) } }
                        div { h1 { (printable(self.title)) } p { (printable(self.lead)) } }
                    }
                    (self.navigation)
                    main #content { (self.content) }
                    footer { (self.footer) }
                    script type="module" { (PreEscaped(self.script)) }
                }
            }
        };
        page.into_string() + "\n"
    }
}

/// A report for an admin, with its verdict under the title.
pub(super) fn report(title: &str, verdict: &str, content: Markup) -> String {
    let document = Document {
        language: "en",
        title,
        lead: verdict,
        skip_link: None,
        navigation: html! {},
        content,
        footer: concat!("Made with em-items ", env!("CARGO_PKG_VERSION"), "."),
        script: include_str!("findings.js"),
    };
    document.render()
}

/// A sentence in which text between backticks is code.
pub fn sentence(text: &str) -> Markup {
    let text = printable(text);
    // With an odd number of backticks, one is the user's, and the pairs cannot be told.
    if text.matches('`').count() % 2 == 1 {
        return html! { (text) };
    }
    html! {
        @for (index, part) in text.split('`').enumerate() {
            @if index % 2 == 1 { code { (part) } } @else { (part) }
        }
    }
}

/// Figures for a script to read.
pub(super) fn data(id: &str, value: &impl serde::Serialize) -> Markup {
    let json = serde_json::to_string(value).unwrap_or_default().replace('<', "\\u003c");
    html! { script id=(id) type="application/json" { (PreEscaped(json)) } }
}
