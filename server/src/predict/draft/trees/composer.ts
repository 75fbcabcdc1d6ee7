import { addBranch, branchOf, choiceOf, draftNode, hangFrom, nodesOf, type DraftNode } from '../../../graph/draft';
import { hasRelation, type Tree } from '../../../language/tree';
import type { Word } from '../../../language/word';
import { asConcept } from '../concept-names';
import { roleOfCase } from '../generic-roles';
import { valencyOf } from '../valency';
import { objectAgreement, subjectAgreement } from './agreement';
import { addAspect, addModality, participant } from './attributes';
import type { Lexicon } from './lexicon';
import { nameOf } from './names';
import { Nominals, type Referents } from './nominals';
import { quiet, roleOf } from './roles';
import {
  clauseFeatures,
  isArticle,
  isBareNumeral,
  isFinite,
  isPassive,
  isRelativeClause,
  isTensed,
  isVerb,
  leansOn,
  lemmaOf,
  MERGED,
  numberOf,
  reportOf,
  wordsOf,
} from './syntax';
import { timeAt } from './times';

const SKIPPED = ['punct', 'cc', 'cop', 'conj', 'parataxis', 'reparandum'];

/** What a clause takes over from the one around it. */
interface Context extends Referents {
  readonly role?: string | undefined;
  readonly modals?: readonly Word[];
}

/** Puts the clauses and phrases of a Universal Dependencies tree together, in any language. */
export class Composer {
  private readonly subjects = new Map<Word, DraftNode>();
  private readonly nominals: Nominals;

  constructor(
    private readonly tree: Tree,
    private readonly lexicon: Lexicon,
    marksSingular: boolean,
  ) {
    this.nominals = new Nominals(tree, lexicon, marksSingular);
  }

  /** The word with all that is coordinated with it. */
  phrase(word: Word, context: Context = {}): DraftNode {
    const report = reportOf(this.tree, word);
    const content = this.coordination(word, context, report);
    if (!report) return content;
    const speech = this.conjunct(report, {});
    addBranch(speech, ':theme', content);
    if (content !== context.antecedent) addBranch(content, ':quote', speech);
    return speech;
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
    const node = this.nominals.nodeOf(word, context);
    this.addDependents(node, word, tree.children(word), context);
    return node;
  }

  private event(word: Word, context: Context): DraftNode {
    const { tree } = this;
    const parts = [word, ...tree.children(word, 'expl:pv', 'compound:prt')].map(lemmaOf);
    const node = draftNode(asConcept(parts.join(' ')), wordsOf(tree, word, ...(context.modals ?? [])));
    const valency = valencyOf(this.lexicon.englishOf(word) ?? '');
    this.addClause(node, word, context, isPassive(tree, word) ? valency.object : valency.subject, tree.children(word));
    const object = objectAgreement(clauseFeatures(tree, word));
    if (object && !tree.child(word, 'obj', 'ccomp'))
      addBranch(node, valency.personalObject, this.nominals.participant(object, []));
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
    const predicate = this.nominals.nodeOf({ ...word, features: { ...word.features, Polarity: '' } }, context);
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
      const role = overt && hasRelation(overt, 'csubj') && subjectRole === ':actor' ? ':theme' : subjectRole;
      const others = role.startsWith(':ARG') ? [] : [':actor', ':theme', ':experiencer', ':undergoer'];
      addBranch(node, role, subject, quiet([role, ...others]));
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
    return agrees ? subject : this.nominals.participant({ Person: '3', ...features }, []);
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
      if (isArticle(word) || hasRelation(word, ...MERGED, ...SKIPPED) || named.includes(word)) continue;
      if (hasRelation(word, 'advmod') && lexicon.isNegative(word) && !tree.children(word).length) {
        if (!isClause) addBranch(node, ':polarity', '-');
      } else if (isBareNumeral(tree, word)) {
        addBranch(node, node.concept === 'percentage-entity' ? ':value' : ':quant', numberOf(word));
      } else if (!isClause && isRelativeClause(tree, word)) {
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
    const { role, choice } = roleOf(this.tree, word, this.lexicon);
    const object = branchOf(node, ':undergoer')?.target;
    const subject = hasRelation(word, 'xcomp') && typeof object === 'object' ? object : context.subject;
    const target = this.phrase(word, { subject, antecedent: context.antecedent, role });
    addBranch(node, role, target, choice);
    if (isClause && hasRelation(word, 'ccomp') && branchOf(target, ':modal-strength'))
      addBranch(target, ':quote', node);
  }
}
