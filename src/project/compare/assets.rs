//! The files that the plugin reads and we do not interpret. Of these we tell only that they differ.

use std::collections::BTreeMap;
use std::io::{self, BufRead, BufReader};
use std::path::Path;

use sha2::{Digest, Sha256};

use super::change::{Change, Site, Subject};
use super::pairs::{Pair, States};
use super::{History, NotCompared, Reason};
use crate::files::{Files, Form, WalkTrouble, display_path, is_lfs_pointer};
use crate::game::kinds::boss::BUILT_IN_BEHAVIORS;
use crate::project::Project;
use crate::server::pack::{Importer, Pack, is_zip};
use crate::server::{Effective, File, Kind, map_files};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asset {
    Script,
    Translation,
    /// A world, a schematic or a resource pack. All in one subfolder counts as one.
    Bulk,
}

/// Each folder that holds some, with how their names end.
const FOLDERS: [(&str, &str, Asset); 4] = [
    ("translations", ".csv", Asset::Translation),
    ("schematics", ".schem", Asset::Bulk),
    ("world_blueprints", "", Asset::Bulk),
    ("resource_pack", "", Asset::Bulk),
];

type Hash = Result<[u8; 32], Reason>;
type ZipHashes<'p> = BTreeMap<&'p Path, [u8; 32]>;

/// The files that are reported as one, in both states.
struct Group {
    asset: Asset,
    /// From the EliteMobs folder.
    inner: String,
    hashes: [Vec<(String, Hash)>; 2],
}

impl Asset {
    /// What a path from the EliteMobs folder holds.
    fn at(inner: &str) -> Option<Asset> {
        let (top, _) = inner.split_once('/')?;
        let row = FOLDERS.iter().find(|(folder, end, _)| *folder == top && inner.ends_with(end));
        row.map(|(.., asset)| *asset)
    }
}

impl States<'_> {
    /// Tells whether a Lua script came, went or was edited.
    pub(super) fn script_change(self, pair: Pair) -> Option<Change> {
        let site = self.site(pair);
        let hash = |file: &File| (String::new(), hash_of(Asset::Script, &file.source.bytes()[..]));
        let hashes = self.files(pair).map(|file| Vec::from_iter(file.map(hash)));
        let group = Group { asset: Asset::Script, inner: site.inner.clone(), hashes };
        let digests = group.hashes.each_ref().map(|files| digest(files));
        let is_same = matches!(&digests, [Ok(old), Ok(new)] if old == new);
        (!is_same).then(|| group.change(&site, digests))
    }

    /// Compares the assets, and names those of which it cannot tell.
    pub(super) fn compare_assets(
        self,
        projects: [&Project<'_>; 2],
        history: Option<&dyn History>,
    ) -> (Vec<Change>, Vec<NotCompared>) {
        let (mut changes, mut not_compared) = (Vec::new(), Vec::new());
        let importer = Importer::of(&self.servers[1].setup.release());
        for group in groups(projects, history, importer) {
            let site = self.site_at(&group.inner);
            let is_in_both = group.hashes.iter().all(|files| !files.is_empty());
            match group.hashes.each_ref().map(|files| digest(files)) {
                [Ok(old), Ok(new)] if old == new => {}
                [Err(reason), _] | [_, Err(reason)] if is_in_both => {
                    not_compared.push(NotCompared { site, reason });
                }
                digests => changes.push(group.change(&site, digests)),
            }
        }
        (changes, not_compared)
    }
}

impl Group {
    fn change(&self, site: &Site, digests: [Result<Option<[u8; 32]>, Reason>; 2]) -> Change {
        let values = digests.map(|digest| match digest {
            Ok(Some([a, b, c, d, ..])) => Effective::Text(format!("{a:02x}{b:02x}{c:02x}{d:02x}")),
            Ok(None) => Effective::Empty,
            Err(_) => "unreadable".into(),
        });
        let may_be_default = self.hashes[0].is_empty() && self.is_written_by_the_server();
        Change { may_be_default, ..Change::new(site, Subject::Asset(self.asset), values) }
    }

    fn is_written_by_the_server(&self) -> bool {
        match self.asset {
            Asset::Script if self.inner.starts_with("behaviors/") => {
                BUILT_IN_BEHAVIORS.contains(&&self.inner["behaviors/".len()..])
            }
            Asset::Script => {
                let twin = Path::new(&self.inner).with_extension("yml");
                let name = twin.file_name().unwrap_or_default().to_string_lossy();
                Kind::of(&self.inner).ever_writes(&name)
            }
            Asset::Translation => true,
            Asset::Bulk => self.inner.starts_with("resource_pack/"),
        }
    }
}

