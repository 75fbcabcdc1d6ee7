import { basename, join, relative } from 'node:path';
import { Option, type Command } from 'commander';
import { Document, documentOf } from '../../document/document';
import { UserError } from '../../host/errors';
import { exists, isFolder, readTextFile, STANDARD_INPUT, writeTextFile } from '../../host/files';
import { checkTargets } from '../../host/targets';
import { expandWildcards } from '../../host/wildcards';
import { languageOf } from '../../language/identify';
import { ModelError, type Inference } from '../../language/inference';
import { convertDocument, type Converted } from '../../pipelines/convert';
import { draftDocumentGraphs } from '../../pipelines/document-graph';
import { counted } from '../../text/wording';
import { settingsLoader } from '../check-options';
import { EXIT, fail, print, raiseExitStatus, tell } from '../console';
import { filesOf, forEachDocument } from '../io';
import { startModels } from '../models';
import { withProgressBar } from '../progress-bar';

interface Options {
  readonly out?: string;
  readonly force?: boolean;
  readonly rulesOnly?: boolean;
  readonly documentGraphs?: boolean;
}

export function define(command: Command): void {
  command
    .description('convert AMR to UMR, with a review comment for each unsure decision')
    .argument('<PATH...>', 'files or folders; - is standard input')
    .option('--out <PATH>', 'the file to write, or a folder for one .umr file each; the default is standard output')
    .option('--force', 'replace an earlier result, though never a source')
    .option('--rules-only', 'decide by the rules, without the models')
    .addOption(new Option('--document-graphs', 'draft coreference, time and modality too').conflicts('rulesOnly'))
    .addHelpText('after', '\nExample:\n  umr convert --out story.umr story.amr')
    .action(convert);
}

async function convert(written: string[], options: Options): Promise<void> {
  const inference = options.rulesOnly ? undefined : startModels();
  const { out } = options;
  const paths = written.flatMap(expandWildcards);
  const isMany = paths.length > 1 || paths.some(isFolder);
  const isToFolder = out !== undefined && (isFolder(out) || /[\\/]$/.test(out) || (isMany && !/\.umr$/i.test(out)));
  await (isToFolder ? toFolder(paths, out, options, inference) : toOneDocument(paths, options, inference));
}

/** A folder's files keep their places under it. */
async function toFolder(paths: string[], out: string, options: Options, inference?: Inference): Promise<void> {
  const targets = new Map<string, string>();
  for (const path of paths) {
    for (const file of filesOf([path])) {
      const name = file === STANDARD_INPUT ? 'input' : isFolder(path) ? relative(path, file) : basename(file);
      targets.set(file, join(out, `${name.replace(/(?:\.[au]mr)?(?:\.txt)?$/i, '')}.umr`));
    }
  }
  checkTargets([...targets.values()], [...targets.keys()]);
  await forEachDocument([...targets.keys()], async (document, { path }) => {
    const { text } = await convertFile(document, path, inference);
    await save(targets.get(path)!, await finish(text, path, options, inference), options);
  });
}

/** Nothing is written unless every source could be read. */
async function toOneDocument(paths: string[], options: Options, inference?: Inference): Promise<void> {
  const files = filesOf(paths);
  const out = options.out === STANDARD_INPUT ? undefined : options.out;
  if (process.exitCode === EXIT.failed) return;
  if (out !== undefined) checkTargets([out], files);
  let text = '';
  let after = 0;
  for (const path of files) {
    const document = documentOf(await readTextFile(path));
    if (document.dialect === 'umr' && files.length > 1) {
      return fail(`${path} is UMR already, so it cannot be joined to other files. Give --out a folder.`);
    }
    const result = await convertFile(document, path, inference, after);
    text += await finish(result.text, path, options, inference);
    after = result.lastNumber;
  }
  if (out === undefined) print(text);
  else await save(out, text, options);
}

async function convertFile(document: Document, path: string, inference?: Inference, after = 0): Promise<Converted> {
  if (!document.blocks.some(({ sentence }) => sentence.top ?? !sentence.isWellFormed))
    throw new UserError(`There is no graph in ${path}.`);
  const settings = await settingsLoader({}).settingsFor(path);
  try {
    const result = await withProgressBar((onProgress) =>
      convertDocument(document, inference, { after, settings, onProgress }),
    );
    report(path, result);
    return result;
  } catch (error) {
    throw error instanceof ModelError
      ? new UserError(`${error.message} --rules-only converts without the models.`)
      : error;
  }
}

/** Each source is a text of its own, so no relation leads from one to another. */
async function finish(text: string, path: string, options: Options, inference?: Inference): Promise<string> {
  if (!options.documentGraphs || !inference) return text;
  const document = new Document(text, 'umr');
  const { project } = await settingsLoader({}).settingsFor(path);
  const context = { inference, language: await languageOf(document.blocks, project.language) };
  const edits = await withProgressBar((onProgress) => draftDocumentGraphs(document, context, onProgress));
  tell(`${path}: ${counted(edits.size, 'document graph')} drafted.`);
  return document.textWith(edits);
}

function report(path: string, { converted, carriedOver, errors, unsure }: Converted): void {
  for (const { line, name, reason } of carriedOver)
    tell(`${path}:${line}: ${name} is carried over unchanged. ${reason}`);
  for (const { line, name, reason } of errors)
    tell(`${path}:${line}: ${name} is converted, but has an error. ${reason}`);
  const carried = carriedOver.length ? `, ${carriedOver.length} carried over` : '';
  tell(`${path}: ${counted(converted, 'sentence')} converted${carried}, ${counted(unsure, 'decision')} to review.`);
  if (carriedOver.length || errors.length) raiseExitStatus(EXIT.problems);
}

/** An earlier result may hold hours of review. */
async function save(path: string, text: string, { force }: Options): Promise<void> {
  const earlier = !force && exists(path) ? (await readTextFile(path)).text : '';
  if (earlier.trim() && earlier !== text) throw new UserError(`${path} already exists. Add --force to replace it.`);
  await writeTextFile({ path, text });
}
