import {
  addBranch,
  branchOf,
  choiceOf,
  draftNode,
  hangFrom,
  nameNode,
  nodesOf,
  type Choice,
  type DraftNode,
} from '../../../graph/draft';
import { hasRelation, type Tree } from '../../../language/tree';
import type { Word } from '../../../language/word';
import { quote } from '../../../syntax/print';
import { asConcept } from '../concept-names';
import { roleOfCase, roleOfClause, rolesInTree } from '../generic-roles';
import { valencyOf } from '../valency';
import { layerOf, objectAgreement, subjectAgreement } from './agreement';
import {
  addAspect,
  addModality,
  addNumber,
  clauseFeatures,
  isFinite,
  isTensed,
  leansOn,
  participant,
} from './attributes';
import type { Lexicon } from './lexicon';
import { nameOf, typeOfName } from './names';
import { isAmong, timeAt } from './times';

/** These have no node. Their words go to that of their head, as the UMR corpora that come from treebanks have it. */
const MERGED = ['case', 'mark', 'aux', 'expl', 'fixed', 'flat', 'goeswith', 'clf', 'compound:prt'];
const SKIPPED = ['punct', 'cc', 'cop', 'conj', 'parataxis', 'reparandum'];
const NUMERAL = /^[-+]?\d+(?:[.,:_/]\d+)*$/;
const QUOTATION_MARK = /^\p{Quotation_Mark}$/u;

/** What a clause takes over from the one around it. */
interface Context {
  /** Its subject, if it has none of its own. */
  readonly subject?: DraftNode | undefined;
  /** The noun that a relative pronoun stands for. */
  readonly antecedent?: DraftNode | undefined;
  readonly role?: string | undefined;
  readonly modals?: readonly Word[];
}

/** Builds the graph of a Universal Dependencies tree, in any language. */
export class Composer {
  private readonly subjects = new Map<Word, DraftNode>();
  private readonly speakers = new Map<string, DraftNode>();

  constructor(
    private readonly tree: Tree,
    private readonly lexicon: Lexicon,
    private readonly marksSingular: boolean,
  ) {}

  /** The word with all that is coordinated with it. */
  phrase(word: Word, context: Context = {}): DraftNode {
    const report = this.reportOf(word);
    const content = this.coordination(word, context, report);
    if (!report) return content;
    const speech = this.conjunct(report, {});
    addBranch(speech, ':theme', content);
    if (content !== context.antecedent) addBranch(content, ':quote', speech);
    return speech;
  }

  /** A verb beside a quotation that lacks an object of its own, as in “Row,” she said. */
  private reportOf(word: Word): Word | undefined {
    const { tree } = this;
    const isQuoted = tree.children(word, 'punct').some(({ form }) => QUOTATION_MARK.test(form));
    const isReport = (verb: Word): boolean =>
      isVerb(verb) &&
      tree.child(verb, 'nsubj') !== undefined &&
      !tree.child(verb, 'obj', 'ccomp', 'xcomp', 'conj', 'parataxis');
    return isQuoted ? tree.children(word, 'parataxis').find(isReport) : undefined;
  }

  private coordination(word: Word, context: Context, report: Word | undefined): DraftNode {
    const { tree, lexicon } = this;
    const first = this.conjunct(word, context);
    const others = tree.children(word, 'conj', 'parataxis').filter((other) => other !== report);
    if (!others.length) return first;
    const shared = { ...context, subject: this.subjects.get(word) ?? context.subject };
    const conjunctions = others.flatMap((other) => tree.children(other, 'cc'));
    const known = conjunctions.map((each) => lexicon.coordinationOf(each)).findLast(Boolean);
    // Between two clauses, what is neither the language's "and" nor its "or" is mostly a "but".
    const isOther = lexicon.locale && conjunctions.some((each) => !lexicon.isNegative(each));
    const likeliest = known ?? (isOther && tree.verbGroup(others[0]!).some(isTensed) ? 'but-91' : 'and');
    const concept = likeliest === 'but-91' && others.length > 1 ? 'and' : likeliest;
    const node = draftNode(
      concept,
      conjunctions.map(({ index }) => index),
    );
    if (!known && conjunctions.length)
      node.choice = choiceOf([concept, 'and', 'or'], { reason: `“${conjunctions.at(-1)!.form}” is not known yet` });
    [first, ...others.map((other) => this.phrase(other, shared))].forEach((operand, at) => {
      addBranch(node, `${concept === 'but-91' ? ':ARG' : ':op'}${at + 1}`, operand);
    });
    return node;
  }