fn groups(
    projects: [&Project<'_>; 2],
    history: Option<&dyn History>,
    importer: Importer,
) -> Vec<Group> {
    let unchanged_zips = unchanged_zips(projects);
    let mut groups: BTreeMap<String, Group> = BTreeMap::new();
    for (side, project) in projects.into_iter().enumerate() {
        for (inner, hash) in project.asset_hashes(&unchanged_zips[side], history, importer) {
            if projects.iter().any(|project| project.excludes(&inner)) {
                continue;
            }
            // A folder that cannot be listed has no ending to tell by.
            let asset = Asset::at(&inner).unwrap_or(Asset::Bulk);
            let parts: Vec<&str> = inner.split('/').collect();
            let (key, shown, name) = if asset == Asset::Bulk {
                let (folder, rest) = parts.split_at(parts.len().min(2));
                (folder.join("/"), folder.join("/"), rest.join("/"))
            } else {
                // A move to another subfolder is no change.
                (format!("{}/{}", parts[0], parts[parts.len() - 1]), inner.clone(), String::new())
            };
            let empty = || Group { asset, inner: String::new(), hashes: Default::default() };
            let group = groups.entry(key).or_insert_with(empty);
            group.inner = shown;
            group.hashes[side].push((name, hash));
        }
    }
    groups.into_values().collect()
}

/// The zipped packs of each state that the other has too, byte for byte.
fn unchanged_zips<'p>(projects: [&'p Project<'_>; 2]) -> [ZipHashes<'p>; 2] {
    let packs = projects.map(Project::selected_packs);
    if packs.iter().any(|of_side| of_side.is_empty()) {
        return Default::default();
    }
    let hashes = [0, 1].map(|side| {
        let mut hashes = ZipHashes::new();
        for &path in packs[side].iter().filter(|path| is_zip(projects[side].files, path)) {
            if let Ok(hash) = hash_at(projects[side].files, Asset::Bulk, path) {
                hashes.insert(path, hash);
            }
        }
        hashes
    });
    [(0, 1), (1, 0)].map(|(side, other)| {
        let mut shared = hashes[side].clone();
        shared.retain(|_, hash| hashes[other].values().any(|twin| twin == hash));
        shared
    })
}

/// One digest for a group's files, or `None` if it has none.
fn digest(files: &[(String, Hash)]) -> Result<Option<[u8; 32]>, Reason> {
    let mut digest = Sha256::new();
    for (name, hash) in files {
        digest.update(name);
        digest.update(hash.clone()?);
    }
    Ok((!files.is_empty()).then(|| digest.finalize().into()))
}

impl Project<'_> {
    /// By the path from the EliteMobs folder. A pack's files replace those that are there.
    fn asset_hashes(
        &self,
        unchanged_zips: &ZipHashes<'_>,
        history: Option<&dyn History>,
        importer: Importer,
    ) -> BTreeMap<String, Hash> {
        let mut hashes = BTreeMap::new();
        let mut to_read = Vec::new();
        for (top, ..) in FOLDERS {
            for found in self.files.walk(&self.folder().join(top), |path| !path.ends_with(".git")) {
                let inside = found.path.strip_prefix(self.folder()).unwrap_or(&found.path);
                if inside.ends_with(".git") || !self.covers(&found.path) {
                    continue;
                }
                if let Some(WalkTrouble::Failed(why)) = found.trouble {
                    hashes.insert(display_path(inside), Err(Reason::Unreadable(why)));
                } else if found.entry.form == Form::File {
                    to_read.push((display_path(inside), found.path));
                }
            }
        }
        let mut zipped = Vec::new();
        for path in self.selected_packs() {
            let Ok(pack) = Pack::read(self.files, path) else { continue };
            // What is not unpacked is the same in both states if the whole zip is.
            let of_zip = unchanged_zips.get(path).copied().ok_or(Reason::NotUnpacked);
            for (inner, path, bytes) in pack.assets(importer) {
                match bytes {
                    Some(bytes) => zipped.push((
                        inner.clone(),
                        hash_of(Asset::at(&inner).unwrap_or(Asset::Bulk), bytes),
                    )),
                    None if self.files.is_file(&path) => to_read.push((inner, path)),
                    None => zipped.push((inner, of_zip.clone())),
                }
            }
        }
        to_read.retain(|(inner, _)| Asset::at(inner).is_some());
        zipped.retain(|(inner, _)| Asset::at(inner).is_some());
        hashes.extend(map_files(to_read, |(inner, path)| {
            let hash = match history.and_then(|history| history.why_unknown(&path)) {
                Some(reason) => Err(reason),
                None => hash_at(self.files, Asset::at(&inner).unwrap_or(Asset::Bulk), &path),
            };
            (inner, hash)
        }));
        hashes.extend(zipped);
        hashes
    }
}

fn unreadable(error: io::Error) -> Reason {
    match error.kind() {
        io::ErrorKind::FileTooLarge => Reason::NotUnpacked,
        _ => Reason::Unreadable(error.to_string()),
    }
}

fn hash_at(files: &dyn Files, asset: Asset, path: &Path) -> Hash {
    hash_of(asset, BufReader::new(files.open(path).map_err(unreadable)?))
}

/// Text has the same hash with any line ends, and with or without a byte order mark.
fn hash_of(asset: Asset, mut content: impl BufRead) -> Hash {
    const BYTE_ORDER_MARK: &[u8] = "\u{FEFF}".as_bytes();
    let is_text = asset != Asset::Bulk;
    let start = content.fill_buf().map_err(unreadable)?;
    if is_lfs_pointer(start) {
        return Err(Reason::LfsPointer);
    }
    if is_text && start.starts_with(BYTE_ORDER_MARK) {
        content.consume(BYTE_ORDER_MARK.len());
    }
    let mut hash = Sha256::new();
    loop {
        let chunk = content.fill_buf().map_err(unreadable)?;
        if chunk.is_empty() {
            return Ok(hash.finalize().into());
        }
        if is_text {
            for part in chunk.split(|byte| *byte == b'\r') {
                hash.update(part);
            }
        } else {
            hash.update(chunk);
        }
        let length = chunk.len();
        content.consume(length);
    }
}
