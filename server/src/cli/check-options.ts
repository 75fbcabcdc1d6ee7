import { Option, type Command } from 'commander';
import { CHECKS } from '../checks/registry';
import { SettingsLoader, type Preferences } from '../host/project';

/** The options that say which checks apply. */
export function addCheckOptions(command: Command): Command {
  return command
    .addOption(new Option('--profile <profile>', "overrides the project file's").choices(['default', 'strict']))
    .option('--frames <folder>', 'a folder of PropBank frame files, in place of the downloaded ones');
}

export function settingsLoader({ profile, frames }: Preferences): SettingsLoader {
  return new SettingsLoader(
    CHECKS.map(({ code }) => code),
    { profile, frames },
  );
}
