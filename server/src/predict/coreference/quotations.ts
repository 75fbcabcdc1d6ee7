import { isSpeechVerb } from '../../language/english/modality';
import { hasRelation, type Tree } from '../../language/tree';
import type { Word } from '../../language/word';

/** What one speaker says in quotation marks, perhaps over several sentences and around a "she said". */
export interface Turn {
  /** The turn that this one follows with no narration between them. */
  readonly answers?: Turn | undefined;
  /** In a transcript, the name before the colon. All of one speaker's lines are one turn. */
  readonly label?: string;
}

export interface Quoted {
  /** For each word, the turn that it is in. */
  readonly turns: readonly (Turn | undefined)[];
  /** Who the sentence itself says is speaking, and to whom. */
  readonly speaker?: Word | undefined;
  readonly addressee?: Word | undefined;
}

const DOUBLE = /^(?:["“”«»]|``|'')$/;
const SINGLE = /^['‘’`]$/;
/** A quotation that has not closed after so many sentences has lost its closing mark. */
const LONGEST = 12;

/** Follows quotation marks through a text, a sentence at a time. */
export class Quotations {
  private open: { marks: RegExp; age: number } | undefined;
  private turn: Turn | undefined;
  /** How the last sentence ended: in speech, in narration after speech, or with no speech in it at all. */
  private ending: 'speech' | 'attribution' | 'narration' = 'narration';
  private wasQuestion = false;

  private readonly labelled = new Map<string, Turn>();
  private line: { turn: Turn; age: number } | undefined;

  read(tree: Tree): Quoted {
    const quoted = this.readMarks(tree);
    if (quoted.turns.length) return quoted;
    const name = labelOf(tree);
    const label = name.map(({ form }) => form).join(' ');
    if (label) {
      if (!this.labelled.has(label)) this.labelled.set(label, { label });
      this.line = { turn: this.labelled.get(label)!, age: 0 };
    } else if (this.line && ++this.line.age > LONGEST && this.labelled.size < 2) this.line = undefined;
    const turn = this.line?.turn;
    return { turns: tree.words.map((word) => (name.includes(word) ? undefined : turn)), speaker: name[0] };
  }

  private readMarks(tree: Tree): Quoted {
    if (this.open && ++this.open.age > LONGEST) this.open = undefined;
    const continues = this.open !== undefined;
    const inside = tree.words.map((word) => this.pass(word, tree));
    // A quoted name or phrase is not speech.
    const isSpeech = tree.words.some((word) => inside[word.index] && (word.upos === 'PRON' || word.features.Mood));
    if (!isSpeech && !continues) {
      this.ending = 'narration';
      return { turns: [] };
    }

    const verb = attributingVerb(tree, inside);
    if (!this.turn || (!continues && (verb || this.ending !== 'attribution' || this.wasQuestion)))
      this.turn = { answers: this.ending === 'narration' ? undefined : this.turn };
    this.wasQuestion = tree.words.findLast(({ index }) => inside[index])?.form === '?';
    const last = tree.words.findLast(({ upos }) => upos !== 'PUNCT');
    this.ending = last && inside[last.index] ? 'speech' : 'attribution';
    const outside = (verb ? tree.children(verb) : []).filter(({ index }) => !inside[index]);
    return {
      turns: inside.map((isInside) => (isInside ? this.turn : undefined)),
      speaker: verb && subjectOf(verb, tree),
      addressee: outside.find(
        (word) => hasRelation(word, 'iobj', 'obj') || (hasRelation(word, 'obl') && tree.preposition(word) === 'to'),
      ),
    };
  }

  private pass({ form, upos, index, xpos }: Word, { words }: Tree): boolean {
    const marks = DOUBLE.test(form) ? DOUBLE : upos === 'PUNCT' && SINGLE.test(form) ? SINGLE : undefined;
    if (!marks || (this.open && this.open.marks !== marks)) return this.open !== undefined;
    const isPlain = /^["']$/.test(form);
    const opensByPlace = index === 0 || (!this.open && index < words.length - 1 && (marks === DOUBLE || xpos === '``'));
    this.open = (isPlain ? opensByPlace : /^[“«‘`]/.test(form)) ? { marks, age: 0 } : undefined;
    return false;
  }
}

function attributingVerb(tree: Tree, inside: readonly boolean[]): Word | undefined {
  const verbs = tree.words.filter((word) => word.upos === 'VERB' && !inside[word.index] && subjectOf(word, tree));
  const holdsSpeech = (verb: Word): boolean =>
    inside[verb.head] === true || tree.children(verb, 'ccomp', 'parataxis').some(({ index }) => inside[index]);
  return verbs.find(holdsSpeech) ?? verbs.findLast(({ lemma }) => isSpeechVerb(lemma));
}

function subjectOf(verb: Word, tree: Tree): Word | undefined {
  const head = hasRelation(verb, 'conj', 'advcl') ? tree.head(verb) : undefined;
  return tree.child(verb, 'nsubj') ?? (head && tree.child(head, 'nsubj'));
}

/** The name that opens a line of a transcript, as in "Ana: I agree." */
function labelOf({ words }: Tree): Word[] {
  const colon = words.slice(0, 4).findIndex(({ form }) => form === ':');
  const name = words.slice(0, Math.max(0, colon));
  const isName = name.every(({ upos, form }) => upos === 'PROPN' || /^\p{Lu}+$/u.test(form));
  const isSpeech = words.slice(colon).some(({ upos, features }) => upos === 'INTJ' || features.Mood);
  return isName && isSpeech ? name : [];
}
