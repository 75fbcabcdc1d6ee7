import type { Block } from '../document/block';
import type { Document } from '../document/document';
import { numberIn, sentenceLabel, summaryOf } from '../document/summary';
import { variableIndexOf } from '../document/variable-index';
import { Revision } from './change';
import { mayHaveNotes } from './note-lines';
import { renumber, renumberedVariables } from './renumber';
import type { TextEdit } from '../text/edits';
import { Refusal } from '../text/refusal';

/** After a sentence has been copied, a later one can refer to a variable that both define. */
export class AmbiguousReference extends Refusal {
  constructor(
    readonly variable: string,
    readonly from: Block,
    readonly definers: readonly Block[],
  ) {
    super(`${sentenceLabel(from)} refers to ${variable}, which two sentences define. Run Renumber Sentences first.`);
  }
}

export interface ReorderingOptions {
  /** By default the lowest number there is, so that an excerpt which begins at snt40 goes on doing so. */
  readonly first?: number;
  /** The sentences that the user has said are meant, where a reference is ambiguous. */
  readonly preferred?: ReadonlySet<Block>;
}

/** The sentences of a document in a new order, and the numbers that this gives them. */
export class Reordering {
  private readonly revisions = new Map<Block, Revision>();
  private readonly numbers = new Map<Block | 'new', number>();
  private readonly names = new Map<Block, ReadonlyMap<string, string>>();
  private readonly byNumber: (Block | 'new')[] = [];

  /** @param order The numbered sentences as they will stand, with `'new'` for one that is being inserted. */
  constructor(
    private readonly document: Document,
    order: readonly (Block | 'new')[],
    private readonly options: ReorderingOptions = {},
  ) {
    if (document.blocks.some((block) => summaryOf(block).hasConflict)) {
      throw new Refusal('The sentences cannot be numbered while the file has a merge conflict. Resolve that first.');
    }
    const lowest = numberedBlocks(document).reduce(
      (least, block) => Math.min(least, intendedNumber(document, block) ?? summaryOf(block).number!),
      Infinity,
    );
    const first = options.first ?? (Number.isFinite(lowest) ? lowest : 1);
    for (const [at, block] of order.entries()) {
      this.numbers.set(block, first + at);
      this.byNumber[first + at] = block;
    }
  }

  numberOf(block: Block | 'new'): number | undefined {
    return this.numbers.get(block);
  }

  revisionOf(block: Block): Revision {
    if (!this.revisions.has(block)) this.revisions.set(block, new Revision(block.sentence));
    return this.revisions.get(block)!;
  }

  /** Renumbers every sentence and reference, on top of what has been revised. */
  finish(): Map<Block, readonly TextEdit[]> {
    const edits = new Map<Block, readonly TextEdit[]>();
    for (const block of this.document.blocks) {
      const [revision, number] = [this.revisions.get(block), this.numbers.get(block)];
      const outside = (variable: string): string | undefined => this.nameFrom(block, variable);
      const isAffected = (): boolean =>
        !this.keepsNames(block) ||
        mayHaveNotes(block.text) ||
        summaryOf(block).outside.some((variable) => (outside(variable) ?? variable) !== variable);
      if (!revision && (number === undefined || !isAffected())) continue;
      const renumbering = number === undefined ? [] : renumber(revision?.sentence ?? block.sentence, number, outside);
      edits.set(block, revision ? revision.apply(renumbering).edits : renumbering);
    }
    return edits;
  }

  /** The new name of another sentence's variable. */
  private nameFrom(from: Block, variable: string): string | undefined {
    const definer = this.definerOf(variable, from);
    if (definer) return this.namesOf(definer).get(variable);
    const number = numberIn(variable);
    if (number === undefined || number === summaryOf(from).number || this.document.dialect === 'amr') return undefined;

    // A reference to nothing follows its sentence, and must not come to mean a node that happens to get its name.
    const holder = variableIndexOf(this.document)
      .labelled.get(number)
      .find((block) => this.numbers.has(block));
    if (holder) return variable.replace(/\d+/, `${this.numbers.get(holder)}`);
    const heir = this.byNumber[number];
    if (!heir || heir === 'new' || heir === from || ![...this.namesOf(heir).values()].includes(variable))
      return undefined;
    throw new Refusal(
      `${sentenceLabel(from)} refers to ${variable}, which no sentence defines. Mend or remove that first.`,
    );
  }

  private definerOf(variable: string, from: Block): Block | undefined {
    const index = variableIndexOf(this.document);
    const nearest = index.resolve(variable, from)?.block;
    const rival = nearest && nearest.index < from.index && index.definingBefore(variable, nearest);
    // Where two documents have been joined, the sentence that refers has a twin too, and means its own part.
    if (!rival || index.labelled.next(summaryOf(from).number ?? NaN, from, -1)) return nearest;
    const definers = index.defining(variable).filter((block) => block.index < from.index);
    const preferred = definers.find((block) => this.options.preferred?.has(block));
    if (!preferred) throw new AmbiguousReference(variable, from, definers);
    return preferred;
  }

  private keepsNames(block: Block): boolean {
    const { number, irregular, documentVariable = '' } = summaryOf(block);
    return this.numbers.get(block) === number && !irregular.length && (numberIn(documentVariable) ?? number) === number;
  }

  private namesOf(block: Block): ReadonlyMap<string, string> {
    const number = this.numbers.get(block);
    if (number === undefined || this.keepsNames(block)) return new Map();
    if (!this.names.has(block)) this.names.set(block, renumberedVariables(block.sentence, number));
    return this.names.get(block)!;
  }
}

export function numberedBlocks(document: Document): Block[] {
  return document.blocks.filter((block) => summaryOf(block).number !== undefined);
}

/** The number that a mistyped `# :: snt` line should have: that of all its variables, if no other sentence has it. */
export function intendedNumber(document: Document, block: Block): number | undefined {
  const { nodes, irregular } = summaryOf(block);
  if (irregular.length < nodes.length) return undefined;
  const [number, ...others] = new Set(irregular.map(numberIn));
  return number === undefined || others.length || variableIndexOf(document).labelled.has(number) ? undefined : number;
}
