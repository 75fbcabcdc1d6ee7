import type { Block } from '../document/block';
import type { Document } from '../document/document';
import type { VariableIndex } from '../document/variable-index';
import type { Sentence } from '../graph/sentence';
import type { Vocabulary } from '../schema/vocabulary';
import { hasConflict } from '../syntax/tree';
import type { Span } from '../text/span';
import type { Details, Report } from './check';
import { SEVERITIES, type Finding } from './finding';
import { planFor, type Enabled, type Plan } from './plan';
import type { Settings } from './settings';
import { isSilenced, SILENCER } from './silence';
import type { RelatedSentences } from '../document/related-sentences';

/** Fixes hold on to their sentence's tree, so only findings that are about to be dropped may have them. */
export type Purpose = 'keep' | 'fix';

const NONE: readonly never[] = [];

/** Runs the checks that a project has turned on. It remembers no findings. */
export class Runner {
  readonly strict: boolean;
  readonly vocabulary: Vocabulary;
  private readonly plan: Plan;

  constructor(
    private readonly document: Document,
    settings: Settings,
  ) {
    this.plan = planFor(settings, document.dialect);
    this.strict = this.plan.strict;
    this.vocabulary = this.plan.vocabulary;
  }

  /** @param sentence The block's own, or a revision of it that is being fixed. */
  inSentence(block: Block, sentence: Sentence, purpose: Purpose): Finding[] {
    const { vocabulary, strict, document } = this;
    const { uses, relevant } = this.plan.filter.relevanceOf(sentence);
    const context = { sentence, uses, vocabulary, strict, document, block };
    const { isWellFormed } = sentence;
    const findings: Finding[] = [];
    let running: Enabled;
    let isSilencing: boolean | undefined;
    const hasSilencer = (): boolean => (isSilencing ??= sentence.source.includes(SILENCER));
    const report: Report = (span, message, details) => {
      // One place in each sentence is enough to show a habit of the file.
      const last = findings.at(-1);
      const isShown = last?.code === running.check.code && !last.isQuiet;
      if (running.isFileWide && isShown && purpose === 'keep' && !hasSilencer()) return;
      findings.push(findingOf(running, block, span, message, details, purpose));
    };
    const { syntax } = sentence;
    const state = !syntax.problems.length ? 'sound' : hasConflict(syntax) ? 'inConflict' : 'withSlips';
    for (running of this.plan.inSentence[state]) {
      if (running.bit && !(running.bit & relevant)) continue;
      if (isWellFormed || !running.check.needsSoundGraph) running.check.inSentence!(context, report);
    }
    if (!findings.length || !hasSilencer()) return findings;
    return findings.filter((finding) => !isSilenced(sentence, finding));
  }

  acrossSentences(block: Block, index: VariableIndex, purpose: Purpose): Finding[] {
    const findings: Finding[] = [];
    const context = { block, index, strict: this.strict };
    for (const running of this.plan.acrossSentences) {
      running.check.acrossSentences!(context, (span, message, details) => {
        findings.push(findingOf(running, block, span, message, details, purpose));
      });
    }
    return findings.filter(isHeard);
  }

  inRelatedSentences(sentences: RelatedSentences, purpose: Purpose): Finding[] {
    const findings: Finding[] = [];
    for (const running of this.plan.inRelatedSentences) {
      running.check.inRelatedSentences!({ sentences, strict: this.strict }, (block) => (span, message, details) => {
        findings.push(findingOf(running, block, span, message, details, purpose));
      });
    }
    return findings.filter(isHeard);
  }
}

function findingOf(
  { check, severity, isFileWide }: Enabled,
  block: Block,
  { start, end }: Span,
  message: string,
  details: Details | undefined,
  purpose: Purpose,
): Finding {
  const atMost = details?.atMost;
  return {
    code: check.code,
    severity: atMost && SEVERITIES.indexOf(atMost) > SEVERITIES.indexOf(severity) ? atMost : severity,
    message,
    block,
    span: { start, end },
    related:
      details?.related?.map((place) => ({
        block: place.block ?? block,
        span: { start: place.span.start, end: place.span.end },
        message: place.message,
      })) ?? NONE,
    isFileWide,
    isQuiet: details?.isQuiet ?? false,
    fixes: purpose === 'fix' ? details?.fixes : undefined,
  };
}

function isHeard(finding: Finding): boolean {
  return !finding.block.text.includes(SILENCER) || !isSilenced(finding.block.sentence, finding);
}