  private conjunct(word: Word, context: Context): DraftNode {
    const { tree } = this;
    const complement = tree.child(word, 'xcomp');
    if (complement && this.lexicon.strengthOf(word)) {
      return this.phrase(complement, { ...context, modals: [word, ...(context.modals ?? [])] });
    }
    const clause = leansOn(tree, word) ?? word;
    const isVerbless = !isVerb(word) && tree.child(clause, 'cop', 'aux', 'nsubj', 'csubj') !== undefined;
    if (isVerbless && !tree.child(clause, 'aux:pass', 'nsubj:pass')) return this.predication(word, context);
    if (isVerbless || isVerb(word)) return this.event(word, context);
    const node = this.nominal(word, context);
    this.addDependents(node, word, tree.children(word), context);
    return node;
  }

  private event(word: Word, context: Context): DraftNode {
    const { tree } = this;
    const parts = [word, ...tree.children(word, 'expl:pv', 'compound:prt')].map(lemmaOf);
    const node = draftNode(asConcept(parts.join(' ')), this.wordsOf(word, ...(context.modals ?? [])));
    const isPassive = tree.child(word, 'aux:pass', 'expl:pass') !== undefined || word.features.Voice === 'Pass';
    const valency = valencyOf(this.lexicon.englishOf(word) ?? '');
    this.addClause(node, word, context, isPassive ? valency.object : valency.subject, tree.children(word));
    const object = objectAgreement(clauseFeatures(tree, word));
    if (object && !tree.child(word, 'obj', 'ccomp'))
      addBranch(node, valency.personalObject, this.participant(object, []));
    addAspect(node, tree, word, valency.name === 'experience');
    addModality(node, tree, word, this.lexicon, context.modals ?? [], context.role);
    return node;
  }

  /** A predicate that is an adjective, a noun or a place. */
  private predication(word: Word, context: Context): DraftNode {
    const { tree } = this;
    const isOwner = tree.child(word, 'cop:own') !== undefined;
    const concept = isOwner
      ? 'have-91'
      : tree.child(word, 'case') || roleOfCase(word.features.Case) === ':place'
        ? 'have-place-91'
        : /^(?:ADJ|ADV)$/.test(word.upos)
          ? 'have-mod-91'
          : 'identity-91';
    const node = draftNode(
      concept,
      tree.children(word, 'cop').map(({ index }) => index),
    );
    const isOfClause = (child: Word): boolean =>
      hasRelation(child, 'nsubj', 'csubj', 'advcl', 'obl', 'vocative', 'discourse') ||
      (hasRelation(child, 'advmod') && (concept !== 'have-mod-91' || this.lexicon.isNegative(child)));
    const predicate = this.nominal({ ...word, features: { ...word.features, Polarity: '' } }, context);
    this.addClause(node, word, context, isOwner ? ':ARG2' : ':ARG1', tree.children(word).filter(isOfClause));
    addBranch(node, isOwner ? ':ARG1' : ':ARG2', predicate);
    const inner = { ...context, subject: this.subjects.get(word) };
    if (predicate !== context.antecedent)
      this.addDependents(
        predicate,
        word,
        tree.children(word).filter((child) => !isOfClause(child)),
        inner,
      );
    addAspect(node, tree, word, true);
    addModality(node, tree, word, this.lexicon, context.modals ?? [], context.role);
    return node;
  }

