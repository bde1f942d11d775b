//! Arguments that are either paths or bare names, as in `em-items loot ferry_warden`.
