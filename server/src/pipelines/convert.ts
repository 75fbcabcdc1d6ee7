import type { Settings } from '../checks/settings';
import type { Block } from '../document/block';
import type { Document } from '../document/document';
import { summaryOf } from '../document/summary';
import { Sentence } from '../graph/sentence';
import { ENGLISH, languageOf } from '../language/identify';
import type { Inference } from '../language/inference';
import { MOST_NODES } from '../predict/alignment/aligner';
import { wordsOf } from '../predict/words';
import { reviewNotes } from '../proposals/notes';
import { Conversion, type ConversionOptions } from '../stages/conversion';
import { applyEdits } from '../text/edits';
import { convertInPlace, convertToBlock } from './convert-sentence';
import { mendGraph } from './mending';
import { overlapping } from './overlap';
import type { Fault, Progress } from './progress';
import { printCarriedOver, printHeader } from './umr-layout';

export interface ConvertOptions {
  readonly settings?: Settings;
  readonly onProgress?: Progress;
  /** The number of the sentence before the first, for a document that continues another. */
  readonly after?: number;
}

export interface Converted {
  readonly text: string;
  readonly converted: number;
  /** The sentences that could not be read. One that has no graph yet is not a fault, and is not listed. */
  readonly carriedOver: readonly Fault[];
  /** The errors of converted graphs that no safe fix mends, and that the result therefore has too. */
  readonly errors: readonly Fault[];
  /** How many review notes the text has. */
  readonly unsure: number;
  readonly lastNumber: number;
}

/**
 * An AMR document is laid out anew. A UMR document keeps its layout, and gets whatever its conversion still lacks.
 * Without `inference` the rules decide alone. A model that cannot load rejects with a `ModelError`.
 */
export async function convertDocument(
  document: Document,
  inference: Inference | undefined,
  { settings = { project: {} }, onProgress, after = 0 }: ConvertOptions = {},
): Promise<Converted> {
  const blocks = [...document.blocks];
  const isAmr = document.dialect === 'amr';
  const mentioned = new Set(isAmr ? [] : blocks.flatMap((block) => summaryOf(block).outside));
  const options = {
    isForeign: (await languageOf(blocks, settings.project.language)) !== ENGLISH,
    singular: settings.project.singular,
    isMentionedElsewhere: (variable: string): boolean => mentioned.has(variable),
  };
  const numbers = numbersOf(blocks, after);
  const outcomes = overlapping(blocks, inference, (block, at) =>
    convertBlock(block, numbers[at]!, inference, settings, options),
  );
  const pieces: string[] = [];
  const [carriedOver, errors]: [Fault[], Fault[]] = [[], []];
  let [line, converted, unsure] = [1, 0, 0];

  for await (const { text, result, obstacle, unmended = [] } of outcomes) {
    const done = pieces.push(text) - 1;
    await onProgress?.(done, blocks.length);
    const block = blocks[done]!;
    const fault = ({ start, message }: Obstacle): Fault => ({
      line: line + block.lines.positionAt(start).line,
      name: block.sentence.id ?? `snt${block.sentence.number ?? numbers[done]}`,
      reason: message,
    });
    if (obstacle) carriedOver.push(fault(obstacle));
    errors.push(...unmended.map(fault));
    if (result) converted++;
    if (result) unsure += reviewNotes(result).length;
    line += block.breakCount;
  }
  await onProgress?.(blocks.length, blocks.length);
  return { text: pieces.join(''), converted, carriedOver, errors, unsure, lastNumber: numbers.at(-1) ?? after };
}

interface Obstacle {
  readonly start: number;
  readonly message: string;
}

/** What becomes of one block. It has a `result` if it was converted. */
interface Outcome {
  readonly text: string;
  readonly result?: Sentence;
  readonly obstacle?: Obstacle | undefined;
  readonly unmended?: readonly Obstacle[];
}

async function convertBlock(
  { sentence: source, text, dialect }: Block,
  number: number,
  inference: Inference | undefined,
  settings: Settings,
  options: ConversionOptions,
): Promise<Outcome> {
  const isAmr = dialect === 'amr';
  if (!source.isSentence) return { text: isAmr ? asComments(text) : text };
  const obstacle = obstacleIn(source);
  if (obstacle || !source.top)
    return { text: isAmr ? printCarriedOver(printHeader(source, number, wordsOf(source)), source) : text, obstacle };

  const { sentence, errors } = mendGraph(source, settings);
  const result = isAmr
    ? await convertToBlock(sentence, number, inference, options)
    : new Sentence(
        applyEdits(sentence.source, await convertInPlace(new Conversion(sentence, options), inference)),
        'umr',
      );
  return { text: result.source, result, unmended: errors.map(({ span, message }) => ({ start: span.start, message })) };
}

export function obstacleIn(sentence: Sentence): Obstacle | undefined {
  const { nodes, variables, syntax, dialect } = sentence;
  if (syntax.problems[0]) return syntax.problems[0];
  if (nodes.length > MOST_NODES) {
    return { start: nodes[0]!.tree.start, message: `The graph has ${nodes.length} nodes; the limit is ${MOST_NODES}.` };
  }

  const repeat = nodes.find((node) => {
    const first = variables.get(node.variable);
    return first !== node && (dialect === 'umr' || first?.references.length);
  });
  return repeat && { start: repeat.tree.start, message: `The variable ${repeat.variable} is defined twice.` };
}

/**
 * The number of each block's sentence, or of the last one before it. A part cut from a longer text keeps its numbers.
 * With a slip or a gap in the labels, all are counted afresh.
 */
function numbersOf(blocks: readonly Block[], after: number): number[] {
  const labels = blocks.map(({ sentence }) => (sentence.isSentence ? (sentence.number ?? 0) : undefined));
  const written = labels.filter((label) => label !== undefined);
  const isInOrder = written.every((label, at) => label > (written[at - 1] ?? after));
  let number = after;
  return labels.map((label) => (number = label === undefined ? number : isInOrder ? label : number + 1));
}

/** A title or a trailer. The format has no place for other text, or for a blank line, outside the sentences. */
function asComments(text: string): string {
  const lines = text
    .normalize()
    .split(/\r\n?|\n/)
    .map((line) => line.trim());
  return lines.flatMap((line) => (line ? [`${line.startsWith('#') ? '' : '# '}${line}\n`] : [])).join('');
}