  private addClause(
    node: DraftNode,
    word: Word,
    context: Context,
    subjectRole: string,
    children: readonly Word[],
  ): void {
    const { tree } = this;
    const dependents = [
      ...children,
      ...(context.modals ?? []).flatMap((modal) =>
        tree.children(modal).filter((child) => !hasRelation(child, 'xcomp')),
      ),
    ];
    const overt = dependents.find((child) => hasRelation(child, 'nsubj', 'csubj'));
    const subject = overt
      ? this.phrase(overt, { antecedent: context.antecedent })
      : this.droppedSubject(context.modals?.at(-1) ?? word, context);
    if (subject) {
      const roles = subjectRole.startsWith(':ARG')
        ? [subjectRole]
        : [subjectRole, ':actor', ':theme', ':experiencer', ':undergoer'];
      addBranch(node, subjectRole, subject, quiet(roles));
      for (const verb of [word, ...(context.modals ?? [])]) this.subjects.set(verb, subject);
    }
    const rest = dependents.filter(
      (child) => child !== overt && !(this.lexicon.strengthOf(child) && hasRelation(child, 'advmod')),
    );
    this.addDependents(node, word, rest, { antecedent: context.antecedent, subject }, true);
  }

  /** The subject of the clause around it, unless the verb's ending shows another. */
  private droppedSubject(word: Word, { subject, antecedent }: Context): DraftNode | undefined {
    const { tree } = this;
    const features = subjectAgreement(clauseFeatures(tree, word));
    const verbs = hasRelation(word, 'acl') ? tree.verbGroup(word).filter(isFinite) : tree.verbGroup(word);
    if (!verbs.some(isTensed) || hasRelation(word, 'xcomp'))
      return hasRelation(word, 'acl', 'amod') && !tree.child(word, 'mark') ? antecedent : subject;
    if (tree.child(word, 'expl:pass', 'expl:impers')) return undefined;
    const personOf = (node: DraftNode): unknown => branchOf(node, ':refer-person')?.target ?? '3rd';
    const agrees = subject && (!features.Person || personOf(subject) === personOf(participant(features, [])));
    return agrees ? subject : this.participant({ Person: '3', ...features }, []);
  }

  /** Within a sentence, each "I" is the same one, and so is each "you". */
  private participant(features: Word['features'], words: number[], concept?: string): DraftNode {
    const key = `${features.Person} ${features.Number}`;
    const same = this.speakers.get(key);
    if (same) return Object.assign(same, { words: [...same.words, ...words] });
    const node = participant(features, words, concept);
    if (/^[12]/.test(key) && !this.hasQuotation) this.speakers.set(key, node);
    return node;
  }

  private get hasQuotation(): boolean {
    return this.tree.words.some(({ form }, at) => at > 0 && QUOTATION_MARK.test(form));
  }

  /** @param isClause A negator then belongs to the clause, and has been dealt with. */
  private addDependents(
    node: DraftNode,
    head: Word,
    dependents: readonly Word[],
    context: Context,
    isClause = false,
  ): void {
    const { tree, lexicon } = this;
    const named = [...nameOf(tree, head), ...(timeAt(tree, head, lexicon.locale)?.words ?? [])];
    for (const word of dependents) {
      const isArticle =
        hasRelation(word, 'det') && (word.features.PronType === 'Art' || word.features.Definite !== undefined);
      if (isArticle || hasRelation(word, ...MERGED, ...SKIPPED) || named.includes(word)) continue;
      if (hasRelation(word, 'advmod') && lexicon.isNegative(word) && !tree.children(word).length) {
        if (!isClause) addBranch(node, ':polarity', '-');
      } else if (
        NUMERAL.test(word.form) &&
        !tree.children(word).some((child) => !hasRelation(child, 'punct')) &&
        hasRelation(word, 'nummod', 'nmod')
      ) {
        addBranch(node, node.concept === 'percentage-entity' ? ':value' : ':quant', numberOf(word));
      } else if (!isClause && this.isRelativeClause(word)) {
        this.addRelativeClause(node, word, context);
      } else if (hasRelation(word, 'appos')) {
        const identity = draftNode(
          'identity-91',
          [],
          { role: ':ARG2', target: this.phrase(word) },
          { role: ':aspect', target: 'state' },
          { role: ':modal-strength', target: 'full-affirmative' },
        );
        addBranch(node, ':ARG1-of', identity);
      } else {
        this.addDependent(node, word, context, isClause);
      }
    }
  }

