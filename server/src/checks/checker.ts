import type { Block } from '../document/block';
import type { BlockEdits, Document, Splice } from '../document/document';
import { summaryOf } from '../document/summary';
import { variableIndexOf } from '../document/variable-index';
import { Sentence } from '../graph/sentence';
import type { Change } from '../rewrite/change';
import type { Vocabulary } from '../schema/vocabulary';
import { parseBlock } from '../syntax/parse';
import { applyEdits } from '../text/edits';
import { CrossSentenceFindings } from './cross-sentence-findings';
import type { Finding } from './finding';
import { FindingStore, type Selection } from './finding-store';
import { safeEdits, safeEditsOf } from './fix-all';
import { framesSuit, SAMPLE_SIZE } from './language';
import { Runner } from './runner';
import type { Settings } from './settings';
import { silencing } from './silence';

/** Keeps a document's findings up to date. An edit only notes what is stale; `work` does the checking. */
export class Checker {
  private runner!: Runner;
  private store!: FindingStore;
  private unchecked!: Set<Block>;
  /** What each block shows by itself, for those that show anything. */
  private own!: Map<Block, readonly Finding[]>;
  /** Made once every block has been read. */
  private crossSentence: CrossSentenceFindings | undefined;
  private followsIndex = false;

  constructor(
    private readonly document: Document,
    public settings: Settings = { project: {} },
  ) {
    this.configure(settings);
    document.onSplice((splice) => this.follow(splice));
  }

  /** Starts afresh with other settings. */
  configure(settings: Settings): void {
    this.settings = settings;
    const frames = this.usesFrames() ? settings.frames : undefined;
    this.runner = new Runner(this.document, { project: settings.project, frames });
    this.store = new FindingStore(this.document.blocks.length);
    this.unchecked = new Set(this.document.blocks);
    this.own = new Map();
    this.crossSentence = undefined;
  }

  /** It has frames only if they are for this document's language. */
  get vocabulary(): Vocabulary {
    return this.runner.vocabulary;
  }

  /** Checks what is stale for about so long, beginning with `first`. Returns whether nothing is left to do. */
  work(milliseconds = Infinity, first?: Block): boolean {
    const deadline = performance.now() + milliseconds;
    const hasTime = (): boolean => milliseconds === Infinity || performance.now() < deadline;
    if (first && this.unchecked.has(first)) this.check(first, first.sentence);
    for (const block of this.unchecked) {
      if (!hasTime()) return false;
      // A pass over many blocks would push those that are being worked on out of the cache of trees.
      const isBulk = !this.crossSentence || this.unchecked.size > SAMPLE_SIZE;
      this.check(block, isBulk ? new Sentence(block.text, block.dialect) : block.sentence);
    }
    const crossSentence = (this.crossSentence ??= this.startCrossSentence());
    crossSentence.work(hasTime);
    return crossSentence.isSettled;
  }

  /** In the order of the text. While a long file is first being read, those that need other sentences are missing. */
  findings(block: Block): readonly Finding[] {
    if (this.unchecked.has(block)) this.check(block, block.sentence);
    return this.store.findings(block);
  }

  /** Finishes all work first. */
  all(): Finding[] {
    this.work();
    return this.document.blocks.flatMap((block) => this.store.findings(block));
  }

  /** At most `limit` of the findings known so far: those around `near`, then errors, then the nearest others. */
  select(limit: number, near?: Block): Selection {
    return this.store.select(limit, Math.max(0, near?.index ?? 0));
  }

  /** Best first, as edits to the finding's block. None puts a slip into a sentence that has none. */
  fixes(finding: Finding): readonly Change[] {
    const { block, code, span, message } = finding;
    if (!this.document.has(block)) return [];
    const isOwn = this.own.get(block)?.includes(finding);
    const fresh = isOwn ? this.runner.inSentence(block, block.sentence, 'fix') : this.crossSentence?.withFixes(block);
    const twin = fresh?.find(
      (each) => each.code === code && each.span.start === span.start && each.message === message,
    );
    const isSound = !block.sentence.syntax.problems.length;
    const addsSlip = ({ edits }: Change): boolean =>
      isSound && parseBlock(applyEdits(block.text, edits)).problems.length > 0;
    return twin?.fixes?.().filter((change) => change.edits.length && !addsSlip(change)) ?? [];
  }

  /** Adds the comment that silences the finding. */
  silence(finding: Finding): Change {
    return silencing(finding.block.sentence, finding);
  }

  /** Every safe fix in the document, or those of one check. Applied, they leave no more to make. */
  fixAll(code?: string): BlockEdits {
    const mayHaveFix = (block: Block): boolean =>
      this.unchecked.has(block) ||
      (this.own.get(block) ?? []).some((finding) => (code ?? finding.code) === finding.code);
    return safeEditsOf(this.document, (block) => (mayHaveFix(block) ? safeEdits(block, this.runner, code) : []));
  }

  private check(block: Block, sentence: Sentence): void {
    this.unchecked.delete(block);
    summaryOf(block, sentence);
    const findings = this.runner.inSentence(block, sentence, 'keep');
    if (!findings.length) return;
    this.own.set(block, findings);
    this.record(block);
  }

  private record(block: Block): void {
    const own = (this.own.get(block) ?? []).filter(({ isQuiet }) => !isQuiet);
    this.store.record(block, this.crossSentence ? [...own, ...this.crossSentence.findings(block)] : own);
  }

  private startCrossSentence(): CrossSentenceFindings {
    // Listeners are called in turn, so one that is added after the index's own sees the index up to date.
    variableIndexOf(this.document);
    if (!this.followsIndex) this.document.onSplice((splice) => this.crossSentence?.follow(splice));
    this.followsIndex = true;
    return new CrossSentenceFindings(this.document, this.runner, (block) => this.record(block));
  }

  private follow(splice: Splice): void {
    if (splice.index < SAMPLE_SIZE && this.usesFrames() !== Boolean(this.vocabulary.frames)) {
      return this.configure(this.settings);
    }
    this.store.follow(splice);
    for (const block of splice.removed) {
      this.unchecked.delete(block);
      this.own.delete(block);
    }
    for (const block of splice.added) this.unchecked.add(block);
  }

  /** A project that names its language or its frames is given only frames that suit it. */
  private usesFrames(): boolean {
    const { frames, project } = this.settings;
    return (
      frames !== undefined && (Boolean(project.language ?? project.frames) || framesSuit(this.document.blocks, frames))
    );
  }
}
