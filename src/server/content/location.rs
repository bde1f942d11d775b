//! `world,x,y,z` or `world,x,y,z,yaw,pitch`.

use crate::yaml::java;

#[derive(Clone, Debug, PartialEq)]
pub struct Location<'a> {
    /// `None` for five numbers, which only an instanced dungeon can place.
    pub world: Option<&'a str>,
    /// x, y and z, and then yaw and pitch if they are given.
    pub numbers: Vec<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LocationFault {
    /// A colon ends it before its numbers, as in `minecraft:overworld,1,2,3`.
    Colon,
    /// After a boss's place, something other than a time follows a colon.
    BadRespawnTime,
    YawWithoutPitch,
    PartCount,
    BadNumber,
    BlankBesideWorld,
    NoWorld,
}

/// In one spelling, without a yaw and pitch of 0.
impl std::fmt::Display for Location<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let numbers = match (self.world, &self.numbers[..]) {
            (Some(_), [position @ .., 0.0, 0.0]) if position.len() == 3 => position,
            (_, numbers) => numbers,
        };
        // Adding 0 turns -0 into 0.
        let numbers = numbers.iter().map(|number| (number + 0.0).to_string());
        let parts: Vec<String> = self.world.map(str::to_owned).into_iter().chain(numbers).collect();
        f.write_str(&parts.join(","))
    }
}

impl Location<'_> {
    /// `Ok(None)` for the ways in which the plugin itself writes that there is none.
    pub fn parse(text: &str) -> Result<Option<Location<'_>>, LocationFault> {
        if matches!(text, "" | "null") {
            return Ok(None);
        }
        let (place, rest) = text.split_once(':').unwrap_or((text, ""));
        let parts = java::split(place, ',');
        let numbers = |parts: &[&str]| {
            parts.iter().map(|part| java::parse_double(part)).collect::<Option<Vec<f64>>>()
        };
        match parts[..] {
            [world, _, _, _] | [world, _, _, _, _, _] => {
                let numbers = numbers(&parts[1..]).ok_or(LocationFault::BadNumber)?;
                match world.trim() == world {
                    true => Ok(Some(Location { world: Some(world), numbers })),
                    false => Err(LocationFault::BlankBesideWorld),
                }
            }
            [_, _, _, _, _] => {
                let numbers = numbers(&parts).ok_or(LocationFault::YawWithoutPitch)?;
                Ok(Some(Location { world: None, numbers }))
            }
            _ if rest.contains(',') => Err(LocationFault::Colon),
            _ => Err(LocationFault::PartCount),
        }
    }

    /// Whether it is exactly the corner of a block, facing nowhere.
    pub fn is_block(&self) -> bool {
        let (position, facing) = self.numbers.split_at(3);
        position.iter().all(|number| number.fract() == 0.0)
            && facing.iter().all(|&angle| angle == 0.0)
    }
}
