//! Reads a `.tar` or `.tar.gz`, which can only be read from start to end.

use std::cell::Cell;
use std::io::{self, Read};

use flate2::read::MultiGzDecoder;
use tar::EntryType;

use super::{
    ArchiveFault, ArchiveFormat, Member, MemberForm, OnProgress, Visitor, member_path,
    start_reading, symbolic_link,
};
use crate::files::Stream;

/// Even a file that is skipped has to be decompressed, and more would take many minutes.
const MOST_BYTES: u64 = 64 << 30;
/// The tar crate holds a header in memory, however long it claims to be.
const LONGEST_HEADER: u64 = 1 << 20;

/// A reader that tells the size of each read, and fails if it is told to.
struct Watched<R, F> {
    reader: R,
    after_read: F,
}

impl<R: Read, F: FnMut(u64) -> io::Result<()>> Read for Watched<R, F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.reader.read(buffer)?;
        (self.after_read)(count as u64)?;
        Ok(count)
    }
}

pub(super) fn visit(
    format: ArchiveFormat,
    stream: &mut dyn Stream,
    most_entries: usize,
    on_progress: OnProgress<'_>,
    visitor: Visitor<'_>,
) -> Result<(), ArchiveFault> {
    let damaged = |error: io::Error| {
        // The tar crate quotes a bad header, which is binary noise.
        let why = error.to_string();
        ArchiveFault::Damaged(format, why.split(':').next().unwrap_or_default().to_owned())
    };
    let (length, mut position) = (start_reading(format, stream)?, 0);
    let packed = Watched {
        reader: stream,
        after_read: |count| {
            position += count;
            on_progress(position as f64 / length.max(1) as f64);
            Ok(())
        },
    };
    let reader: Box<dyn Read> = match format {
        ArchiveFormat::TarGz => Box::new(MultiGzDecoder::new(packed)),
        _ => Box::new(packed),
    };
    let allowance = Cell::new(LONGEST_HEADER);
    let spend = |count| {
        let left = allowance.get().checked_sub(count);
        allowance.set(left.ok_or_else(|| io::Error::other("a header is too long"))?);
        Ok(())
    };
    let mut archive = tar::Archive::new(Watched { reader, after_read: spend });
    let mut total_size: u64 = 0;
    for (index, entry) in archive.entries().map_err(damaged)?.enumerate() {
        let mut entry = entry.map_err(damaged)?;
        total_size = total_size.saturating_add(entry.size());
        if index >= most_entries {
            return Err(ArchiveFault::TooManyEntries(most_entries));
        }
        if total_size > MOST_BYTES {
            return Err(ArchiveFault::TooLarge("it".to_owned(), MOST_BYTES));
        }
        allowance.set(entry.size() + LONGEST_HEADER);
        let path = member_path(&String::from_utf8_lossy(&entry.path_bytes()))?;
        let link = entry.link_name_bytes().unwrap_or_default();
        let link = String::from_utf8_lossy(&link).into_owned();
        let form = match entry.header().entry_type() {
            EntryType::Directory => MemberForm::Folder,
            EntryType::Symlink => symbolic_link(&path, &link),
            EntryType::Link => {
                MemberForm::Link { target: member_path(&link).ok(), is_symbolic: false }
            }
            EntryType::Regular | EntryType::Continuous | EntryType::GNUSparse => {
                MemberForm::File(entry.size())
            }
            _ => continue,
        };
        let mut read = |most_bytes: usize| {
            let mut bytes = Vec::new();
            (&mut entry).take(most_bytes as u64).read_to_end(&mut bytes).map_err(damaged)?;
            Ok(bytes)
        };
        visitor(Member { path, form, read: &mut read })?;
        // Read here, so that what is left of the allowance cannot be spent on the next header.
        io::copy(&mut entry, &mut io::sink()).map_err(damaged)?;
        allowance.set(LONGEST_HEADER);
    }
    // The checksum of a gzip comes after the padding at the end.
    let mut padding = archive.into_inner().reader.take(LONGEST_HEADER);
    io::copy(&mut padding, &mut io::sink()).map_err(damaged)?;
    Ok(())
}
