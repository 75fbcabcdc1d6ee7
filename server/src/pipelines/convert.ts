import type { Block } from '../document/block';
import type { Document } from '../document/document';
import { summaryOf } from '../document/summary';
import { Sentence } from '../graph/sentence';
import type { Inference } from '../language/inference';
import { recordDoubts } from '../proposals/doubt';
import { noteLines } from '../rewrite/note-lines';
import { Revision } from '../rewrite/change';
import { applyEdits } from '../text/edits';
import { Conversion, type ConversionOptions } from '../stages/conversion';
import { printBlock, printCarriedOver, printHeader, withoutGraphComments } from './umr-layout';
import { finished, runAllStages, writeAlignment } from './stages';
import { numberVariables } from '../rewrite/number-variables';
import { wordsOf } from '../predict/words';

export interface DocumentOptions {
  /** Called before each block. Rejecting cancels the conversion. */
  readonly onProgress?: (done: number, total: number) => Promise<void> | void;
  /** The number of the sentence before the first, for a document that continues another. */
  readonly after?: number;
}

/** A sentence that could not be read. One that has no graph yet is not a fault, and is not listed. */
export interface CarriedOver {
  /** In the source, counted from 1. */
  readonly line: number;
  /** Its id, or else `sntN`. */
  readonly name: string;
  readonly reason: string;
}

export interface Converted {
  readonly text: string;
  readonly converted: number;
  readonly carriedOver: readonly CarriedOver[];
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
  { onProgress, after = 0 }: DocumentOptions = {},
): Promise<Converted> {
  const blocks = [...document.blocks];
  const mentioned = new Set(blocks.flatMap((block) => (document.dialect === 'umr' ? outsideMentions(block) : [])));
  const options = { isMentionedElsewhere: (variable: string): boolean => mentioned.has(variable) };
  const keepsNumbers = isNumberedInOrder(blocks, after);
  const pieces: string[] = [];
  const carriedOver: CarriedOver[] = [];
  let [number, line, converted, unsure] = [after, 1, 0, 0];

  for (const [done, block] of blocks.entries()) {
    await onProgress?.(done, blocks.length);
    const { sentence } = block;
    const isAmr = document.dialect === 'amr';
    const obstacle = sentence.isSentence ? obstacleIn(sentence) : undefined;
    if (sentence.isSentence) number = (keepsNumbers && sentence.number) || number + 1;

    if (!sentence.isSentence) {
      pieces.push(isAmr ? asComments(block.text) : block.text);
    } else if (obstacle || !sentence.top) {
      const name = sentence.id ?? `snt${sentence.number ?? number}`;
      if (obstacle)
        carriedOver.push({ line: line + block.lines.positionAt(obstacle.start).line, name, reason: obstacle.message });
      pieces.push(isAmr ? printCarriedOver(printHeader(sentence, number, wordsOf(sentence)), sentence) : block.text);
    } else {
      const result = await (isAmr ? fromAmr(sentence, number, inference) : inPlace(sentence, inference, options));
      pieces.push(result.source);
      converted++;
      unsure += noteLines(result).length;
    }
    line += block.breakCount;
  }
  await onProgress?.(blocks.length, blocks.length);
  return { text: pieces.join(''), converted, carriedOver, unsure, lastNumber: number };
}

async function fromAmr(source: Sentence, number: number, inference: Inference | undefined): Promise<Sentence> {
  const { sentence, comments } = withoutGraphComments(
    new Revision(source).apply(numberVariables(source, number)).sentence,
  );
  const conversion = new Conversion(sentence, { isLeavingAmr: true });
  await runAllStages(conversion, inference);

  // Notes that an earlier step left in the AMR file move down to the graph, where renumbering finds them.
  const notes = noteLines(sentence).map(({ comment }) => comment.text);
  const header = printHeader(sentence, number, conversion.words)
    .split('\n')
    .filter((each) => !notes.includes(each));
  const text = printBlock(header.join('\n'), conversion.sentence, [...comments, ...notes], conversion.openAlignments());
  const block = new Sentence(text, 'umr');
  return new Revision(block).apply(recordDoubts(block, conversion.doubts)).sentence;
}

async function inPlace(
  sentence: Sentence,
  inference: Inference | undefined,
  options: ConversionOptions,
): Promise<Sentence> {
  const conversion = new Conversion(sentence, options);
  await runAllStages(conversion, inference);
  writeAlignment(conversion);
  return new Sentence(applyEdits(sentence.source, finished(conversion)), 'umr');
}

function obstacleIn(sentence: Sentence): { start: number; message: string } | undefined {
  const { nodes, variables, syntax, dialect } = sentence;
  if (syntax.problems[0]) return syntax.problems[0];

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

function outsideMentions(block: Block): readonly string[] {
  return summaryOf(block).outside;
}

/** A title or a trailer. The format has no place for other text, or for a blank line, outside the sentences. */
function asComments(text: string): string {
  const lines = text
    .normalize()
    .split(/\r\n?|\n/)
    .map((line) => line.trim());
  return lines.flatMap((line) => (line ? [`${line.startsWith('#') ? '' : '# '}${line}\n`] : [])).join('');
}
