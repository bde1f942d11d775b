//! Unpacks the needed part of a download into memory, within limits.

use std::path::Path;

use super::layout::{Layout, Need};
use crate::files::Files;
use crate::files::archive::{
    self, ArchiveFault, ArchiveFormat, Member, MemberForm, OnProgress, Unpacked,
};
use crate::server::locate::signs::{self, SAMPLE_BYTES};
use crate::yaml::Limit;

const MOST_ENTRIES: usize = 2_000_000;
/// Of those, the ones that are held.
const MOST_ENTRIES_HELD: usize = 200_000;
const MOST_TEXT_BYTES: usize = 128 << 20;
/// A pack that no longer fits is held by its name, and reported as not checked.
const MOST_PACK_BYTES: usize = 256 << 20;
/// Each jar is held for a moment. The plugin's own is far smaller.
const LARGEST_JAR: usize = 64 << 20;
const MOST_JAR_BYTES: usize = 2 << 30;
/// A few bytes past the limit for one file show the excess.
const TEXT_BYTES_READ: usize = Limit::FILE_BYTES + 4;

/// Returns `None` for a zip that is no server's, which leaves it to be read as a pack.
///
/// It reads the archive twice, since only all of its names tell which files are needed.
pub fn unpack(
    files: &dyn Files,
    path: &Path,
    format: ArchiveFormat,
    on_progress: OnProgress<'_>,
) -> Result<Option<Unpacked>, String> {
    let mut stream = files.open(path).map_err(|error| error.to_string())?;
    let mut layout = Layout::default();
    let first_half = |done: f64| on_progress(done / 2.0);
    let listed = archive::visit(format, &mut *stream, MOST_ENTRIES, &first_half, &mut |member| {
        layout.note(&member);
        check_entries_held(layout.path_count())
    });
    if !layout.has_settings && format == ArchiveFormat::Zip {
        // Only a server has that many entries. Any other fault gets the importer's verdict.
        return match listed {
            Err(fault @ ArchiveFault::TooManyEntries(MOST_ENTRIES)) => Err(refusal(&fault)),
            _ => Ok(None),
        };
    }
    listed.map_err(|fault| refusal(&fault))?;
    if !layout.has_settings {
        return Err(format!("{}. A pack must be a .zip", signs::no_server_in_archive()));
    }
    layout.follow_links();
    let mut unpacker = Unpacker {
        unpacked: Unpacked::new(files.current_dir(), files.absolute(path)),
        text_bytes_left: MOST_TEXT_BYTES,
        pack_bytes_left: MOST_PACK_BYTES,
        jar_bytes_left: MOST_JAR_BYTES,
    };
    let second_half = |done: f64| on_progress(0.5 + done / 2.0);
    let mut add = |member: Member<'_>| unpacker.add(member, &layout);
    archive::visit(format, &mut *stream, MOST_ENTRIES, &second_half, &mut add)
        .map_err(|fault| refusal(&fault))?;
    Ok(Some(unpacker.unpacked))
}

fn refusal(fault: &ArchiveFault) -> String {
    let for_limit = "Download only `plugins/EliteMobs`, or unpack it and name the folder";
    format!("{fault}. {}", fault.cure().unwrap_or(for_limit).trim_end_matches('.'))
}

fn check_entries_held(count: usize) -> Result<(), ArchiveFault> {
    if count > MOST_ENTRIES_HELD {
        return Err(ArchiveFault::TooManyEntries(MOST_ENTRIES_HELD));
    }
    Ok(())
}

/// Takes `size` from what is left, unless there is not that much.
fn spend(left: &mut usize, size: usize) -> bool {
    let fits = size <= *left;
    if fits {
        *left -= size;
    }
    fits
}

struct Unpacker {
    unpacked: Unpacked,
    text_bytes_left: usize,
    pack_bytes_left: usize,
    jar_bytes_left: usize,
}

impl Unpacker {
    fn add(&mut self, member: Member<'_>, layout: &Layout) -> Result<(), ArchiveFault> {
        let Member { path, form, read } = member;
        match (layout.need(&path), form) {
            _ if path.is_empty() => {}
            (Need::Folder(folder), _) => self.unpacked.add_folder(folder),
            (_, MemberForm::Folder) => self.unpacked.add_folder(&path),
            (_, MemberForm::Link { target, is_symbolic }) => {
                self.unpacked.add_link(&path, target.as_deref(), is_symbolic);
            }
            (need, MemberForm::File(size)) => {
                let size = usize::try_from(size).unwrap_or(usize::MAX);
                let (bytes, is_whole) = self.content(&need, size, read)?;
                self.unpacked.add_file(&path, bytes, is_whole);
            }
        }
        check_entries_held(self.unpacked.entry_count())
    }

    /// The bytes to hold of a file, and whether they stand for all of it.
    fn content(
        &mut self,
        need: &Need<'_>,
        size: usize,
        read: &mut dyn FnMut(usize) -> Result<Vec<u8>, ArchiveFault>,
    ) -> Result<(Vec<u8>, bool), ArchiveFault> {
        let wanted = match need {
            Need::Sample => size.min(SAMPLE_BYTES),
            Need::Text => size.min(TEXT_BYTES_READ),
            Need::Whole => size,
            Need::Pack if spend(&mut self.pack_bytes_left, size) => {
                return Ok((read(size + 1)?, true));
            }
            Need::Description if size <= LARGEST_JAR && spend(&mut self.jar_bytes_left, size) => {
                let reduced = archive::zip::with_only(&read(size + 1)?, "plugin.yml");
                let fits = |jar: &Vec<u8>| spend(&mut self.text_bytes_left, jar.len());
                return Ok((reduced.filter(fits).unwrap_or_default(), true));
            }
            _ => return Ok((Vec::new(), false)),
        };
        if !spend(&mut self.text_bytes_left, wanted) {
            let what = "the plugin's files in it".to_owned();
            return Err(ArchiveFault::TooLarge(what, MOST_TEXT_BYTES as u64));
        }
        // A zip checks its checksum only when a read goes past the end of the file.
        let bytes = read(wanted + 1)?;
        let is_whole = bytes.len() <= wanted;
        Ok((bytes, is_whole))
    }
}
