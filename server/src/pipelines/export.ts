import { alignment } from '../checks/alignment';
import type { Check } from '../checks/check';
import { Checker } from '../checks/checker';
import { header } from '../checks/header';
import { layout } from '../checks/layout';
import { misplacedComment } from '../checks/layout/misplaced-comment';
import { CHECKS } from '../checks/registry';
import { misplacedDocumentRelation } from '../checks/relations/misplaced-document-relation';
import { cycle } from '../checks/roles/cycle';
import { Runner } from '../checks/runner';
import type { Settings } from '../checks/settings';
import { syntax } from '../checks/syntax';
import { variables } from '../checks/variables';
import type { Block } from '../document/block';
import { Document, type BlockEdits } from '../document/document';
import { sentenceLabel, summaryOf } from '../document/summary';
import { formatDocument } from '../format/document';
import { layerStates } from '../proposals/layers';
import { Revision } from '../rewrite/change';
import { commentsOf } from '../rewrite/note-lines';
import type { TextEdit } from '../text/edits';
import { Refusal } from '../text/refusal';
import { counted, listed } from '../text/wording';
import { removeOwnComments } from './own-comments';

export interface Exported {
  readonly text: string;
  /** What keeps the result from the strict layout, and cannot be mended without an annotator. */
  readonly faults: readonly string[];
}

const OF_LAYOUT = [...header.checks, ...layout.checks, ...alignment.checks];
/** Their safe fixes leave the graphs as they are spelt. */
const MENDED = strictly(OF_LAYOUT);
/** What the official validator asks up to its level 2. */
const REQUIRED = strictly([...OF_LAYOUT, ...syntax.checks, ...variables.checks, cycle, misplacedDocumentRelation]);

/** The sentences of which some part is still a machine's work. */
export function unacceptedBlocks({ blocks }: Document): Block[] {
  return blocks.filter(({ sentence }) => Object.values(layerStates(sentence)).includes('drafted'));
}

export function describeUnaccepted(blocks: readonly Block[]): string {
  const verb = blocks.length === 1 ? 'awaits' : 'await';
  return `${counted(blocks.length, 'sentence')} still ${verb} acceptance: ${listed(blocks.map(sentenceLabel))}.`;
}

/** A copy for other people and tools: without our comments, in the strict layout. */
export function exportDocument(source: Document): Exported {
  if (source.dialect !== 'umr') throw new Refusal('This is AMR. Convert it to UMR first.');
  if (!source.blocks.some((block) => summaryOf(block).isSentence)) throw new Refusal('There is no sentence to export.');
  const steps = [withoutOwnComments, mended, withCommentsFirst, formatDocument];
  const result = steps.reduce((document, step) => new Document(document.textWith(step(document)), 'umr'), source);
  const faults = new Checker(result, REQUIRED)
    .all()
    .filter(({ severity }) => severity === 'error')
    .map(({ block, message, code }) => `${sentenceLabel(block)}: ${message} [${code}]`);
  return { text: result.text, faults };
}

function withoutOwnComments({ blocks }: Document): BlockEdits {
  return new Map(blocks.map((block) => [block, removeOwnComments(block.sentence)]));
}

function mended(document: Document): BlockEdits {
  return new Checker(document, MENDED).fixAll();
}

/** The fix that moves a comment is not safe in a working file, where its place says what it is about. */
function withCommentsFirst(document: Document): BlockEdits {
  const runner = new Runner(document, MENDED);
  const moved = (block: Block): readonly TextEdit[] => {
    const revision = new Revision(block.sentence);
    for (let left = commentsOf(block.sentence).length; left > 0; left--) {
      const fixes = runner
        .inSentence(block, revision.sentence, 'fix')
        .flatMap(({ code, fixes }) => (code === misplacedComment.code && fixes?.()) || []);
      if (!fixes.length) break;
      revision.apply(fixes.at(-1)!.edits);
    }
    return revision.edits;
  };
  return new Map(document.blocks.map((block) => [block, moved(block)]));
}

/** The project's own levels do not count, as the readers of an export do not have them. */
function strictly(wanted: readonly Check[]): Settings {
  const others = CHECKS.filter((check) => !wanted.includes(check));
  return { project: { profile: 'strict', checks: Object.fromEntries(others.map(({ code }) => [code, 'off'])) } };
}
