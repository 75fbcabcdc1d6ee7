// What the project has annotated before, for hover and completion. Neither waits for the project to be read.
import { basename } from 'node:path';
import { pathToFileURL } from 'node:url';
import { perBlock } from '../document/block';
import { glossedWords } from '../graph/interlinear';
import { lemmaOf } from '../graph/nodes';
import { asConcept } from '../predict/draft/concept-names';
import { byFrequency, LIKENESSES, type Likeness, type Precedents, type WordUse } from '../project/precedents';
import { bare } from '../project/spelling';
import { lexicalGloss, stemOf } from '../project/stems';
import { counted } from '../text/wording';
import type { Cursor } from './cursor';
import { documentLanguage } from './language';
import { bullets, code, paragraphs, plain } from './markdown';

/** A concept that words like this one have had. */
export interface ConceptPrecedent {
  readonly concept: string;
  readonly name?: readonly string[] | undefined;
  readonly likeness: Likeness;
  readonly uses: readonly WordUse[];
}

const MOST_CONCEPTS = 5;
const MOST_LINKS = 3;
const LIKE: Readonly<Record<Likeness, string>> = { form: 'this word', stem: 'its stem', gloss: 'its gloss' };

const wordsIn = perBlock(({ sentence }) => glossedWords(sentence));

export async function precedentsAt(cursor: Cursor): Promise<Precedents | undefined> {
  if (cursor.sentence.dialect !== 'umr') return undefined;
  return cursor.advisor.project.soFar()?.precedentsIn(await documentLanguage(cursor));
}

/** The closest and commonest first. */
export function conceptPrecedents(
  { block }: Cursor,
  precedents: Precedents | undefined,
  position: number,
): ConceptPrecedent[] {
  const found = new Map<string, ConceptPrecedent>();
  const word = wordsIn(block)[position]!;
  const keyOf = ({ node }: WordUse): string => [node!.concept, ...(node!.name?.parts ?? [])].join(' ');
  for (const likeness of LIKENESSES) {
    const all = precedents?.usesOfWord(word, likeness).filter(({ node }) => node) ?? [];
    for (const [key] of byFrequency(all.map(keyOf))) {
      const uses = all.filter((use) => keyOf(use) === key);
      const { concept, name } = uses[0]!.node!;
      if (!found.has(key)) found.set(key, { concept, name: name?.parts, likeness, uses });
    }
  }
  return [...found.values()].slice(0, MOST_CONCEPTS);
}

export function describePrecedent({ likeness, uses }: ConceptPrecedent): string {
  return `${counted(uses.length, 'time')} for ${LIKE[likeness]}`;
}

/** The stem as a concept, where the word has been analysed and the stem is no grammatical word. */
export function stemConcept({ block }: Cursor, position: number): { concept: string; gloss: string } | undefined {
  const stem = stemOf(wordsIn(block)[position]!);
  const gloss = lexicalGloss(stem?.gloss);
  return stem && gloss ? { concept: asConcept(bare(stem.form)), gloss } : undefined;
}

/** The roles that the concept has had, and then those that the project uses, the commonest first. */
export function rolePrecedents(
  precedents: Precedents | undefined,
  concept: string,
): { own: string[]; general: string[] } {
  const uses = precedents?.usesOfLemma(lemmaOf(concept)).filter(({ node }) => node.concept === concept) ?? [];
  const own = byFrequency(uses.flatMap(({ node }) => node.branches.map(({ role }) => role)));
  const general = [...(precedents?.roleCounts ?? [])].filter(([, count]) => count > 0).sort((a, b) => b[1] - a[1]);
  const names = (counts: [string, number][]): string[] =>
    counts.map(([role]) => role).filter((role) => !/^:(?:op|snt)\d/.test(role));
  return { own: names(own), general: names(general) };
}

/** A word's morphemes and glosses, and the concepts that it has had, with links to where. */
export async function describeWord(cursor: Cursor, position: number): Promise<string> {
  const { morphemes, gloss, category } = wordsIn(cursor.block)[position]!;
  const glossed = (meaning?: string, kind?: string): string =>
    `${meaning ? ` “${plain(meaning)}”` : ''}${kind ? ` (${plain(kind)})` : ''}`;
  const precedents = conceptPrecedents(cursor, await precedentsAt(cursor), position);
  return paragraphs(
    morphemes.map((morpheme) => code(morpheme.form) + glossed(morpheme.gloss, morpheme.category)).join(' ') ||
      glossed(gloss, category).trim(),
    precedents.length > 0 && 'In this project:',
    bullets(
      precedents.map((each) => {
        const label = [each.concept, ...(each.name ?? [])].join(' ');
        return `${code(label)} ${describePrecedent(each)}: ${[...new Set(each.uses.map(linkTo))].slice(0, MOST_LINKS).join(', ')}`;
      }),
    ),
  );
}

function linkTo({ precedent: { file, line } }: WordUse): string {
  const target = pathToFileURL(file).href.replace(/[()]/g, (bracket) => `%${bracket.charCodeAt(0).toString(16)}`);
  return `[${plain(`${basename(file)}:${line + 1}`)}](${target}#L${line + 1})`;
}
