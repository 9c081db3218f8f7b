//! From version 1 to 2. It works on plain JSON, so that no later change of a type can alter it.

use rusqlite::{Connection, params};
use serde_json::{Value, json};

use crate::store::Cause;

pub fn migrate(db: &Connection) -> Result<(), Cause> {
    db.execute_batch(include_str!("2.sql"))?;
    let mut find = db.prepare("SELECT id, setup FROM games WHERE kind = 'practice'")?;
    let practices: Vec<(i64, String)> =
        find.query_map([], |row| row.try_into())?.collect::<Result<_, _>>()?;
    for (id, setup) in practices {
        // What cannot be read stays as it is, and is named as damaged when it is opened.
        let Ok(old) = serde_json::from_str::<Value>(&setup) else { continue };
        let setup = json!({"name": old["name"], "work": {"routine": spelled_out(&old["routine"])}});
        db.execute("UPDATE games SET setup = ? WHERE id = ?", params![setup.to_string(), id])?;
        migrate_shots(db, id, &old["earlier_best"])?;
    }
    Ok(())
}

/// Version 1 named one of four routines. Version 2 holds a copy of the routine itself.
fn spelled_out(old: &Value) -> Value {
    let all = json!(["yellow", "green", "brown", "blue", "pink", "black"]);
    let breaks = |reds: &Value, colours| json!({"break": {"reds": reds, "colours": colours, "clear_colours": true}});
    let (name, about, kind) = match old.as_object().and_then(|object| object.iter().next()) {
        Some((key, reds)) if key == "line_up" => {
            ("line-up", "Reds with colours, then the colours.", breaks(reds, all))
        }
        Some((key, reds)) if key == "blacks" => {
            ("blacks", "Reds with blacks, then the colours.", breaks(reds, json!(["black"])))
        }
        Some((key, shot)) if key == "drill" => {
            ("drill", "One shot, over and over.", json!({"drill": {"shot": shot}}))
        }
        None if old == "colours" => {
            ("colours", "The six colours, in order.", breaks(&Value::Null, all))
        }
        _ => return old.clone(),
    };
    json!({"name": name, "about": about, "kind": kind, "balls": [], "path": []})
}

/// The best to beat moves from the set-up into each shot.
fn migrate_shots(db: &Connection, game: i64, record: &Value) -> Result<(), Cause> {
    let mut find = db.prepare_cached("SELECT number, edit FROM edits WHERE game = ?")?;
    let edits: Vec<(i64, String)> =
        find.query_map([game], |row| row.try_into())?.collect::<Result<_, _>>()?;
    let mut update =
        db.prepare_cached("UPDATE edits SET edit = ? WHERE game = ? AND number = ?")?;
    for (number, edit) in edits {
        let Ok(mut edit) = serde_json::from_str::<Value>(&edit) else { continue };
        let timed = match edit.get("play") {
            Some(_) => edit.get_mut("play").map(std::slice::from_mut),
            None => edit
                .pointer_mut("/rewrite/moves")
                .and_then(Value::as_array_mut)
                .map(Vec::as_mut_slice),
        };
        for shot in timed.into_iter().flatten().filter_map(|timed| timed.get_mut("move")) {
            *shot = json!({"entry": shot, "record": record});
        }
        update.execute(params![edit.to_string(), game, number])?;
    }
    Ok(())
}
