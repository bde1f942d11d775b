//! Reads a zip, of which only the list of entries and the wanted files are touched.

use std::io::{self, Read, SeekFrom};

use zip::CompressionMethod;
use zip::read::{Config, ZipFileEntry, ZipReadOptions};
use zip::unstable::read::ZipIterable;

use super::{
    ArchiveFault, ArchiveFormat, LONGEST_NAME, Member, MemberForm, OnProgress, Visitor,
    member_path, start_reading, symbolic_link,
};
use crate::files::Stream;

fn damaged(error: impl ToString) -> ArchiveFault {
    ArchiveFault::Damaged(ArchiveFormat::Zip, error.to_string())
}

/// One entry of a zip, with the means to unpack it.
pub struct ZipEntry<'a> {
    pub header: ZipFileEntry<'static>,
    /// Decoded as the zip format prescribes.
    pub name: String,
    /// The entry's position among all, from 0 to 1.
    progress: f64,
    stream: &'a mut dyn Stream,
}

/// An entry's texts as the central directory stores them.
pub struct StoredTexts {
    pub name: Vec<u8>,
    pub comment: Vec<u8>,
    /// The entry's sizes come after its data, as when a zip is written to a pipe.
    pub has_data_descriptor: bool,
}

impl ZipEntry<'_> {
    pub fn is_folder(&self) -> bool {
        self.name.ends_with(['/', '\\'])
    }

    /// Fails for an entry with a password or an unusual compression.
    pub fn check_can_unpack(&self) -> Result<(), ArchiveFault> {
        match self.header.compression() {
            _ if self.header.encrypted() => Err(ArchiveFault::Encrypted(self.name.clone())),
            CompressionMethod::Stored | CompressionMethod::Deflated => Ok(()),
            _ => Err(ArchiveFault::OtherCompression(self.name.clone())),
        }
    }

    /// Unpacks the start of the file.
    pub fn read(
        self,
        most_bytes: usize,
        options: ZipReadOptions<'_>,
    ) -> Result<Vec<u8>, ArchiveFault> {
        self.check_can_unpack()?;
        let mut stream = self.stream;
        let file = self.header.with_reader(&mut stream, options).map_err(damaged)?;
        let mut bytes = Vec::new();
        file.take(most_bytes as u64).read_to_end(&mut bytes).map_err(damaged)?;
        Ok(bytes)
    }

    /// Reads the header again, since the zip crate puts Unicode fields in place of these texts.
    pub fn stored_texts(&mut self) -> Result<StoredTexts, ArchiveFault> {
        let mut read = || -> io::Result<StoredTexts> {
            let mut fixed = [0; 46];
            self.stream.seek(SeekFrom::Start(self.header.central_header_start()))?;
            self.stream.read_exact(&mut fixed)?;
            let number_at = |at: usize| usize::from(u16::from_le_bytes([fixed[at], fixed[at + 1]]));
            let mut fields = [28, 30, 32].map(|length_at| vec![0; number_at(length_at)]);
            for field in &mut fields {
                self.stream.read_exact(field)?;
            }
            let [name, _extra, comment] = fields;
            Ok(StoredTexts { name, comment, has_data_descriptor: number_at(8) & 0b1000 != 0 })
        };
        read().map_err(damaged)
    }
}

/// Calls `on_entry` for each entry, in the order of the central directory.
pub fn for_each_entry<E: From<ArchiveFault>>(
    stream: &mut dyn Stream,
    most_entries: usize,
    mut on_entry: impl FnMut(ZipEntry<'_>) -> Result<(), E>,
) -> Result<(), E> {
    start_reading(ArchiveFormat::Zip, stream)?;
    // Unlike `ZipArchive`, this tells the number of entries without holding them all.
    let mut archive = ZipIterable::try_new(stream, Config::default()).map_err(damaged)?;
    let count = archive.len();
    if count > most_entries {
        return Err(ArchiveFault::TooManyEntries(most_entries).into());
    }
    let entries = archive.files().map_err(damaged)?;
    while let Some(header) = entries.next().transpose().map_err(damaged)? {
        if header.name_raw().len() > LONGEST_NAME {
            return Err(ArchiveFault::NameTooLong.into());
        }
        let name = header.name().map_err(damaged)?.into_owned();
        let progress = 1.0 - entries.len() as f64 / count as f64;
        on_entry(ZipEntry { header, name, progress, stream: &mut **entries.reader_mut() })?;
    }
    Ok(())
}

pub(super) fn visit(
    stream: &mut dyn Stream,
    most_entries: usize,
    on_progress: OnProgress<'_>,
    visitor: Visitor<'_>,
) -> Result<(), ArchiveFault> {
    for_each_entry(stream, most_entries, |entry| {
        on_progress(entry.progress);
        let path = member_path(&entry.name)?;
        if entry.is_folder() {
            return visitor(Member {
                path,
                form: MemberForm::Folder,
                read: &mut |_| Ok(Vec::new()),
            });
        }
        if entry.header.is_symlink() {
            let written = entry.read(LONGEST_NAME + 1, ZipReadOptions::new())?;
            let form = symbolic_link(&path, &String::from_utf8_lossy(&written));
            return visitor(Member { path, form, read: &mut |_| Ok(Vec::new()) });
        }
        // Packed bytes count too, since they can take time and yield nothing.
        let form = MemberForm::File(entry.header.size().max(entry.header.compressed_size()));
        let mut unread = Some(entry);
        let mut read = |most_bytes| match unread.take() {
            Some(entry) => entry.read(most_bytes, ZipReadOptions::new()),
            None => Ok(Vec::new()),
        };
        visitor(Member { path, form, read: &mut read })
    })
}

/// A zip with only this one entry of the given zip. `None` if it has no such entry.
pub fn with_only(zip: &[u8], name: &str) -> Option<Vec<u8>> {
    let mut archive = zip::ZipArchive::new(io::Cursor::new(zip)).ok()?;
    let mut reduced = zip::ZipWriter::new(io::Cursor::new(Vec::new()));
    reduced.raw_copy_file(archive.by_name(name).ok()?).ok()?;
    Some(reduced.finish().ok()?.into_inner())
}
