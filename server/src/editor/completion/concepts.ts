import { bareWord, lemmaOf, nameWords } from '../../graph/nodes';
import type { Edge, Node } from '../../graph/sentence';
import { uncoveredWords } from '../../predict/alignment/coverage';
import type { Roleset } from '../../schema/entries';
import { describeConcept, describeRoleset } from '../entries';
import { guessAlignment } from '../guess-alignment';
import { precedentsAt } from '../precedents';
import type { ConceptOption, Typing } from './item';
import { withPrecedents } from './precedents';

const NAME_TYPES = ['person', 'city', 'country', 'organization'];
const PRONOUN = /^(?:i|me|my|you|your|he|him|his|she|her|we|us|our|they|them|their)$/i;
const LEAST_LETTERS_FOR_FRAMES = 3;

/** The sentence's uncovered words first, then frames that begin as typed, then the abstract vocabulary. */
export async function conceptOptions(typing: Typing, edge: Edge | undefined, node?: Node): Promise<ConceptOption[]> {
  const { vocabulary, sentence, typed } = typing;
  const fromWords = await wordOptions(typing, node);
  const units = edge?.role === ':unit' || edge?.role === ':scale' ? vocabulary.concept(edge.source.concept)?.units : [];
  const framed = typed.length < LEAST_LETTERS_FOR_FRAMES ? [] : vocabulary.senses(lemmaOf(typed).replace(/-$/, ''));
  const general = [
    ...(units ?? []).map((concept) => ({ concept })),
    ...framed.map(rolesetOption),
    ...vocabulary.concepts(sentence.dialect).map((concept) => ({
      concept: concept.name,
      description: concept.meaning,
      documentation: describeConcept(concept),
    })),
    ...vocabulary.rolesets(sentence.dialect).map(rolesetOption),
  ];
  const offered = new Set(fromWords.map(({ concept }) => concept).filter((concept) => !vocabulary.concept(concept)));
  // The list is asked for again at each letter, so what the editor would filter out need not be built.
  const letters = [...typed.toLowerCase()];
  const possible = general.filter(({ concept }) => letters.every((letter) => concept.includes(letter)));
  return [...fromWords, ...possible.filter(({ concept }) => !offered.has(concept) && offered.add(concept))];
}

async function wordOptions(typing: Typing, node: Node | undefined): Promise<ConceptOption[]> {
  const { sentence, vocabulary, advisor, word } = typing;
  const precedents = await precedentsAt(typing);
  const predicted = await advisor.conceptsOf(sentence.words);
  const guesses = guessAlignment(sentence);
  const others = sentence.nodes.filter((other) => other !== node && !sentence.alignments.has(other.variable));
  const spokenFor = new Set(others.flatMap((other) => guesses.get(other.variable) ?? []));
  const named = new Set(sentence.nodes.flatMap(nameWords));
  const open = uncoveredWords(sentence, word.start).filter(
    (at) => !spokenFor.has(at) && !named.has(sentence.words[at]!),
  );
  const bare = (at: number): string => bareWord(sentence, at);
  const isNamePart = (at: number): boolean => open.includes(at) && /^\p{Lu}/u.test(bare(at)) && !PRONOUN.test(bare(at));

  const guessed = (at: number): ConceptOption[] => {
    const description = `“${bare(at)}”, word ${at + 1}`;
    if (sentence.dialect === 'umr' && predicted.length && PRONOUN.test(bare(at))) {
      return [{ concept: 'person', words: [at], description }];
    }
    const likely = bare(at) === sentence.words[at] ? predicted[at] : undefined;
    const own = likely ?? [bare(at).toLowerCase()];
    const senses = vocabulary.senses(own.at(-1)!).map(({ name }) => name);
    const concepts = [...new Set([...own, ...senses])].map((concept): ConceptOption => {
      const roleset = vocabulary.roleset(concept);
      return {
        concept: concept.replace(/[()/:"~#]/g, '-'),
        words: [at],
        description: roleset ? `${description}: ${roleset.meaning}` : description,
        documentation: roleset && describeRoleset(roleset),
      };
    });
    // The first word has its capital whether or not it belongs to the name that follows.
    if (!isNamePart(at) || (at > 1 && isNamePart(at - 1))) return concepts;
    const words = [at];
    while (isNamePart(words.at(-1)! + 1)) words.push(words.at(-1)! + 1);
    const entities = NAME_TYPES.map((concept) => ({ concept, words, name: words.map(bare), description }));
    return at === 0 ? [...concepts, ...entities] : [...entities, ...concepts];
  };
  return open.flatMap((at) => wholeNameFirst(withPrecedents(typing, precedents, at, guessed(at))));
}

/** A name that the project knows, such as Nora, can be just the start of the one here. */
function wholeNameFirst(options: ConceptOption[]): ConceptOption[] {
  const { concept, name: known } = options[0] ?? {};
  const whole = known && options.find((each) => each.concept === concept && (each.name?.length ?? 0) > known.length);
  return whole ? [whole, ...options.filter((each) => each !== whole)] : options;
}

function rolesetOption(roleset: Roleset): ConceptOption {
  return { concept: roleset.name, description: roleset.meaning, documentation: describeRoleset(roleset) };
}
