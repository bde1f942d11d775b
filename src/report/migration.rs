//! The summary of `migrate`.

use super::Page;
use crate::files::archive;
use crate::lint::count_of;
use crate::project::migrate::{LineRemark, Migration};

fn section(page: &mut Page, heading: &str, remarks: &[LineRemark]) {
    if !remarks.is_empty() {
        page.heading(heading);
        page.bullets(
            remarks
                .iter()
                .map(|LineRemark { file, line, message, .. }| format!("{file}:{line}: {message}")),
        );
    }
}

pub fn page(migration: &Migration) -> Page {
    let (counts, converted) = (&migration.counts, migration.converted_items());
    let failed = migration.written.then_some(migration.failed_writes);
    let mut page = Page::default();
    let all = count_of(migration.item_files, "item file");
    page.heading(match failed {
        Some(failed @ 1..) => format!(
            "{} of {all} need converting, and {failed} of them could not be written.",
            converted + failed
        ),
        _ if converted == 0 => format!("Nothing to convert in {all}."),
        Some(_) => {
            format!("Converted {} of {all} to the format of EliteMobs 10.9.", converted)
        }
        None => {
            format!("Would convert {} of {all} to the format of EliteMobs 10.9.", converted)
        }
    });
    let done = [
        (counts.ids, "Custom enchantments given an elitemobs: id"),
        (counts.roles, "Scrolls, scrap and tickets given a consumable section"),
        (counts.books, "Books made an ENCHANTED_BOOK"),
    ];
    page.bullets(
        done.iter().filter(|(count, _)| *count > 0).map(|(count, what)| format!("{what}: {count}")),
    );
    let removed = "Entries removed, because they do nothing today (a level below 1, or listed twice) and would disable the item in 10.9:";
    section(&mut page, removed, &migration.removed_entries);
    section(
        &mut page,
        "Levels that the server reads as 1 today, and that 10.9 gets as you typed them:",
        &migration.raised_levels,
    );
    let carried = "Settings that 10.9 reads under a new key, and that keep their value:";
    section(&mut page, carried, &migration.carried_settings);
    let lost =
        "Edited settings that 10.9 no longer reads. `em-items lint --elitemobs 10.9` says more:";
    section(&mut page, lost, &migration.lost_settings);
    if !migration.unread_translations.is_empty() {
        page.heading("10.9 reads translations only as CSV, so the texts in these files stop counting. Keep them, get the language with `/em language`, and copy your own texts into its CSV:");
        page.bullets(migration.unread_translations.iter().cloned());
    }
    section(
        &mut page,
        "These need a person, or 10.9 will not load them:",
        &migration.needs_a_person,
    );
    if !migration.must_delete.is_empty() {
        page.heading("Delete these very old files. 10.9 neither archives nor accepts them, and one is enough to fail every custom enchantment:");
        page.bullets(migration.must_delete.iter().cloned());
    }
    section(
        &mut page,
        "The upgrade resets these caps and switches. Set them again after the first start:",
        &migration.resets,
    );
    section(
        &mut page,
        "Later builds of 10.9 have a strict parser, which drops these loot entries. `em-items lint --elitemobs 10.9` says what to write:",
        &migration.dropped_loot,
    );
    section(
        &mut page,
        "These unique items stop dropping at random. To keep that, write `itemType: DROPPABLE`:",
        &migration.stop_dropping,
    );
    if !migration.new_findings.is_empty() {
        // They are found in the converted files, so `lint` cannot show them all before.
        let when = match migration.written || migration.changes.is_empty() {
            true => "",
            false => " after `em-items migrate --write`",
        };
        page.heading(format!(
            "10.9 adds these findings to today's. `em-items lint --elitemobs 10.9` shows them{when}:"
        ));
        page.bullets(migration.new_findings.iter().map(|(rule, count)| format!("{rule}: {count}")));
    }
    page.heading("Copies that players already hold are not converted");
    page.text(
        "Their old scrap, tickets, unbind scrolls and books stop working in 10.9, and it does not read \
         the custom enchantments on their gear. Let them use these up first, or plan to replace them.",
    );
    page.heading(if failed.is_some() { "What to do now" } else { "When to run it" });
    page.text(match failed {
        Some(1..) => "Do not swap the jar yet: 10.9 would disable the items that were not written. Make \
                      their files writable, and run `em-items migrate --write` again.",
        Some(_) => "Keep the server stopped until you have swapped the jar: older versions cannot read the new format. \
                    Until 10.9 has started once, check the folder with `em-items lint --elitemobs 10.9`.",
        None => "Nothing was written. With the server stopped, back the folder up, run `em-items migrate --write`, and \
                 swap the jar before the next start: each version loses items that are in the other's format.",
    });
    if let Some(archive) = migration.changes.keys().find_map(|path| archive::around(path)) {
        page.text(format!("Before you use --write: {}.", archive::unpack_first(archive)));
    }
    page.json(migration);
    page
}
