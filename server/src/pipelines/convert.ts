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
import { Conversion } from '../stages/conversion';
import { applyEdits } from '../text/edits';
import { convertInPlace, convertToBlock } from './convert-sentence';
import { mendGraph } from './mending';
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
  const keepsNumbers = isNumberedInOrder(blocks, after);
  const pieces: string[] = [];
  const [carriedOver, errors]: [Fault[], Fault[]] = [[], []];
  let [number, line, converted, unsure] = [after, 1, 0, 0];

  for (const [done, block] of blocks.entries()) {
    await onProgress?.(done, blocks.length);
    const source = block.sentence;
    const obstacle = source.isSentence ? obstacleIn(source) : undefined;
    if (source.isSentence) number = (keepsNumbers && source.number) || number + 1;
    const fault = (offset: number, reason: string): Fault => ({
      line: line + block.lines.positionAt(offset).line,
      name: source.id ?? `snt${source.number ?? number}`,
      reason,
    });

    if (!source.isSentence) {
      pieces.push(isAmr ? asComments(block.text) : block.text);
    } else if (obstacle || !source.top) {
      if (obstacle) carriedOver.push(fault(obstacle.start, obstacle.message));
      pieces.push(isAmr ? printCarriedOver(printHeader(source, number, wordsOf(source)), source) : block.text);
    } else {
      const mended = mendGraph(source, settings);
      const { sentence } = mended;
      const result = isAmr
        ? await convertToBlock(sentence, number, inference, options)
        : new Sentence(
            applyEdits(sentence.source, await convertInPlace(new Conversion(sentence, options), inference)),
            'umr',
          );
      errors.push(...mended.errors.map(({ span, message }) => fault(span.start, message)));
      pieces.push(result.source);
      converted++;
      unsure += reviewNotes(result).length;
    }
    line += block.breakCount;
  }
  await onProgress?.(blocks.length, blocks.length);
  return { text: pieces.join(''), converted, carriedOver, errors, unsure, lastNumber: number };
}

export function obstacleIn(sentence: Sentence): { start: number; message: string } | undefined {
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

/** A part cut from a longer text keeps its numbers. With a slip or a gap in the labels, all are counted afresh. */
function isNumberedInOrder(blocks: readonly Block[], after: number): boolean {
  let previous = after;
  for (const { sentence } of blocks) {
    if (!sentence.isSentence) continue;
    if (!sentence.number || sentence.number <= previous) return false;
    previous = sentence.number;
  }
  return true;
}

/** A title or a trailer. The format has no place for other text, or for a blank line, outside the sentences. */
function asComments(text: string): string {
  const lines = text
    .normalize()
    .split(/\r\n?|\n/)
    .map((line) => line.trim());
  return lines.flatMap((line) => (line ? [`${line.startsWith('#') ? '' : '# '}${line}\n`] : [])).join('');
}
