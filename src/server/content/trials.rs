//! `classTrial`: which boss is the instructor of each class.

use rustc_hash::FxHashMap;

use crate::game::Release;
use crate::server::{File, FileId, Kind, Server};
use crate::yaml::Node;

impl Server {
    /// The bosses that are switched on and hold the trial of this class.
    pub fn instructors(&self, class: &str) -> &[FileId] {
        let by_class = self.index.instructors.get_or_init(|| {
            let release = self.setup.release();
            let mut by_class: FxHashMap<String, Vec<FileId>> = FxHashMap::default();
            for (id, file) in self.each_file() {
                if let Some(class) = self.class_taught_by(file, &release)
                    && !file.is_switched_off()
                    && self.id_in_use(file) == Some(id)
                {
                    by_class.entry(class.to_text().into_owned()).or_default().push(id);
                }
            }
            by_class
        });
        by_class.get(class).map_or(&[], Vec::as_slice)
    }

    /// The class that a boss names or inherits in `classTrial`.
    pub fn class_taught_by<'a>(&'a self, file: &'a File, release: &'a Release) -> Option<&'a Node> {
        if file.place.kind != Kind::Boss {
            return None;
        }
        let trial = self.inherited(file, "classTrial", release)?.entry("classTrial")?;
        Some(&trial.node.as_map()?.get("class")?.node)
    }
}
