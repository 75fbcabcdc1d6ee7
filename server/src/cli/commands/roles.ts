import type { Command } from 'commander';
import type { Block } from '../../document/block';
import type { Document } from '../../document/document';
import type { Inference } from '../../language/inference';
import { overlapping } from '../../pipelines/overlap';
import { choiceOfRanking } from '../../predict/split-roles/choice';
import { findDecisions, type RoleDecision } from '../../predict/split-roles/decisions';
import { rankDecisions, type Candidate, type Ranking } from '../../predict/split-roles/rank';
import { printOption } from '../../proposals/note-format';
import { EXIT, print, raiseExitStatus, tell } from '../console';
import { forEachDocument, formatOption } from '../io';
import { startModels } from '../models';

interface Options {
  readonly format: 'text' | 'json';
  readonly all?: boolean;
  readonly rulesOnly?: boolean;
}

interface Row {
  readonly file: string;
  readonly sentence: string;
  readonly line: number;
  readonly head: string | null;
  readonly role: string;
  readonly tail: string | null;
  readonly candidates: readonly Candidate[];
  readonly reason: string;
  readonly flagged: boolean;
  readonly basis: Ranking['basis'];
}

export function define(command: Command): void {
  command
    .description('rank the UMR roles for each AMR role that UMR splits')
    .argument('<PATH...>', 'files or folders; - is standard input')
    .addOption(formatOption('text', 'json'))
    .option('--all', 'list :mod, :part and :condition too, as JSON always does')
    .option('--rules-only', 'answer from the rules, without the models')
    .addHelpText('after', '\nExample:\n  umr roles --format json corpus/')
    .action(roles);
}

async function roles(paths: string[], options: Options): Promise<void> {
  let inference: Inference | undefined = options.rulesOnly ? undefined : startModels();
  const onModelError = (error: Error): void => {
    if (inference) tell(`umr: ${error.message} The rules alone rank the roles.`);
    inference = undefined;
  };
  const isListed = (decision: RoleDecision): boolean => decision.flagged || options.all || options.format === 'json';

  const rows: Row[] = [];
  await forEachDocument(paths, async (document, { path }) => {
    let count = 0;
    const ranked = overlapping(document.blocks, inference, async (block) => {
      const { sentence } = block;
      const decisions = findDecisions(sentence).filter(isListed);
      return { block, sentence, rankings: await rankDecisions(decisions, inference, { onModelError }) };
    });
    for await (const { block, sentence, rankings } of ranked) {
      if (!sentence.isSentence) continue;
      count++;
      if (!sentence.isWellFormed) reportSlip(path, document, block);
      const name = sentence.id ?? String(sentence.number ?? count);
      for (const ranking of rankings) {
        const line = document.positionOf(block, ranking.decision.span.start).line + 1;
        const row = { file: path, sentence: name, line, ...describe(ranking) };
        if (options.format === 'text') print(asText(row));
        rows.push(row);
      }
    }
  });
  if (options.format === 'json') print(`${JSON.stringify(rows)}\n`);
  else if (rows.length === 0 && process.exitCode !== EXIT.failed) tell('No split role is left to decide.');
}

function reportSlip(path: string, document: Document, block: Block): void {
  const slip = block.sentence.syntax.problems.find((problem) => problem.section === 'graph');
  const { line } = document.positionOf(block, slip?.start ?? 0);
  tell(`${path}:${line + 1}: ${slip?.message} Roles in this graph may be missed.`);
  raiseExitStatus(EXIT.problems);
}

/** An edge is given as it is written; a node by its two arguments. */
function describe({ decision, candidates, reason, basis }: Ranking): Omit<Row, 'file' | 'sentence' | 'line'> {
  const [head, tail] =
    decision.shape === 'edge'
      ? [decision.edge.source.variable, decision.edge.target?.variable ?? decision.edge.value]
      : [decision.head?.variable, decision.tail?.variable];
  return {
    head: head ?? null,
    role: decision.label,
    tail: tail ?? null,
    candidates: candidates.map(({ role, probability }) => ({ role, probability: Number(probability.toFixed(4)) })),
    reason,
    flagged: decision.flagged,
    basis,
  };
}

function asText({ file, line, head, role, tail, ...ranking }: Row): string {
  const { options, reason } = choiceOfRanking(ranking);
  const ranked = options.map(printOption);
  return `${file}:${line}: ${head ?? '_'} ${role} ${tail ?? '_'} -> ${ranked.join(', ')}\n  ${reason}\n`;
}
