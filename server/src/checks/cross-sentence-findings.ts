import type { Block } from '../document/block';
import type { Document, Splice } from '../document/document';
import { summaryOf } from '../document/summary';
import { labelOf, variableIndexOf, type VariableIndex } from '../document/variable-index';
import type { Finding } from './finding';
import type { Runner } from './runner';
import { SILENCER } from './silence';
import { isTemporalOrCoreference, sentencesRelatedTo } from '../document/related-sentences';

/** Findings by block, which can also tell whose findings point at a given block. */
class Results {
  readonly stale = new Set<Block>();
  private readonly findings = new Map<Block, readonly Finding[]>();
  private readonly pointers = new Map<Block, Set<Block>>();

  get(block: Block): readonly Finding[] | undefined {
    return this.findings.get(block);
  }

  /** Says whether the block had or has any findings. */
  set(block: Block, findings: readonly Finding[]): boolean {
    this.stale.delete(block);
    const old = this.findings.get(block);
    for (const { related } of old ?? []) for (const place of related) this.pointers.get(place.block)?.delete(block);
    for (const { related } of findings) {
      for (const place of related)
        this.pointers.set(place.block, (this.pointers.get(place.block) ?? new Set()).add(block));
    }
    if (findings.length) this.findings.set(block, findings);
    else this.findings.delete(block);
    return old !== undefined || findings.length > 0;
  }

  /** Findings that point into a removed block are void. Returns their blocks. */
  forget(block: Block): Block[] {
    this.set(block, []);
    const pointing = [...(this.pointers.get(block) ?? [])].filter((other) => other.index >= 0);
    this.pointers.delete(block);
    for (const other of pointing) {
      this.set(other, []);
      this.stale.add(other);
    }
    return pointing;
  }
}

/** The findings that depend on other sentences. An edit makes only those stale that its summary bears on. */
export class CrossSentenceFindings {
  private readonly index: VariableIndex;
  private readonly lookUps = new Results();
  private readonly contradictions = new Results();

  constructor(
    document: Document,
    private readonly runner: Runner,
    private readonly onChange: (block: Block) => void,
  ) {
    this.index = variableIndexOf(document);
    for (const block of document.blocks) {
      this.lookUps.stale.add(block);
      if (summaryOf(block).relations.some(isTemporalOrCoreference)) this.contradictions.stale.add(block);
    }
  }

  get isSettled(): boolean {
    return !this.lookUps.stale.size && !this.contradictions.stale.size;
  }

  findings(block: Block): Finding[] {
    return [...(this.lookUps.get(block) ?? []), ...(this.contradictions.get(block) ?? [])];
  }

  /** The same findings, made afresh with their fixes. */
  withFixes(block: Block): Finding[] {
    const related = this.contradictions.get(block)
      ? this.runner.inRelatedSentences(sentencesRelatedTo(block, this.index), 'fix')
      : [];
    return [
      ...this.runner.acrossSentences(block, this.index, 'fix'),
      ...related.filter((each) => each.block === block),
    ];
  }

  work(hasTime: () => boolean): void {
    for (const block of this.lookUps.stale) {
      if (this.lookUps.set(block, this.runner.acrossSentences(block, this.index, 'keep'))) this.onChange(block);
      if (!hasTime()) return;
    }
    for (const block of this.contradictions.stale) {
      this.checkRelated(block);
      if (!hasTime()) return;
    }
  }

  /** The index must have followed the splice already. */
  follow({ removed, added }: Splice): void {
    const hadContradictions = removed.some(
      (block) => this.contradictions.get(block) ?? this.contradictions.stale.has(block),
    );
    for (const block of removed) {
      for (const other of [...this.lookUps.forget(block), ...this.contradictions.forget(block)]) this.onChange(other);
    }
    const { variables, labels } = changesBetween(removed, added);
    // A contradiction can also come back when a comment that silenced it is removed.
    const wasSilenced = removed.some((block) => block.text.includes(SILENCER));
    for (const block of added) {
      this.lookUps.stale.add(block);
      const { relations } = summaryOf(block);
      const isTouched = relations.some(
        (each) => isTemporalOrCoreference(each) && (variables.has(each.source) || variables.has(each.target)),
      );
      if (hadContradictions || wasSilenced || isTouched) this.contradictions.stale.add(block);
    }
    for (const label of labels) for (const block of this.index.labelled.get(label)) this.lookUps.stale.add(block);
    for (const [variable, isRelated] of variables) {
      for (const block of this.index.losing(variable)) this.lookUps.stale.add(block);
      const mentioning = this.index.mentioning(variable);
      for (const block of [...this.index.defining(variable), ...mentioning]) {
        this.lookUps.stale.add(block);
        if (isRelated || mentioning.length) this.contradictions.stale.add(block);
      }
    }
  }

  private checkRelated(start: Block): void {
    const sentences = sentencesRelatedTo(start, this.index);
    const byBlock = new Map<Block, Finding[]>(sentences.blocks.map((block) => [block, []]));
    for (const finding of this.runner.inRelatedSentences(sentences, 'keep')) byBlock.get(finding.block)!.push(finding);
    for (const [block, findings] of byBlock) if (this.contradictions.set(block, findings)) this.onChange(block);
  }
}

interface Changes {
  /** Each with whether a relation that mentions it has changed. */
  readonly variables: ReadonlyMap<string, boolean>;
  readonly labels: readonly (number | string)[];
}

/** What other sentences can see of an edit. Facts are compared as text, and count only within one block. */
function changesBetween(removed: readonly Block[], added: readonly Block[]): Changes {
  const isOneBlock = removed.length === 1 && added.length === 1 && labelOf(removed[0]!) === labelOf(added[0]!);
  const [before, after] = [removed.flatMap(factsOf), added.flatMap(factsOf)];
  const [had, has] = [before, after].map((facts) => new Set(isOneBlock ? facts.map((fact) => fact.text) : []));
  const variables = new Map<string, boolean>();
  for (const fact of [
    ...before.filter(({ text }) => !has!.has(text)),
    ...after.filter(({ text }) => !had!.has(text)),
  ]) {
    for (const variable of fact.variables) variables.set(variable, fact.isRelation || variables.get(variable) === true);
  }
  const labels = isOneBlock ? [] : [...removed, ...added].flatMap((block) => labelOf(block) ?? []);
  return { variables, labels };
}

function factsOf(block: Block): { text: string; variables: string[]; isRelation: boolean }[] {
  if (block.dialect === 'amr') return [];
  const { nodes, relations, lost, outside, hasConflict } = summaryOf(block);
  const about = (variable: string, text: string): ReturnType<typeof factsOf>[number] => ({
    text: `${variable} ${text}`,
    variables: [variable],
    isRelation: false,
  });
  return [
    ...nodes.map(({ variable, wiki, event }) => about(variable, `${wiki} ${event}`)),
    ...lost.map((variable) => about(variable, hasConflict ? 'in conflict' : 'lost')),
    ...outside.map((variable) => about(variable, 'outside')),
    ...relations.filter(isTemporalOrCoreference).map(({ group, source, role, target }, position) => ({
      text: `${position} ${group} ${source} ${role} ${target}`,
      variables: [source, target],
      isRelation: true,
    })),
  ];
}
