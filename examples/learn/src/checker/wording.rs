//! A wrong pixel, in words. A colour is always written in hexadecimal.

use super::case::{Fault, Setting, Wanted};
use crate::drawing::{Drawing, Kind, pixels};

pub fn of_fault(setting: &Setting, drawing: &Drawing, fault: &Fault) -> String {
    let describe = |value| describe(setting, drawing.kind, value);
    let wanted = match &fault.wanted {
        Wanted::Words(words) => return words.clone(),
        Wanted::Value(value) => describe(*value),
        Wanted::Near(value, ..1.0) => describe(*value),
        Wanted::Near(value, slack) => {
            format!("{}, give or take {} in each channel", describe(*value), slack.floor())
        }
    };
    let at = (fault.at.0 + setting.origin.0, fault.at.1 + setting.origin.1);
    let subject =
        if drawing.size == (1, 1) { "The result".into() } else { format!("Pixel {at:?}") };
    let yours = describe(drawing.get(fault.at).unwrap_or(0));
    format!("{subject} is {yours}. It should be {wanted}.")
}

fn describe(setting: &Setting, kind: Kind, value: u32) -> String {
    let number = match (kind, value) {
        (Kind::Bits565, _) => format!("0x{value:04X}"),
        (Kind::Color, _) => format!("0x{value:06X}"),
        (Kind::Grey, _) => return value.to_string(),
        (Kind::Ink | Kind::Count, 0) => return "left out".into(),
        (Kind::Ink, _) => return "plotted".into(),
        (Kind::Count, 1) => return "plotted once".into(),
        (Kind::Count, _) => return format!("plotted {value} times"),
    };
    match meaning(setting, value) {
        Some(meaning) => format!("{number}, which is {meaning}"),
        None => number,
    }
}

fn meaning(setting: &Setting, value: u32) -> Option<String> {
    if setting.background == Some(value) {
        return Some("the background".into());
    }
    if setting.ink == Some(value) {
        return Some("the ink".into());
    }
    let (name, source) = setting.source.as_ref()?;
    if *name == "sprite" && value == 0 {
        return Some("the key".into());
    }
    let places: Vec<_> = pixels(source.size).filter(|&at| source.get(at) == Some(value)).collect();
    match (&places[..], *name) {
        ([(entry, _)], "palette") => Some(format!("what entry {entry} had at first")),
        ([at], _) => Some(format!("pixel {at:?} of the {name}")),
        _ => None,
    }
}
