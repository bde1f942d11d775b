//! The formats of a result that is no table.

use crate::report::Format;

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
pub enum HumanOrJson {
    #[default]
    Human,
    Json,
}

impl From<HumanOrJson> for Format {
    fn from(format: HumanOrJson) -> Format {
        match format {
            HumanOrJson::Human => Format::Human,
            HumanOrJson::Json => Format::Json,
        }
    }
}