  /** A participle counts if it has participants of its own. */
  private isRelativeClause(word: Word): boolean {
    if (hasRelation(word, 'acl') && (isVerb(word) || this.tree.child(word, 'cop', 'aux'))) return true;
    return (
      hasRelation(word, 'acl', 'amod') &&
      word.features.VerbForm === 'Part' &&
      this.tree.child(word, 'obj', 'obl') !== undefined
    );
  }

  private addRelativeClause(noun: DraftNode, word: Word, { subject }: Context): void {
    const { tree } = this;
    const context = {
      antecedent: noun,
      subject: subject === noun || !tree.verbGroup(word).some(isTensed) ? undefined : subject,
    };
    const clause =
      isVerb(word) || tree.child(word, 'cop', 'aux', 'conj') ? this.phrase(word, context) : this.event(word, context);
    // Without a relative pronoun, the noun fills the gap.
    const hasGap = hasRelation(word, 'acl:relcl') && branchOf(clause, ':actor') && !tree.child(word, 'obj', 'ccomp');
    if (hasGap && !nodesOf(clause).has(noun))
      addBranch(clause, ':undergoer', noun, quiet([':undergoer', ':theme', ':place', ':temporal']));
    if (!hangFrom(noun, clause)) addBranch(noun, ':mod', clause, quiet([':mod', ':topic', ':purpose']));
  }

  private addDependent(node: DraftNode, word: Word, context: Context, isClause: boolean): void {
    const { tree, lexicon } = this;
    const marker = tree.child(word, 'case', 'mark');
    const isLoose = hasRelation(word, 'obl', 'nmod', 'advcl') && word.relation !== 'obl:agent';
    const known = roleOfClause(lexicon.relationOf(word)) ?? (isLoose ? lexicon.roleAfter(word) : undefined);
    const byTree = rolesInTree(tree, word, lexicon.englishOf(marker));
    const isAim = hasRelation(word, 'advcl') && marker !== undefined && word.features.VerbForm === 'Inf';
    const isTimeWord =
      isAmong(word, lexicon.locale?.timeAdverbs) ||
      (hasRelation(word, 'obl') && isAmong(word, lexicon.locale?.timeUnits));
    const byTime =
      (isLoose ? timeAt(tree, word, lexicon.locale)?.role : undefined) ?? (isTimeWord ? ':temporal' : undefined);
    const roles = [
      byTime ??
        known ??
        (isAim
          ? ':purpose'
          : hasRelation(word, 'obj')
            ? valencyOf(lexicon.englishOf(tree.head(word)) ?? '').object
            : byTree[0]!),
      ...byTree,
    ];
    const object = branchOf(node, ':undergoer')?.target;
    const subject = hasRelation(word, 'xcomp') && typeof object === 'object' ? object : context.subject;
    const target = this.phrase(word, { subject, antecedent: context.antecedent, role: roles[0] });
    // The role of a clause can change what is asserted, and an unknown subordinator may as well mean "if".
    const isDoubtful = hasRelation(word, 'advcl') && marker !== undefined && !known && !lexicon.englishOf(marker);
    addBranch(
      node,
      roles[0]!,
      target,
      isDoubtful ? choiceOf(roles, { reason: `“${marker.form}” is not known yet` }) : quiet(roles),
    );
    if (isClause && hasRelation(word, 'ccomp') && branchOf(target, ':modal-strength'))
      addBranch(target, ':quote', node);
  }

