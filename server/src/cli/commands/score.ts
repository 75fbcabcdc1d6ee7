import type { Command } from 'commander';
import { relative } from 'node:path';
import type { Block } from '../../document/block';
import { documentOf } from '../../document/document';
import { Sentence } from '../../graph/sentence';
import { tuneEngine } from '../../host/engine';
import { UserError } from '../../host/errors';
import { annotationFiles, isFolder, readTextFile, STANDARD_INPUT } from '../../host/files';
import { Comparison } from '../../score/agreement';
import type { Annotated } from '../../score/pairing';
import { printAgreement, printScores } from '../../score/report';
import { SCORE_NAMES, SingleScore } from '../../score/single';
import { print } from '../console';
import { formatOption } from '../io';

interface Options {
  readonly format: string;
  readonly only?: (typeof SCORE_NAMES)[number];
  readonly ignore?: string;
}

export function define(command: Command): void {
  command
    .description('measure the agreement between two annotations of one text')
    .argument('<A>', 'an annotation, or a folder of them')
    .argument('<B>', 'the reference; in folders, files of the same name are compared')
    .addOption(formatOption('text', 'json'))
    .addOption(command.createOption('--only <score>', 'one score, and no list of differences').choices(SCORE_NAMES))
    .option('--ignore <roles>', 'roles to leave out, separated by commas')
    .addHelpText('after', '\nExample:\n  umr score --ignore :wiki mine.umr theirs.umr')
    .action(score);
}

async function score(pathA: string, pathB: string, { format, only, ignore }: Options): Promise<void> {
  if (pathA === STANDARD_INPUT && pathB === STANDARD_INPUT) throw new UserError('Only one of A and B can be "-".');
  if (isFolder(pathA) !== isFolder(pathB)) throw new UserError('A and B must be two files, or two folders.');
  tuneEngine('youngTrees');
  const ignored = ignore?.split(',').map((role) => role.trim().replace(/^:?/, ':'));
  const comparison = only ? new SingleScore(only, ignored) : new Comparison(ignored);
  const add = async (fileA: string, fileB: string, name?: string): Promise<void> => {
    comparison.addDocument(await sentencesIn(fileA), await sentencesIn(fileB), name);
  };

  if (isFolder(pathA)) {
    const [inA, inB] = [filesByName(pathA), filesByName(pathB)];
    const names = [...new Set([...inA.keys(), ...inB.keys()])];
    if (names.length === inA.size + inB.size)
      throw new UserError(`No file has the same name in ${pathA} and ${pathB}.`);
    for (const name of names) {
      const [fileA, fileB] = [inA.get(name), inB.get(name)];
      if (fileA && fileB) await add(fileA, fileB, name);
      else comparison.warnings.push(`${name} is missing from ${fileA ? 'B' : 'A'}, and is not scored.`);
    }
  } else {
    await add(pathA, pathB);
  }

  if (!comparison.hasGraph) throw new UserError(`Neither ${pathA} nor ${pathB} has a graph.`);
  if (format === 'json') print(`${JSON.stringify(comparison.result())}\n`);
  else if (comparison instanceof SingleScore) print(printScores(comparison.result()));
  else print(printAgreement(comparison.result(), pathA, pathB));
}

/** Each is read about once, so the cache of trees would only keep them from being collected young. */
async function sentencesIn(path: string): Promise<Annotated[]> {
  return documentOf(await readTextFile(path)).blocks.map((block) => new Unread(block));
}

class Unread implements Annotated {
  constructor(private readonly block: Block) {}

  get sentence(): Sentence {
    return new Sentence(this.block.text, this.block.dialect);
  }
}

function filesByName(folder: string): Map<string, string> {
  return new Map(annotationFiles(folder).map((path) => [relative(folder, path).normalize(), path]));
}
