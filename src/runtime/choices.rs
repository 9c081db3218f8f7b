//! The set-up forms' answers, kept from one run to the next.

use crate::rules::name::Name;
use crate::store::{Store, StoreError};
use crate::ui::request::Choices;
use crate::ui::screens::form::PLAYER_FIELDS;

const SETTING: &str = "form";

pub fn recall(store: &mut Store) -> Option<Choices> {
    serde_json::from_str(&store.setting(SETTING).ok()??).ok()
}

pub fn remember(store: &mut Store, choices: &Choices) -> Result<(), StoreError> {
    store.set_setting(SETTING, &serde_json::json!(choices).to_string())
}

/// Otherwise the next form would bring the old name back.
pub fn rename(store: &mut Store, old: &Name, new: &Name) -> Result<(), StoreError> {
    let Some(mut choices) = recall(store) else { return Ok(()) };
    for (field, answer) in &mut choices {
        if PLAYER_FIELDS.contains(&field.as_str()) && Name::key_of(answer) == old.key() {
            *answer = new.to_string();
        }
    }
    remember(store, &choices)
}