  private nominal(word: Word, { antecedent, subject }: Context): DraftNode {
    const { locale } = this.lexicon;
    const { PronType = '', Poss, Reflex, Gender, Animacy, Person, Polarity } = word.features;
    const words = this.wordsOf(word);
    const isPronoun = word.upos === 'PRON' || (word.upos === 'DET' && (Poss === 'Yes' || !hasRelation(word, 'det')));
    if (isPronoun && PronType.includes('Rel') && antecedent) return antecedent;
    if (isPronoun && Reflex === 'Yes' && subject) return subject;
    if (isPronoun && (PronType === 'Prs' || Poss === 'Yes' || (!PronType && Person))) {
      const features =
        Poss === 'Yes' ? { Person: '3', ...word.features, Number: word.features['Number[psor]'] ?? '' } : word.features;
      return this.participant(
        features,
        words,
        (Gender === 'Neut' || Animacy === 'Inan') && Poss !== 'Yes' ? 'thing' : 'person',
      );
    }
    if (isPronoun && PronType === 'Dem') return participant(word.features, words, 'thing');
    if (isPronoun && PronType === 'Int') return draftNode('umr-unknown', words);
    const time = timeAt(this.tree, word, locale);
    if (time)
      return {
        ...time.node,
        words: [...time.node.words, ...words.filter((at) => !time.words.some(({ index }) => index === at))],
      };
    if (NUMERAL.test(word.form)) return draftNode('thing', words, { role: ':quant', target: numberOf(word) });

    const name = nameOf(this.tree, word);
    const node = draftNode(asConcept([word, ...this.tree.children(word, 'fixed')].map(lemmaOf).join(' ')), words);
    if (/^\p{Sc}$/u.test(word.form)) node.concept = 'monetary-quantity';
    if (word.form === '%') node.concept = 'percentage-entity';
    if (name.includes(word)) {
      node.concept = typeOfName(this.tree, word, name, locale);
      node.choice = quiet([node.concept, 'person', 'city', 'country', 'organization']);
    } else if (word.upos === 'NOUN' && /\p{L}/u.test(word.form) && word.features.VerbForm !== 'Vnoun') {
      addNumber(node, word, this.marksSingular);
    }
    if (name.length) addBranch(node, ':name', nameNode(name.map(lemmaOf)));
    if (Polarity === 'Neg' || this.lexicon.isLacking(word)) addBranch(node, ':polarity', '-');
    const owner = this.tree.child(word, 'nmod:poss', 'det:poss') ? undefined : layerOf(word.features, 'psor');
    if (owner) addBranch(node, ':possessor', this.participant(owner, []));
    node.words = [...new Set([...words, ...name.map(({ index }) => index)])];
    return node;
  }

  private wordsOf(...words: Word[]): number[] {
    return words.flatMap((word) => [word, ...this.tree.children(word, ...MERGED)]).map(({ index }) => index);
  }
}

function isVerb(word: Word): boolean {
  return word.upos === 'VERB' || (word.upos === 'AUX' && !hasRelation(word, 'aux', 'cop'));
}

/** Languages differ on whether "1,335" has a fraction, so such a number stays as it is written. */
function numberOf({ form }: Word): string {
  const digits = form.replaceAll('_', '');
  return /^[-+]?\d+(?:[.,](?!\d{3}$)\d+)?$/.test(digits) ? digits.replace(',', '.') : quote(digits);
}

function lemmaOf({ lemma, form }: Word): string {
  return lemma === '_' ? form : lemma;
}

/** The annotator sees these on the role, without a note. */
function quiet(values: readonly string[]): Choice | undefined {
  return new Set(values).size > 1 ? choiceOf(values, { needsReview: false }) : undefined;
}
