import type { Command } from 'commander';
import { documentOf, Document } from '../../document/document';
import { UserError } from '../../host/errors';
import { exists, readTextFile, STANDARD_INPUT, writeTextFile } from '../../host/files';
import { checkTargets } from '../../host/targets';
import { newDocuments } from '../../import';
import { languageOf } from '../../language/identify';
import { draftDocument, whatWasDrafted } from '../../pipelines/draft';
import { counted } from '../../text/wording';
import { settingsLoader } from '../check-options';
import { EXIT, print, raiseExitStatus, tell } from '../console';
import { learn } from '../learning';
import { startModels } from '../models';
import { withProgressBar } from '../progress-bar';
import { nearestPatterns } from '../user-patterns';

interface Options {
  readonly learnFrom?: readonly string[];
  readonly out?: string;
  readonly force?: boolean;
  readonly tokenized?: boolean;
}

const ANNOTATION_FILE = /\.[au]mr(?:\.txt)?$/i;
const ANNOTATION_LINE = /^#\s*(?:sentence level graph:|::\s*snt)/m;

export function define(command: Command): void {
  command
    .description('draft whatever is still empty in a document, and mark it for review')
    .argument('<FILE>', 'a .umr or .amr file, or anything that "umr new" reads; - is standard input')
    .option(
      '--learn-from <PATH>',
      "also learn from the annotated files there, besides those of FILE's project; can be repeated",
      (path: string, earlier: string[] = []) => [...earlier, path],
    )
    .option('--out <PATH>', 'write a file instead of printing')
    .option('--force', 'replace an earlier result, though never the source')
    .option('--tokenized', 'take each line of a text as one sentence, and keep its space-separated words')
    .addHelpText(
      'after',
      '\nExamples:\n  umr draft story.txt --out story.umr\n  umr draft --learn-from finished/ tales.flextext',
    )
    .action(draft);
}

async function draft(path: string, { learnFrom = [], out: named, force, tokenized }: Options): Promise<void> {
  const out = named === STANDARD_INPUT ? undefined : named;
  if (out !== undefined) checkTargets([out], [path]);
  if (out !== undefined && !force && exists(out))
    throw new UserError(`${out} already exists. Add --force to replace it.`);
  const { project } = await settingsLoader({}).settingsFor(path);
  const file = await readTextFile(path);
  const isAnnotation = ANNOTATION_FILE.test(path) || ANNOTATION_LINE.test(file.text);
  const document = isAnnotation
    ? documentOf(file)
    : new Document(
        (await newDocuments(file.text, { tokenized, joined: true, language: project.language }))[0]!.text,
        'umr',
      );
  if (!document.blocks.some(({ sentence }) => sentence.isSentence))
    throw new UserError(`There is no sentence in ${path}.`);

  const context = {
    inference: startModels(),
    language: await languageOf(document.blocks, project.language),
    singular: project.singular,
    dialect: document.dialect,
    ...(await nearestPatterns(path)),
    project: await learn(path, document, learnFrom, project.language),
  };
  const { size } = context.project.precedentsIn(context.language).all;
  if (size || learnFrom.length) tell(`Learning from ${counted(size, 'annotated sentence')}.`);
  const { edits, unsure, refused, ...counts } = await withProgressBar((onProgress) =>
    draftDocument(document, context, onProgress),
  );
  const text = document.textWith(edits);
  if (out === undefined) print(text);
  else await writeTextFile({ path: out, text });

  for (const { line, name, reason } of refused)
    tell(`${path}${isAnnotation ? `:${line}` : ''}: ${name} stays empty. ${reason}`);
  tell(`${path}: ${whatWasDrafted(counts)} drafted, ${counted(unsure, 'decision')} to review.`);
  if (refused.length) raiseExitStatus(EXIT.problems);
}
