import type { Block } from '../document/block';
import { coreferents } from '../document/chains';
import { isIdentity } from '../document/related-sentences';
import { sentenceLabel, summaryOf } from '../document/summary';
import { Timeline } from '../document/timeline';
import { variableIndexOf } from '../document/variable-index';
import { lemmaOf, nameWords } from '../graph/nodes';
import { DOCUMENT_TIME, groupOf, printRelation, tripleOf } from '../graph/relations';
import { mentionsOf, wordsOfMention } from '../predict/discourse/mentions';
import { readRelationNotes } from '../proposals/relation-proposal';
import { draftedRelations } from '../proposals/relation-status';
import type { Position } from '../text/lines';
import { headOf, type Cursor } from './cursor';
import { nodeLabel } from './labels';
import { phraseOf } from './relation-phrases';

/** An event, a time, or a node that a relation mentions. */
export interface ViewNode {
  readonly variable: string;
  /** Its words, or else what its graph calls it. */
  readonly text: string;
  readonly label: string;
  readonly sentence: number;
  /** Positions in its sentence's words. None where it is not spoken. */
  readonly words: readonly number[];
  readonly position: Position;
  /** The number of its coreference chain, if it is in one. */
  readonly chain: number | undefined;
  readonly kind: 'entity' | 'event' | 'time';
  /** Its place on the timeline, if a temporal relation gives it one. */
  readonly steps: Steps | undefined;
}

export interface Steps {
  readonly first: number;
  readonly last: number;
}

export interface ViewLink {
  readonly group: string;
  /** Each end is a keyword, or the variable of a node. */
  readonly source: string;
  readonly role: string;
  readonly target: string;
  /** How it reads from its target to its source. */
  readonly phrase: string;
  readonly state: 'settled' | 'drafted' | 'unsure';
  readonly canMove: boolean;
  readonly position: Position;
}

/** A text with its chains and its timeline, as data for a page to draw. */
export interface DocumentView {
  readonly sentences: readonly { readonly label: string; readonly words: readonly string[] }[];
  readonly nodes: readonly ViewNode[];
  readonly links: readonly ViewLink[];
  /** The document's own time on the timeline. */
  readonly now: Steps | undefined;
  /** How many sentences the text has before and after those that are shown. */
  readonly before: number;
  readonly after: number;
}

/** A long document is shown a page at a time. */
const PAGE = 150;

export function documentViewAt({ document, block: current }: Cursor): DocumentView {
  const all = document.blocks.filter((block) => summaryOf(block).isSentence);
  const at = Math.max(
    0,
    all.findLastIndex(({ index }) => index <= current.index),
  );
  const before = at - (at % PAGE);
  const blocks = all.slice(before, before + PAGE);
  const steps = timelineOf(blocks).steps();
  const placed = new Set(
    blocks
      .flatMap((block) => summaryOf(block).relations)
      .flatMap((relation) =>
        relation.group.toLowerCase() === ':temporal' && tripleOf(relation)[1] !== ':depends-on'
          ? [relation.source, relation.target]
          : [],
      ),
  );

  const chains = new Map<string, number>();
  let chainCount = 0;
  const chainOf = (variable: string): number | undefined => {
    const others = chains.has(variable) ? [] : coreferents(document, variable);
    for (const member of others.length ? [variable, ...others] : []) chains.set(member, chainCount);
    if (others.length) chainCount++;
    return chains.get(variable);
  };

  const [sentences, nodes, links]: [DocumentView['sentences'][number][], ViewNode[], ViewLink[]] = [[], [], []];
  for (const block of blocks) {
    const { sentence } = block;
    const kinds = new Map(mentionsOf(sentence, 0).map(({ variable, kind }) => [variable, kind]));
    const related = new Set(sentence.relations.flatMap(({ source, target }) => [source, target]));
    for (const variable of new Set([...kinds.keys(), ...sentence.variables.keys()])) {
      const [node, kind] = [sentence.variables.get(variable)!, kinds.get(variable) ?? 'entity'];
      const isLinked = related.has(variable) || variableIndexOf(document).mentioningOf(variable, block).length > 0;
      if (kind !== 'event' && !isLinked) continue;
      const words = wordsOfMention(sentence, node);
      nodes.push({
        variable,
        text: words.map((word) => sentence.words[word]).join(' ') || nameWords(node).join(' ') || lemmaOf(node.concept),
        label: nodeLabel(node),
        sentence: sentences.length,
        words,
        position: document.positionOf(block, headOf(node).start),
        chain: chainOf(variable),
        kind,
        steps: placed.has(variable) ? steps.get(variable) : undefined,
      });
    }
    const drafted = new Set(draftedRelations(sentence));
    const unsure = new Set(readRelationNotes(sentence).map(({ relation }) => relation));
    for (const relation of sentence.relations.filter(({ role }) => role !== ':modal')) {
      const [source, role, target] = tripleOf(relation);
      const group = groupOf(relation);
      const state = !drafted.has(relation) ? 'settled' : unsure.has(printRelation(relation)) ? 'unsure' : 'drafted';
      const position = document.positionOf(block, relation.triple.start + 1);
      links.push({
        group,
        source,
        role,
        target,
        phrase: phraseOf(group, role),
        state,
        position,
        canMove: group !== ':modal' && sentence.variables.has(target),
      });
    }
    sentences.push({ label: sentenceLabel(block), words: sentence.words });
  }
  return { sentences, nodes, links, now: steps.get(DOCUMENT_TIME), before, after: all.length - before - blocks.length };
}

/** A relation that contradicts earlier ones is left out. A check reports it. */
function timelineOf(blocks: readonly Block[]): Timeline {
  const timeline = new Timeline();
  timeline.add([DOCUMENT_TIME, ':before', 'past-reference']);
  timeline.add([DOCUMENT_TIME, ':overlap', 'present-reference']);
  timeline.add([DOCUMENT_TIME, ':after', 'future-reference']);
  for (const relation of blocks.flatMap((block) => summaryOf(block).relations)) {
    const triple = tripleOf(relation);
    const isCoreference = isIdentity({ role: triple[1] });
    const isInTime = isCoreference || relation.group.toLowerCase() === ':temporal';
    if (isInTime && timeline.allows(triple, isCoreference)) timeline.add(triple, isCoreference);
  }
  return timeline;
}
