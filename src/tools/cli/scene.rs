//! The flags that give a scene.

use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};

use crate::tools::demo::Scene;
use crate::tools::demo::settings::{SETTINGS, Setting};

/// A flag for each setting. `compare` puts ship 1 everywhere, so it takes only two of them.
pub struct SceneFlags<const TAKES_ALL: bool>(pub Scene);

impl<const TAKES_ALL: bool> SceneFlags<TAKES_ALL> {
    fn settings() -> impl Iterator<Item = &'static Setting> {
        SETTINGS.iter().filter(|it| TAKES_ALL || ["at2", "max-points"].contains(&it.name))
    }
}

fn flag(setting: &'static Setting) -> Arg {
    let default = (setting.write)(&Scene::default());
    let default = default.map_or(String::new(), |value| format!(" [default: {value}]"));
    let check = |text: &str| (setting.read)(&mut Scene::default(), text).map(|()| text.to_owned());
    let flag = Arg::new(setting.name).long(setting.name).help(format!("{}{default}", setting.help));
    match setting.form {
        Some(form) => flag.value_name(form).value_parser(check).allow_hyphen_values(true),
        None => flag.action(ArgAction::Set).num_args(0).default_missing_value(""),
    }
}

impl<const TAKES_ALL: bool> Args for SceneFlags<TAKES_ALL> {
    fn augment_args(command: Command) -> Command {
        command.args(Self::settings().map(flag))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<const TAKES_ALL: bool> FromArgMatches for SceneFlags<TAKES_ALL> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut flags = Self(Scene::default());
        flags.update_from_arg_matches(matches).map(|()| flags)
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        for setting in Self::settings() {
            let Some(text) = matches.get_one::<String>(setting.name) else { continue };
            (setting.read)(&mut self.0, text)
                .map_err(|error| clap::Error::raw(clap::error::ErrorKind::InvalidValue, error))?;
        }
        Ok(())
    }
}
