//! The preview of an upgrade.

use super::Terminal;
use super::terminal::{BOLD, style_of};
use crate::files::display_path;
use crate::game::behaviour::CONSUMABLES;
use crate::lint::{Severity, count_of};
use crate::project::lint::LintResult;
use crate::project::upgrade::{FindingGroup, LostSettings, Upgrade, UpgradeRemedy};

/// Up to this many findings are still shown one by one below the preview.
const MOST_UNFOLDED: usize = 3;
const MOST_CAUSES: usize = 6;

/// Whether the previews stand for the findings, which would take many screens.
pub fn folds(run: &LintResult) -> bool {
    let upgrades = &run.upgrades;
    let serious = run.findings.iter().filter(|finding| finding.severity > Severity::Note);
    !upgrades.is_empty()
        && upgrades.len() == run.servers.len()
        && !run.request.shows_notes
        && serious.count() > MOST_UNFOLDED
}

/// What goes before the findings, or in their place if they are folded.
pub fn text(upgrades: &[Upgrade], is_folded: bool, terminal: Terminal) -> String {
    let mut text: String = upgrades.iter().map(|upgrade| preview(upgrade, terminal)).collect();
    if is_folded {
        let hint = "To see every finding, add `--format concise`, or `--unfold` for the details.";
        text += &terminal.wrapped(hint, "", "");
    }
    text
}

/// A command for this folder, as it is typed.
fn command(upgrade: &Upgrade, name: &str, options: &str) -> String {
    let folder = match display_path(&upgrade.folder) {
        folder if folder == "." => String::new(),
        folder if folder.contains(|c: char| !c.is_alphanumeric() && !"/._-:".contains(c)) => {
            format!(" \"{folder}\"")
        }
        folder => format!(" {folder}"),
    };
    format!("`{}`", format!("em-items {name}{folder} {options}").trim_end())
}

/// One group of findings, and the command or the place to mend it.
fn cause(upgrade: &Upgrade, cause: &FindingGroup, terminal: Terminal) -> String {
    let FindingGroup { first, findings, files, remedy } = cause;
    let count = count_of(*findings, first.severity.name());
    let heading = format!(
        "{count} in {}: {}. {}",
        count_of(*files, "file"),
        first.rule.name,
        first.rule.summary
    );
    let lint = |options| command(upgrade, "lint", &format!("--elitemobs {} {options}", upgrade.to));
    let mend = match remedy {
        UpgradeRemedy::Migrate => format!("Mend with {}.", command(upgrade, "migrate", "--write")),
        UpgradeRemedy::Fix => format!("Mend with {}.", lint("--fix")),
        UpgradeRemedy::Guess => format!("Mend by a guess with {}.", lint("--fix --unsafe-fixes")),
        UpgradeRemedy::ByHand => format!(
            "Mend by hand, starting at {}:{}. {}",
            first.file.place.inner,
            first.start().line,
            first.draft.help.as_deref().unwrap_or(&first.draft.effect),
        ),
    };
    let styled_count = terminal.styled(style_of(first.severity), &count);
    terminal.wrapped(&heading, "", "  ").replacen(&count, &styled_count, 1)
        + &terminal.wrapped(&mend, "  ", "  ")
}

/// Each edited setting that the move would lose, and how many texts it may lose.
fn lost_settings(upgrade: &Upgrade, terminal: Terminal) -> String {
    let LostSettings { edited, carried_texts, other_texts } = &upgrade.lost_settings;
    let bullet = |text: String| terminal.wrapped(&text, "- ", "  ");
    let mut text = String::new();
    for lost in edited {
        let fate = lost.newer_key.map_or(String::new(), |newer| format!(" (now `{newer}`)"));
        text += &bullet(format!("{}:{}: `{}`{fate}", lost.file, lost.line, lost.key));
    }
    if *carried_texts > 0 {
        text += &bullet(format!("{} with a new key, if edited", count_of(*carried_texts, "text")));
    }
    if *other_texts > 0 {
        text += &bullet(format!("{} without one, if edited", count_of(*other_texts, "text")));
    }
    if text.is_empty() {
        return text;
    }
    if *carried_texts > 0 || edited.iter().any(|lost| lost.newer_key.is_some()) {
        let carrier = match CONSUMABLES.holds_in(upgrade.to) {
            true => command(upgrade, "migrate", "--write"),
            false => command(upgrade, "lint", &format!("--elitemobs {} --fix --notes", upgrade.to)),
        };
        let how = format!("As you swap the jar, carry those with a new key over with {carrier}.");
        text += &terminal.wrapped(&how, "", "");
    }
    format!("\n{}{text}", terminal.wrapped("Settings that it no longer reads:", "", ""))
}

/// The whole preview of one server.
fn preview(upgrade: &Upgrade, terminal: Terminal) -> String {
    let Upgrade { from, to, causes, shifts, staying, ending, returning, .. } = upgrade;
    let line = |text: &str| terminal.wrapped(text, "", "");
    let title = line(&format!("What changes with the move to EliteMobs {to}, from {from}:"));
    let mut text = terminal.styled(BOLD, title.trim_end()) + "\n\n";
    text.extend(causes.iter().take(MOST_CAUSES).map(|one| cause(upgrade, one, terminal)));
    let others = causes.get(MOST_CAUSES..).unwrap_or(&[]);
    if !others.is_empty() {
        let count =
            |cause: &FindingGroup| format!("{} ({})", cause.first.rule.name, cause.findings);
        let others: Vec<String> = others.iter().map(count).collect();
        text += &terminal.wrapped(&format!("Further causes: {}.", others.join(", ")), "", "  ");
    }
    if causes.is_empty() {
        text += &line("It brings no new error or warning in these files.");
    }
    text += &lost_settings(upgrade, terminal);
    text += "\n";
    text.extend(shifts.iter().map(|shift| terminal.wrapped(shift, "- ", "  ")));
    if *ending > 0 {
        text += &terminal.wrapped(
            &format!("It ends {} of today.", count_of(*ending, "problem")),
            "- ",
            "  ",
        );
    }
    if *staying > 0 {
        let (count, lint) = (count_of(*staying, "problem"), command(upgrade, "lint", ""));
        text += &terminal.wrapped(
            &format!("It leaves {count} of today, which {lint} shows."),
            "- ",
            "  ",
        );
    }
    if *returning > 0 {
        let count = count_of(*returning, "problem");
        let sentence = format!("It hides {count} of today until the items are converted.");
        text += &terminal.wrapped(&sentence, "- ", "  ");
    }
    text.trim_end().to_owned() + "\n\n"
}
