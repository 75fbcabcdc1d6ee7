import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { scriptArguments } from '../../peers/python';
import type { Inputs } from '../inputs';
import { printHeading, printRow, race, timeProcess } from '../measure';

/** Without `requests`, the validator makes no network calls. */
const OFFLINE = "sys.modules['requests'] = None";

/** One process for all the files, on either side. */
export async function benchValidator(inputs: Inputs, python: string, validator: string): Promise<void> {
  printHeading('25 MB of the Czech files');
  const folder = inputs.czech(25e6);
  const files = readdirSync(folder).map((name) => join(folder, name));
  const theirs = await timeProcess(python, scriptArguments(validator, OFFLINE, ['--max-err', '0', ...files]));
  printRow('validate.py', theirs);
  await race(['check'], [folder], theirs.median, 15);
  await race(['check', '--profile', 'strict'], [folder], theirs.median, 12);
}
